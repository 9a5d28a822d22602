package dev.sheaf.internal.recording;

/** Counts the versions of a {@link QuadStore}, and remembers which entry each of the latest ones changed. */
public final class ChangeLog {
    private long version;

    /** Element {@code v % length} is the index that changed between versions v and v + 1, from {@link #start} on. */
    private int[] indices = new int[1];

    private long start;

    public long version() {
        return version;
    }

    /** Tells whether it goes back to a version. */
    public boolean remembers(long earlier) {
        return earlier >= start && version - earlier <= indices.length;
    }

    /** Returns the entry that changed after a version that it remembers. That may no longer be in the list. */
    public int changeAfter(long earlier) {
        return indices[(int) earlier & (indices.length - 1)];
    }

    void add(int index) {
        indices[(int) version++ & (indices.length - 1)] = index;
    }

    /** Forgets the past, and goes on from a version with room for at least half as many changes as there are entries. */
    void restart(long from, int entries) {
        indices = new int[Math.max(1, Integer.highestOneBit(entries))];
        version = from;
        start = from;
    }
}
