package dev.sheaf.internal.recording;

import java.util.concurrent.atomic.AtomicLong;

/** The entries of a list, as a renderer reads them. Each is a {@link Quad} whose region is a slot of the list. */
public abstract class Entries {
    private static final AtomicLong SERIALS = new AtomicLong();

    /** No other list has this number. */
    public final long serial = SERIALS.incrementAndGet();

    public abstract int size();

    /** Returns the words that each entry takes on the GPU. */
    public abstract int stride();

    public abstract ChangeLog log();

    public abstract int regionSlot(int index);

    /** Appends some entries to rows of data, as the GPU takes them. */
    public abstract void write(int from, int to, DataTable out);

    /** Says that a recording has drawn them, and needs them as they are until it calls {@link #release}. */
    void hold() {}

    void release() {}
}
