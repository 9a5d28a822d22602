package dev.sheaf.scene3d;

import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;

/** Hands out ranges of a space. It takes the smallest gap that fits, and joins gaps that touch. */
final class FreeRanges {
    static final int NONE = -1;

    private final int size;
    private final NavigableMap<Integer, Integer> lengthAt = new TreeMap<>();

    /** Each gap's length, and below that its start. */
    private final NavigableSet<Long> byLength = new TreeSet<>();

    FreeRanges(int size) {
        this.size = size;
        addGap(0, size);
    }

    boolean isAllFree() {
        return lengthAt.getOrDefault(0, 0) == size;
    }

    /** Returns the start of a range with a positive length, or {@link #NONE}. */
    int take(int length) {
        Long fit = byLength.ceiling(key(0, length));
        if (fit == null) {
            return NONE;
        }
        int start = fit.intValue();
        addGap(start + length, removeGap(start) - length);
        return start;
    }

    void giveBack(int start, int length) {
        Map.Entry<Integer, Integer> before = lengthAt.lowerEntry(start);
        int first = before != null && before.getKey() + before.getValue() == start
                ? start - removeGap(before.getKey())
                : start;
        int end = start + length + removeGap(start + length);
        addGap(first, end - first);
    }

    private void addGap(int start, int length) {
        if (length > 0) {
            lengthAt.put(start, length);
            byLength.add(key(start, length));
        }
    }

    /** Returns the length of the gap that started there, or zero. */
    private int removeGap(int start) {
        int length = Objects.requireNonNullElse(lengthAt.remove(start), 0);
        byLength.remove(key(start, length));
        return length;
    }

    private static long key(int start, int length) {
        return (long) length << Integer.SIZE | start;
    }
}
