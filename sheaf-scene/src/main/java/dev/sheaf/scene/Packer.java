package dev.sheaf.scene;

import dev.sheaf.Color;
import dev.sheaf.QuadList;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes the quads of packed subtrees to their block's list. Transforms and tints are always composed from the block's
 * parent downward, so an entry is the same whether it was written with the rest or later by itself.
 */
final class Packer {
    /** What is inherited at each depth. The first is the block's parent, which has no part in it. */
    private final List<Affine> matrices = new ArrayList<>(List.of(new Affine()));

    private Block block = new Block();

    /** Whether entries are being handed out, and if so whether they lie beneath the block's parent. */
    private boolean assigning;

    private boolean behind;

    /** Makes a block's steps and entries anew. */
    void pack(Block target) {
        Block idle = block;
        block = target;
        assigning = true;
        block.clearSteps();
        for (int i = 0; i < block.nodes.size(); i++) {
            Node child = block.nodes.get(i);
            behind = child.cache.z < 0;
            if (child.cache.packed) {
                write(child, 1, Color.WHITE, true, true);
            } else {
                block.addChild(child);
            }
        }
        block = idle;
    }

    /** Writes the entries that have changed, in a subtree that has kept its shape. */
    void patch(Block target, Node child) {
        Block idle = block;
        block = target;
        assigning = false;
        patch(child, 1, Color.WHITE, true);
        block = idle;
    }

    private void patch(Node node, int depth, int tint, boolean visible) {
        if (node.cache.moved || node.cache.touched) {
            write(node, depth, tint, visible, false);
        } else if (node.children != null) {
            compose(node, depth);
            for (int i = 0; i < node.children.dirty.size(); i++) {
                patch(node.children.dirty.get(i), depth + 1, node.tinted(tint), visible && node.isVisible());
            }
        }
    }

    /** Writes the transforms of a subtree, and whole entries from any node down that has been touched. */
    private void write(Node node, int depth, int inherited, boolean parentVisible, boolean parentTouched) {
        boolean whole = parentTouched || node.cache.touched;
        Affine matrix = compose(node, depth);
        int tint = node.tinted(inherited);
        boolean visible = parentVisible && node.isVisible();
        boolean written = false;
        // A packed node has too few children for more than a block, unless it once had more.
        for (int number = 0; node.children != null && number < node.children.blocks.size(); number++) {
            List<Node> children = node.children.blocks.get(number).nodes;
            for (int i = 0; i < children.size(); i++) {
                if (!written && children.get(i).cache.z >= 0) {
                    writeOwn(node, matrix, tint, visible, whole);
                    written = true;
                }
                write(children.get(i), depth + 1, tint, visible, whole);
            }
        }
        if (!written) {
            writeOwn(node, matrix, tint, visible, whole);
        }
    }

    private void writeOwn(Node node, Affine m, int tint, boolean visible, boolean whole) {
        if (!(node instanceof ContentNode content)) {
            return;
        }
        QuadList list = block.list();
        if (assigning) {
            block.addEntry(content, behind);
            list.resize(Math.max(list.size(), block.owners.size()));
        }
        if (visible) {
            list.setTransform(node.cache.slot, m.a, m.b, m.c, m.d, m.tx, m.ty);
            if (whole) {
                content.writeEntry(list, node.cache.slot, tint);
            }
        } else if (whole) {
            list.clear(node.cache.slot);
        }
    }

    private Affine compose(Node node, int depth) {
        if (depth == matrices.size()) {
            matrices.add(new Affine());
        }
        return matrices.get(depth).setProduct(matrices.get(depth - 1), node.local());
    }
}
