package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Color;
import java.util.List;

/** Gives the nodes of packed subtrees their places in their block's {@link Rig} and list, and writes their entries. */
final class Packer {
    private Packer() {}

    /** Makes a block's steps and entries anew. */
    static void pack(Block block, Node parent) {
        block.clearSteps();
        append(block, parent, 0);
    }

    /** Adds the steps and entries of a block's nodes from an index on. */
    static void append(Block block, Node parent, int from) {
        block.pending = 0;
        for (int i = from; i < block.nodes.size(); i++) {
            Node child = block.nodes.get(i);
            child.cache.pending = false;
            if (child.cache.packed) {
                assign(block, block.rigFor(parent), child, Rig.TOP, child.cache.z < 0);
            } else {
                block.addChild(child);
            }
        }
        Rig rig = block.rig();
        if (rig != null) {
            rig.list.resize(rig.owners.size());
            rig.placeMoved();
        }
        for (int i = from; rig != null && i < block.nodes.size(); i++) {
            if (block.nodes.get(i).cache.packed) {
                write(rig, block.nodes.get(i), Color.WHITE, true);
            }
        }
    }

    /** Writes the entries from each node down that has been touched, in a subtree that has kept its shape. */
    static void patch(Node node, int inherited, boolean parentVisible) {
        if (node.cache.touched) {
            Rig rig = requireNonNull(node.rig);
            // What was hidden has lost its transform.
            rig.place(node.joint);
            write(rig, node, inherited, parentVisible);
            return;
        }
        for (int i = 0; node.children != null && i < node.children.dirty.size(); i++) {
            patch(node.children.dirty.get(i), node.tinted(inherited), parentVisible && node.isVisible());
        }
    }

    /** Hands out joints from the top down, and entries in the order of drawing. */
    private static void assign(Block block, Rig rig, Node node, int parentJoint, boolean behind) {
        rig.open(node, parentJoint);
        boolean assigned = false;
        // A packed node has too few children for more than a block, unless it once had more.
        for (int number = 0; node.children != null && number < node.children.blocks.size(); number++) {
            List<Node> children = node.children.blocks.get(number).nodes;
            for (int i = 0; i < children.size(); i++) {
                if (!assigned && children.get(i).cache.z >= 0) {
                    assignOwn(block, rig, node, behind);
                    assigned = true;
                }
                assign(block, rig, children.get(i), node.joint, behind);
            }
        }
        if (!assigned) {
            assignOwn(block, rig, node, behind);
        }
        rig.close(node);
    }

    private static void assignOwn(Block block, Rig rig, Node node, boolean behind) {
        if (node instanceof ContentNode content) {
            int first = rig.owners.size();
            block.addEntries(content, behind);
            rig.setEntries(node, first, rig.owners.size());
        }
    }

    private static void write(Rig rig, Node node, int inherited, boolean parentVisible) {
        int tint = node.tinted(inherited);
        boolean visible = parentVisible && node.isVisible();
        if (visible && node instanceof ContentNode content) {
            content.writeEntries(rig.list, rig.firstEntry(node), tint);
        }
        for (int entry = 0; !visible && entry < node.cache.entries; entry++) {
            rig.list.clear(rig.firstEntry(node) + entry);
        }
        for (int number = 0; node.children != null && number < node.children.blocks.size(); number++) {
            List<Node> children = node.children.blocks.get(number).nodes;
            for (int i = 0; i < children.size(); i++) {
                write(rig, children.get(i), tint, visible);
            }
        }
    }
}
