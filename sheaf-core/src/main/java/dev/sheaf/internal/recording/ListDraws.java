package dev.sheaf.internal.recording;

import java.util.ArrayList;
import java.util.List;

/** What the records of {@link Kind#LIST} stand for, in order: a range of a store, and what each of its slots is. */
public final class ListDraws {
    /** With their transforms and room to grow, this many entries fit in one buffer binding. More are drawn one by one. */
    private static final int MAX_ENTRIES = 1 << 20;

    private static final int WORDS = 9;
    private static final int FROM = 1;
    private static final int TO = 2;
    private static final int FIRST_REGION = 3;
    private static final int END_REGION = 4;

    /** Two ints that may wrap, and then the same as floats. */
    private static final int ORIGIN = 5;

    private final Words rows = new Words("draws of lists", WORDS);
    private final Words slots = new Words("regions and brushes of lists", 1);
    private final List<Entries> stores = new ArrayList<>();

    /** It starts with room, since the first may come long after the frames have stopped allocating. */
    private final List<Entries> prefetched = new ArrayList<>(16);

    // The entries that are drawn, and at most those that their stores hold.
    private long entries;
    private long stored;

    public boolean hasRoom(Entries store, int more) {
        return entries + more <= MAX_ENTRIES && stored + unseen(store) <= MAX_ENTRIES;
    }

    /**
     * Adds a draw, whose regions and then brushes follow, and returns its number. The origin is a whole number of the list's units.
     *
     * @param argument the data row of the list's figures or of a mesh, or how often cutouts are {@linkplain Quad#lowered lowered}.
     *     It comes just before the regions.
     */
    public int add(int record, Entries store, int from, int to, double originX, double originY, int argument) {
        int before = slots.addRow();
        slots.array()[before] = argument;
        int at = rows.addRow();
        int[] words = rows.array();
        words[at] = record;
        words[at + FROM] = from;
        words[at + TO] = to;
        words[at + FIRST_REGION] = slots.length();
        words[at + END_REGION] = slots.length();
        words[at + ORIGIN] = (int) (long) originX;
        words[at + ORIGIN + 1] = (int) (long) originY;
        words[at + ORIGIN + 2] = Words.bits(originX);
        words[at + ORIGIN + 3] = Words.bits(originY);
        stored += unseen(store);
        store.hold();
        stores.add(store);
        entries += to - from;
        return at / WORDS;
    }

    /** Adds a draw of all of a store that has no origin. */
    public int add(int record, Entries store, int argument) {
        return add(record, store, 0, store.size(), 0, 0, argument);
    }

    public void addRegion(int row) {
        int at = slots.addRow();
        slots.array()[at] = row;
        rows.array()[rows.length() - WORDS + END_REGION] = at + 1;
    }

    /** Adds what the next slot for a brush is, from the second on: the row of its paint, and its tint. */
    public void addBrush(int paint, int tint) {
        int at = slots.addRows(2);
        slots.array()[at] = paint;
        slots.array()[at + 1] = tint;
    }

    /** Adds a store that is not drawn, but soon will be. */
    public void prefetch(Entries store) {
        store.hold();
        prefetched.add(store);
    }

    /** Returns those, for reading. A copy of the table has none. */
    public List<Entries> prefetched() {
        return prefetched;
    }

    public int count() {
        return rows.rows();
    }

    /** Returns how many more primitives the draws are than their records. */
    public long hidden() {
        return entries - count();
    }

    /** Returns a draw's store, until the recording has let go of its images. */
    public Entries store(int draw) {
        return stores.get(draw);
    }

    public int record(int draw) {
        return word(draw, 0);
    }

    /** Returns the first record of a list from this one on, or else a limit. */
    public int nextRecord(int from, int limit) {
        int low = 0;
        for (int high = count(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (record(middle) < from) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low == count() ? limit : Math.min(limit, record(low));
    }

    public int from(int draw) {
        return word(draw, FROM);
    }

    public int to(int draw) {
        return word(draw, TO);
    }

    /** Returns one of the four words of a draw's origin. */
    public int origin(int draw, int part) {
        return word(draw, ORIGIN + part);
    }

    /** Returns where the row for a draw's first slot is, among {@link #slots()}. */
    public int firstRegion(int draw) {
        return word(draw, FIRST_REGION);
    }

    /** Returns where those rows end, and the brushes start. */
    public int endRegion(int draw) {
        return word(draw, END_REGION);
    }

    /** Returns the rows of the region table and the brushes, for all the draws. */
    public Words slots() {
        return slots;
    }

    void release() {
        release(stores);
        release(prefetched);
    }

    void clear() {
        release();
        rows.clear();
        slots.clear();
        entries = 0;
        stored = 0;
    }

    /** Fills an empty table with the draws of another. */
    void set(ListDraws other) {
        rows.set(other.rows);
        slots.set(other.slots);
        stores.addAll(other.stores);
        stores.forEach(Entries::hold);
        entries = other.entries;
        stored = other.stored;
    }

    private static void release(List<Entries> held) {
        for (int i = 0; i < held.size(); i++) {
            held.get(i).release();
        }
        held.clear();
    }

    /** Returns a store's size, unless the draw before was another range of it. */
    private int unseen(Entries store) {
        return !stores.isEmpty() && stores.get(stores.size() - 1).equals(store) ? 0 : store.size();
    }

    private int word(int draw, int word) {
        return rows.array()[draw * WORDS + word];
    }
}
