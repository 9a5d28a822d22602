package dev.sheaf.internal.recording;

/** Entries that never change, and have no transforms of their own. */
public class FixedEntries extends Entries {
    private static final ChangeLog UNCHANGED = new ChangeLog();

    /** The records, for reading. */
    public final int[] words;

    private final int size;

    /** Takes over an array of records. */
    public FixedEntries(int[] words) {
        this.words = words;
        this.size = words.length / Quad.WORDS;
    }

    @Override
    public final int size() {
        return size;
    }

    @Override
    public final int stride() {
        return Quad.WORDS;
    }

    @Override
    public final ChangeLog log() {
        return UNCHANGED;
    }

    @Override
    public final int regionSlot(int index) {
        return words[index * Quad.WORDS + Quad.SOURCE] & Quad.INDEX_MASK;
    }

    @Override
    public final void write(int from, int to, DataTable out) {
        out.add(words, from * Quad.WORDS, (to - from) * Quad.WORDS);
    }
}
