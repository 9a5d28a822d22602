package dev.sheaf.internal.recording;

/**
 * Where payloads lie in a {@link DataTable}, by their serial numbers. Forgetting one costs only a second copy, and it grows until that is
 * rare. Clearing it takes no time, since each entry names the frame that it is of.
 */
final class SharedPayloads {
    static final int ABSENT = -1;

    private static final int MAX_ENTRIES = 1 << 18;

    // An entry is a serial number, a frame, and a length above a row.
    private static final int LONGS = 3;

    private long[] entries = new long[1024 * LONGS];
    private int mask = entries.length / LONGS - 1;
    private long frame;
    private int puts;

    /** Returns the first row of a payload that was put with this length, or {@link #ABSENT}. */
    int find(Payload payload, int length) {
        int at = ((int) payload.serial & mask) * LONGS;
        boolean known = entries[at] == payload.serial && entries[at + 1] == frame && entries[at + 2] >> 32 == length;
        return known ? (int) entries[at + 2] : ABSENT;
    }

    void put(Payload payload, int length, int row) {
        if (++puts > mask / 2 && mask + 1 < MAX_ENTRIES) {
            entries = new long[4 * entries.length];
            mask = entries.length / LONGS - 1;
        }
        int at = ((int) payload.serial & mask) * LONGS;
        entries[at] = payload.serial;
        entries[at + 1] = frame;
        entries[at + 2] = (long) length << 32 | row;
    }

    void clear() {
        frame++;
        puts = 0;
    }
}
