package dev.sheaf.internal.recording;

import java.util.concurrent.atomic.AtomicLong;

/** Words that an immutable value has laid out in advance for the {@link DataTable}, where its draws share them. */
public final class Payload {
    private static final AtomicLong SERIALS = new AtomicLong();

    final long serial = SERIALS.incrementAndGet();
    final int[] words;

    /** Takes over an array, which must not change again. */
    public Payload(int[] words) {
        this.words = words;
    }

    /** Returns the rows that it takes. */
    public int rows() {
        return (words.length + DataTable.WORDS - 1) / DataTable.WORDS;
    }

    /** Returns the words, for reading. */
    public int[] words() {
        return words;
    }
}
