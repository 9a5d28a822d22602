package dev.sheaf;

import dev.sheaf.internal.pixels.Snapshot;
import dev.sheaf.internal.recording.Quad;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Remembers which row of the region table an {@link ImageRegion} has. A hit is one load and one comparison, where a
 * look-up in the table itself took as long as all the rest of a draw.
 *
 * <p>Each region has a key: a serial number, above the 24 bits of a row and one for mipmapping. An entry is all three. Rows
 * need only 22 of their bits, and the top one marks a region that is known not to be opaque.
 */
final class RegionCache {
    private static final int MAX_ENTRIES = 1 << 18;
    private static final int SERIAL_SHIFT = 25;
    private static final int SEE_THROUGH = 1 << 23;
    private static final AtomicLong SERIALS = new AtomicLong();

    /** Regions made one after another, as the tiles of a sheet are, never collide until they outnumber the entries. */
    private long[] entries = new long[1024];

    /** The entries that are in use, while they are few enough to list, so that clearing costs no more than filling. */
    private final int[] used = new int[256];

    private int puts;
    private int detachments;

    static long newKey() {
        return SERIALS.incrementAndGet() << SERIAL_SHIFT;
    }

    static int serial(long key) {
        return (int) (key >>> SERIAL_SHIFT);
    }

    void clear() {
        if (puts > used.length) {
            Arrays.fill(entries, 0);
        } else {
            for (int i = 0; i < puts; i++) {
                entries[used[i] & (entries.length - 1)] = 0;
            }
        }
        puts = 0;
        detachments = Snapshot.detachments();
    }

    /** Returns what is known of a region that is drawn with these {@link Quad} flags, if {@link #isHit} says so. */
    long get(ImageRegion region, int flags) {
        // An uncommon paint sets the sign bit, and so misses at no cost to the others.
        return entries[region.serial & (entries.length - 1)] ^ region.key ^ (flags & (Quad.MIPMAP | Paint.UNCOMMON));
    }

    boolean isHit(long found) {
        return found >>> 24 == 0 && detachments == Snapshot.detachments();
    }

    static int row(long hit) {
        return (int) hit & ~SEE_THROUGH;
    }

    static boolean isSeeThrough(long hit) {
        return (hit & SEE_THROUGH) != 0;
    }

    /** Takes a region that has just been a hit. */
    void markSeeThrough(ImageRegion region) {
        entries[region.serial & (entries.length - 1)] |= SEE_THROUGH;
    }

    void put(ImageRegion region, int flags, int row) {
        if (detachments != Snapshot.detachments()) {
            // Some image was updated after it was drawn, so its rows no longer show its current pixels.
            clear();
        }
        if (row >= entries.length / 2 && entries.length < MAX_ENTRIES) {
            entries = new long[4 * entries.length];
        }
        if (puts < used.length) {
            used[puts] = region.serial;
        }
        puts++;
        entries[region.serial & (entries.length - 1)] = region.key | (flags & Quad.MIPMAP) | row;
    }
}
