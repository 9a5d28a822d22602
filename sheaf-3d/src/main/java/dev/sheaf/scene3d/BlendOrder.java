package dev.sheaf.scene3d;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3d;

/**
 * The blended instances that a view can show, from back to front by the depths of their centres. The sort is stable and
 * starts from the order of the tree, so those that are equally far are drawn as a 2D scene would draw them.
 */
final class BlendOrder {
    private static final int DIGIT_BITS = 8;

    private final Instance instance = new Instance();
    private final Vector3d centre = new Vector3d();
    private final int[] starts = new int[1 << DIGIT_BITS];

    /** A key above a slot. */
    private long[] items = {};

    private long[] spare = {};
    private int[] list = {};
    private int size;

    int size() {
        return size;
    }

    int slot(int index) {
        return (int) items[index];
    }

    /** Returns each instance's slot within its page, which is what shaders read. */
    int[] list() {
        return list;
    }

    void sort(InstanceTable table, Camera3D camera, Volume visible) {
        size = 0;
        List<ContentNode3D> nodes = table.blended.inOrder();
        for (int i = 0; i < nodes.size(); i++) {
            ContentNode3D node = nodes.get(i);
            BitSet entries = requireNonNull(node.blended);
            for (int entry = entries.nextSetBit(0); entry >= 0; entry = entries.nextSetBit(entry + 1)) {
                int slot = node.slots[entry];
                instance.read(node, entry);
                if (visible.touches(
                        instance.box, instance.slack(table.group(slot).part.mesh()), camera.eye())) {
                    instance.box.min.add(instance.box.max, centre).mul(0.5).sub(camera.eye());
                    add(slot, (float) centre.dot(camera.forward));
                }
            }
        }
        for (int shift = Integer.SIZE; shift < Long.SIZE && size > 1; shift += DIGIT_BITS) {
            sortByDigit(shift);
        }
        for (int i = 0; i < size; i++) {
            list[i] = slot(i) % table.pageSlots;
        }
    }

    private void add(int slot, float depth) {
        if (size == items.length) {
            items = Arrays.copyOf(items, Math.max(64, 2 * size));
            spare = new long[items.length];
            list = new int[items.length];
        }
        // As an unsigned number, the key falls as the depth rises.
        int bits = Float.floatToIntBits(depth + 0f);
        int key = bits < 0 ? bits : bits ^ Integer.MAX_VALUE;
        items[size++] = (long) key << Integer.SIZE | slot;
    }

    /** One pass of a radix sort, which unlike the library's sorts never allocates. */
    private void sortByDigit(int shift) {
        int mask = starts.length - 1;
        Arrays.fill(starts, 0);
        for (int i = 0; i < size; i++) {
            starts[(int) (items[i] >>> shift) & mask]++;
        }
        for (int digit = 0, sum = 0; digit < starts.length; digit++) {
            int count = starts[digit];
            starts[digit] = sum;
            sum += count;
        }
        for (int i = 0; i < size; i++) {
            spare[starts[(int) (items[i] >>> shift) & mask]++] = items[i];
        }
        long[] sorted = spare;
        spare = items;
        items = sorted;
    }
}
