package dev.sheaf.gpu;

import org.jspecify.annotations.Nullable;

/**
 * Where lists or payloads lie in a {@link RetainedHeap}, by their serial numbers. It keeps none of them alive, and forgets those
 * that have not been drawn for long. A screen of text looks up hundreds in each frame, and brings dozens that are new.
 */
final class Residents {
    /** The frames for which one that is not drawn is remembered. */
    static final int PATIENCE = 120;

    /** The place of a whole list, which its ranges share, or of a payload. */
    static final class Resident {
        private final long serial;
        private final long firstFrame;
        private long frame;

        /** The rows that it took when it was last drawn. */
        private long rows;

        long generation;
        long version;
        int row;
        int capacity;
        int rowsEach;

        private Resident(long serial, long frame) {
            this.serial = serial;
            this.firstFrame = frame;
        }
    }

    /** Open addressing, at most half full. */
    private @Nullable Resident[] table = new Resident[64];

    private int count;

    /** Returns the resident of something that takes so many rows, and notes that a frame draws it. */
    Resident use(long serial, long rows, long frame) {
        int at = find(serial);
        Resident resident = table[at];
        if (resident == null) {
            if (2 * count >= table.length) {
                dropOld(frame);
                at = find(serial);
            }
            resident = new Resident(serial, frame);
            table[at] = resident;
            count++;
        }
        resident.frame = frame;
        resident.rows = rows;
        return resident;
    }

    /** Returns the rows of all that this frame draws, and of what was lately drawn in more than one. */
    long wantedRows(long frame) {
        long rows = 0;
        for (Resident resident : table) {
            if (resident != null
                    && isRecent(resident, frame)
                    && (resident.frame == frame || resident.frame > resident.firstFrame)) {
                rows += resident.rows;
            }
        }
        return rows;
    }

    private void dropOld(long frame) {
        @Nullable Resident[] old = table;
        count = 0;
        for (Resident resident : old) {
            count += resident != null && isRecent(resident, frame) ? 1 : 0;
        }
        table = new Resident[4 * Integer.highestOneBit(count + count / 2 + 16)];
        for (Resident resident : old) {
            if (resident != null && isRecent(resident, frame)) {
                table[find(resident.serial)] = resident;
            }
        }
    }

    private int find(long serial) {
        int at = (int) ((serial * 0x9E3779B97F4A7C15L) >>> Integer.SIZE) & (table.length - 1);
        for (Resident there; (there = table[at]) != null && there.serial != serial; ) {
            at = (at + 1) & (table.length - 1);
        }
        return at;
    }

    private static boolean isRecent(Resident resident, long frame) {
        return frame - resident.frame <= PATIENCE;
    }
}
