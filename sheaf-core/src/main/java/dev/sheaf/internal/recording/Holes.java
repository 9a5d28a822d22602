package dev.sheaf.internal.recording;

import java.util.ArrayList;
import java.util.List;

/**
 * The rows of a {@link DataTable} that were set aside for payloads and never written, in order. A renderer keeps those payloads
 * on the GPU and fills the holes there, so the cells of a path or the vertices of a mesh cost a frame no copying.
 */
public final class Holes {
    /** A smaller payload costs less to copy than to keep track of. */
    private static final int MIN_WORDS = 64;

    /** With a picture's lists, this much fits in one buffer binding. */
    static final int MAX_WORDS = Words.MAX_BINDING_BYTES / Integer.BYTES / 4;

    /** For each, its first row and its length. */
    private final Words rows = new Words("payloads", 2);

    private final List<Payload> payloads = new ArrayList<>();
    private int words;

    public int count() {
        return payloads.size();
    }

    public int row(int hole) {
        return rows.array()[2 * hole];
    }

    /** Returns how many of its payload's words it is for. */
    public int length(int hole) {
        return rows.array()[2 * hole + 1];
    }

    public int rows(int hole) {
        return DataTable.rowsFor(length(hole));
    }

    public Payload payload(int hole) {
        return payloads.get(hole);
    }

    /** Returns the size of all the holes. */
    public long bytes() {
        return (long) words * Integer.BYTES;
    }

    boolean suits(int length) {
        return length >= MIN_WORDS && length <= MAX_WORDS - words;
    }

    void add(int row, Payload payload, int length) {
        int at = rows.addRow();
        rows.array()[at] = row;
        rows.array()[at + 1] = length;
        payloads.add(payload);
        words += DataTable.rowsFor(length) * DataTable.WORDS;
    }

    void set(Holes other) {
        clear();
        rows.set(other.rows);
        payloads.addAll(other.payloads);
        words = other.words;
    }

    void clear() {
        rows.clear();
        payloads.clear();
        words = 0;
    }
}
