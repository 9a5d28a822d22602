package dev.sheaf.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The children of one node, both as they were added and as they are drawn. The second order is kept in {@link Block}s, so a
 * child comes, goes or moves at no more than the cost of its block, however many siblings it has.
 */
final class Children {
    static final Comparator<Node> ORDER =
            (first, second) -> compare(first.cache.z, first.cache.y, first.serial, second);

    @Nullable
    Node first;

    private @Nullable Node last;
    private long serials;

    /** None is empty. */
    final List<Block> blocks = new ArrayList<>(1);

    /** Those that have changed, or have a descendant that has. */
    final List<Node> dirty = new ArrayList<>(0);

    void add(Node child, boolean byY) {
        child.serial = serials++;
        child.previous = last;
        if (last == null) {
            first = child;
        } else {
            last.next = child;
        }
        last = child;
        insert(child, byY);
    }

    void remove(Node child) {
        if (child.previous == null) {
            first = child.next;
        } else {
            child.previous.next = child.next;
        }
        if (child.next == null) {
            last = child.previous;
        } else {
            child.next.previous = child.previous;
        }
        child.previous = null;
        child.next = null;
        child.orderedByY = false;
        extract(child);
        if (child.cache.dirtyIndex != Cache.NONE) {
            Node moved = dirty.remove(dirty.size() - 1);
            if (moved != child) {
                dirty.set(child.cache.dirtyIndex, moved);
                moved.cache.dirtyIndex = child.cache.dirtyIndex;
            }
            child.cache.dirtyIndex = Cache.NONE;
        }
    }

    /** Gives a child its new key, and tells whether that changed the order of drawing. */
    boolean reorder(Node child, boolean byY) {
        int number = blockFor(child);
        List<Node> nodes = blocks.get(number).nodes;
        int index = Collections.binarySearch(nodes, child, ORDER);
        Node before = index > 0
                ? nodes.get(index - 1)
                : number > 0 ? blocks.get(number - 1).last() : null;
        Node after = index + 1 < nodes.size()
                ? nodes.get(index + 1)
                : number + 1 < blocks.size() ? blocks.get(number + 1).nodes.get(0) : null;
        double y = keyY(child, byY);
        child.orderedByY = byY;
        if (child.z() == child.cache.z
                && (before == null || compare(child.z(), y, child.serial, before) > 0)
                && (after == null || compare(child.z(), y, child.serial, after) < 0)) {
            child.cache.y = y;
            return false;
        }
        extract(child);
        insert(child, byY);
        return true;
    }

    /** Moves the second half of a block to a new one. */
    void split(int number) {
        Block upper = new Block();
        List<Node> nodes = blocks.get(number).nodes;
        blocks.get(number).moveTo(upper, nodes.size() / 2);
        blocks.add(number + 1, upper);
    }

    private void insert(Node child, boolean byY) {
        child.orderedByY = byY;
        child.cache.z = child.z();
        child.cache.y = keyY(child, byY);
        if (blocks.isEmpty()) {
            blocks.add(new Block());
        }
        int number = blockFor(child);
        Block block = blocks.get(number);
        int index = ~Collections.binarySearch(block.nodes, child, ORDER);
        if (index == Block.MAX_NODES && number + 1 == blocks.size()) {
            // Children that are added in order leave full blocks behind them.
            block = new Block();
            blocks.add(block);
            index = 0;
        }
        block.insert(index, child);
        if (block.nodes.size() > Block.MAX_NODES) {
            split(number);
        }
    }

    private void extract(Node child) {
        int number = blockFor(child);
        Block block = blocks.get(number);
        block.remove(Collections.binarySearch(block.nodes, child, ORDER));
        if (block.nodes.isEmpty()) {
            blocks.remove(number);
        } else if (number > 0
                && block.nodes.size() + blocks.get(number - 1).nodes.size() < Block.MAX_NODES / 4
                && block.isLight()
                && blocks.get(number - 1).isLight()) {
            block.moveTo(blocks.get(number - 1), 0);
            blocks.remove(number);
        }
    }

    /** Returns the first block that does not end before a child's key, or else the last. */
    private int blockFor(Node child) {
        int low = 0;
        for (int high = blocks.size() - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (ORDER.compare(blocks.get(middle).last(), child) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Adding zero turns -0 into 0, with which it has to tie. */
    private static double keyY(Node child, boolean byY) {
        return byY ? child.y() + 0.0 : 0;
    }

    private static int compare(int z, double y, long serial, Node other) {
        int order = Integer.compare(z, other.cache.z);
        order = order != 0 ? order : Double.compare(y, other.cache.y);
        return order != 0 ? order : Long.compare(serial, other.serial);
    }
}
