package dev.sheaf.internal.recording;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Words that have been laid out in advance for the {@link DataTable}, where draws share them. They never change, though one
 * that was made {@linkplain #withRoom with room} can be added to. A table has only those that were there when it took the payload.
 */
public final class Payload {
    private static final AtomicLong SERIALS = new AtomicLong();

    public final long serial = SERIALS.incrementAndGet();
    final int[] words;
    private volatile int length;

    /** Takes over an array, which must not change again. */
    public Payload(int[] words) {
        this(words, words.length);
    }

    private Payload(int[] words, int length) {
        this.words = words;
        this.length = length;
    }

    /** Returns an empty payload that can take this many rows, or as many as a table can. */
    public static Payload withRoom(int rows) {
        return new Payload(new int[Math.min(rows, Words.MAX_BINDING_BYTES / DataTable.ROW_BYTES) * DataTable.WORDS], 0);
    }

    /** Adds words, from the start of a row, and returns that row. Only one thread at a time may. */
    public int append(int[] more) {
        int row = rows();
        if (DataTable.rowsFor(more.length) > room()) {
            throw new IllegalStateException(
                    "A picture can hold at most %d MiB of paths and meshes; draw it as several smaller ones"
                            .formatted(Words.MAX_BINDING_BYTES >> 20));
        }
        System.arraycopy(more, 0, words, row * DataTable.WORDS, more.length);
        length = row * DataTable.WORDS + more.length;
        return row;
    }

    /** Returns the number of words that it has now. */
    public int length() {
        return length;
    }

    /** Returns the rows that those take. */
    public int rows() {
        return DataTable.rowsFor(length);
    }

    /** Returns how many more rows it can take. */
    public int room() {
        return capacity() - rows();
    }

    /** Returns the most rows that it will ever take. */
    public int capacity() {
        return DataTable.rowsFor(words.length);
    }

    /** Returns the words, for reading. */
    public int[] words() {
        return words;
    }
}
