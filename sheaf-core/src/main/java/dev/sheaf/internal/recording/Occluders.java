package dev.sheaf.internal.recording;

/**
 * The records whose paint leaves nothing of what lies beneath, in order, with about how many pixels each covers. The canvas
 * notes them while it knows the paint, so the planner need not look at any record of a picture that has none.
 */
public final class Occluders {
    /** Fewer pixels than these take a GPU less time than it takes to think about them. */
    public static final int MIN_AREA = 16 * 16;

    private final Words entries = new Words("opaque primitives", 2, Recording.MAX_PRIMITIVES);

    public int count() {
        return entries.rows();
    }

    public int record(int index) {
        return entries.array()[2 * index];
    }

    public int area(int index) {
        return entries.array()[2 * index + 1];
    }

    /** Returns the index of the first entry whose record is not before this one. */
    public int firstFrom(int record) {
        int low = 0;
        for (int high = count(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (record(middle) < record) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    void add(int record, int area) {
        int at = entries.addRow();
        entries.array()[at] = record;
        entries.array()[at + 1] = area;
    }

    void set(Occluders other) {
        entries.set(other.entries);
    }

    void clear() {
        entries.clear();
    }
}
