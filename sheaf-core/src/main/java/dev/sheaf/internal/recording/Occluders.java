package dev.sheaf.internal.recording;

import java.util.Arrays;

/**
 * Records whose paint leaves nothing of what lies beneath, in order. The canvas notes them while it knows the paint, so the
 * planner need not look at any record of a picture that has none.
 */
public final class Occluders {
    /** Fewer pixels than these take any driver less time than it takes to think about them. */
    public static final int MIN_AREA = 16 * 16;

    /** A large occluder covers this share of the picture. */
    static final double LARGE = 1.0 / 16;

    private final Words records = new Words("opaque primitives", 1, Recording.MAX_PRIMITIVES);

    public int count() {
        return records.length();
    }

    /** Returns the record of an entry, or -1 for the index -1. */
    public int record(int index) {
        return index < 0 ? -1 : records.array()[index];
    }

    /** Returns the index of the last entry whose record comes before this one, or -1. */
    public int lastBefore(int record) {
        int found = Arrays.binarySearch(records.array(), 0, count(), record);
        return (found < 0 ? ~found : found) - 1;
    }

    void add(int record) {
        int at = records.addRow();
        records.array()[at] = record;
    }

    void set(Occluders other) {
        records.set(other.records);
    }

    void clear() {
        records.clear();
    }
}
