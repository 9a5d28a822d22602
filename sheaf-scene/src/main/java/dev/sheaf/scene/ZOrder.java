package dev.sheaf.scene;

import java.util.List;

/** The order of commands by their global Z. It is a merge sort of its own, because the JDK's sorts allocate. */
final class ZOrder {
    // Each is a Z over an index, so ties keep their order.
    private long[] keys = new long[0];
    private long[] merged = new long[0];

    void sort(List<Command> commands, int count) {
        if (keys.length < count) {
            keys = new long[2 * count];
            merged = new long[2 * count];
        }
        for (int i = 0; i < count; i++) {
            keys[i] = (long) commands.get(i).globalZ << Integer.SIZE | i;
        }
        for (int run = 1; run < count; run *= 2) {
            for (int from = 0; from < count; from += 2 * run) {
                merge(from, Math.min(from + run, count), Math.min(from + 2 * run, count));
            }
            long[] spare = keys;
            keys = merged;
            merged = spare;
        }
    }

    /** Returns the index of the command that has a place in the order. */
    int indexAt(int place) {
        return (int) keys[place];
    }

    private void merge(int from, int middle, int to) {
        for (int at = from, left = from, right = middle; at < to; at++) {
            boolean takeLeft = right == to || (left < middle && keys[left] < keys[right]);
            merged[at] = takeLeft ? keys[left++] : keys[right++];
        }
    }
}
