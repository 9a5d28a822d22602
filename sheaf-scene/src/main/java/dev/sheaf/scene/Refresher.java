package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Color;
import java.util.ArrayList;
import java.util.List;

/**
 * Brings a tree's caches up to date. A change marks its node, and lists it with each ancestor up to one that is listed
 * already. Only those paths are followed, children before parents, so the work follows the changes and not the tree.
 */
final class Refresher {
    /**
     * The most nodes in a subtree that is packed. A larger one has lists of its own, and moves by one transform. A still
     * frame then costs a draw of a list for every few hundred nodes.
     */
    static final int MAX_PACKED = 256;

    private final List<Node> changed = new ArrayList<>();

    /** Notes a move: of a node that is in no {@link Rig}, or of something within or out of a rig of the node's own. */
    static void move(Node node) {
        node.cache.moved = true;
        list(node);
    }

    /** Notes any other change to a node. */
    static void touch(Node node) {
        node.cache.touched = true;
        list(node);
    }

    /** Notes that the entries of a node's subtree are no longer the same ones, in the same order. */
    static void reshape(Node node) {
        node.cache.reshaped = true;
        list(node);
    }

    /** Takes a child out of its parent's counts. */
    static void uncount(Node child) {
        Cache parent = requireNonNull(child.parent).cache;
        parent.weight -= child.cache.countedWeight;
        parent.unpacked -= child.cache.countedUnpacked ? 1 : 0;
        child.cache.countedWeight = 0;
        child.cache.countedUnpacked = false;
    }

    void refresh(Node root) {
        Cache top = root.cache;
        if (!top.moved && !top.touched && !top.reshaped && (root.children == null || root.children.dirty.isEmpty())) {
            return;
        }
        changed.clear();
        changed.add(root);
        for (int i = 0; i < changed.size(); i++) {
            Children children = changed.get(i).children;
            for (int child = 0; children != null && child < children.dirty.size(); child++) {
                changed.add(children.dirty.get(child));
            }
        }
        for (int i = changed.size() - 1; i >= 0; i--) {
            update(changed.get(i));
        }
        for (int i = 0; i < changed.size(); i++) {
            Node node = changed.get(i);
            node.cache.moved = false;
            node.cache.touched = false;
            node.cache.reshaped = false;
            node.cache.dirtyIndex = Cache.NONE;
            if (node.children != null) {
                node.children.dirty.clear();
            }
        }
        changed.clear();
    }

    private static void list(Node node) {
        for (Node each = node; each.parent != null && each.cache.dirtyIndex == Cache.NONE; each = each.parent) {
            List<Node> dirty = requireNonNull(each.parent.children).dirty;
            each.cache.dirtyIndex = dirty.size();
            dirty.add(each);
        }
    }

    private void update(Node node) {
        Cache cache = node.cache;
        boolean wasPacked = cache.packed;
        if (cache.touched) {
            cache.packable = node.parent != null && node.globalZ() == 0 && node.isPackable();
            int entries = cache.packable ? node.entries() : 0;
            cache.reshaped |= entries != cache.entries;
            cache.entries = entries;
        }
        cache.packed = cache.packable && cache.unpacked == 0 && cache.weight <= MAX_PACKED;
        if (!cache.packed) {
            node.rig = null;
            updateBlocks(node, wasPacked);
        } else if (!wasPacked && node.children != null) {
            node.children.blocks.forEach(Block::dropList);
        }
        if (node.parent != null) {
            uncount(node);
            cache.countedWeight = cache.weight;
            cache.countedUnpacked = !cache.packed;
            node.parent.cache.weight += cache.weight;
            node.parent.cache.unpacked += cache.packed ? 0 : 1;
            if (cache.packed != wasPacked || (cache.packed && cache.reshaped)) {
                requireNonNull(cache.block).stale |= !cache.pending;
                node.parent.cache.reshaped = true;
            }
        }
    }

    private void updateBlocks(Node node, boolean wasPacked) {
        Bounds bounds = node.cache.bounds().clear();
        Children children = node.children;
        for (int i = 0; children != null && i < children.dirty.size() && !wasPacked; i++) {
            Node child = children.dirty.get(i);
            Block block = requireNonNull(child.cache.block);
            if (block.stale || child.cache.pending) {
                continue;
            }
            if (child.cache.packed) {
                Packer.patch(child, Color.WHITE, true);
            } else {
                block.childChanged(child);
            }
        }
        for (int number = 0; children != null && number < children.blocks.size(); number++) {
            Block block = children.blocks.get(number);
            if (wasPacked || !block.canAppend()) {
                while (block.weight(0) > Block.MAX_WEIGHT) {
                    children.split(number);
                }
                Packer.pack(block, node);
            } else if (block.pending > 0) {
                Packer.append(block, node, block.nodes.size() - block.pending);
            }
            block.finish();
            bounds.include(block.bounds);
        }
        node.finishBounds(bounds);
    }
}
