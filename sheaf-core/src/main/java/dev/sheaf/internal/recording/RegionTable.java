package dev.sheaf.internal.recording;

import static java.util.Objects.requireNonNull;

import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.pixels.Snapshot;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The source rectangles that records refer to, each once. Rows say nothing of textures: a renderer resolves them for
 * each frame, so placing or moving an image rewrites no record.
 *
 * <p>An origin or size is two floats {@linkplain #pack packed} in a long, which makes a look-up two comparisons.
 */
public final class RegionTable {
    /** The bits in which the shaders get a side of the whole pixels that a region touches, less one. */
    public static final int SIDE_BITS = 13;

    /** A renderer's row for a region is 32 bytes, and its table has to fit in one binding. */
    private static final int MAX_ROWS = Words.MAX_BINDING_BYTES / 32;

    private static final int EMPTY = -1;

    private Row[] rows = new Row[0];
    private int size;

    /** Open addressing, at most a quarter full, since a collision costs a mispredicted branch for each draw. */
    private int[] buckets = {EMPTY, EMPTY};

    private int shift = 31;

    private static final class Row {
        final Area pixels = new Area();

        @Nullable
        Snapshot snapshot;

        /** The pass whose surface this is, if it has no snapshot. */
        int pass;

        long origin;
        long size;
        int mipmap;
        int hash;
        int bucket;

        /** Null until it is asked for. */
        @Nullable
        Boolean opaque;
    }

    public static long pack(double first, double second) {
        return (long) Words.bits(first) << 32 | Integer.toUnsignedLong(Words.bits(second));
    }

    public static float first(long packed) {
        return Float.intBitsToFloat((int) (packed >> 32));
    }

    public static float second(long packed) {
        return Float.intBitsToFloat((int) packed);
    }

    /** The top bits pick the bucket. The golden ratio spreads images made one after another with no collisions. */
    private static int hash(Bitmap bitmap, long origin, long size) {
        long rectangle = (origin ^ origin >>> 29) * 0xBF58476D1CE4E5B9L + (size ^ size >>> 29) * 0x94D049BB133111EBL;
        return (int) ((bitmap.id() * 0x9E3779B97F4A7C15L + rectangle) >>> 32);
    }

    /** Returns the row for a rectangle of a bitmap as it is now, drawn with these {@link Quad} flags. */
    public int indexOf(Bitmap bitmap, long origin, long size, int flags) {
        int hash = hash(bitmap, origin, size);
        Snapshot snapshot = bitmap.snapshot();
        int mipmap = flags & Quad.MIPMAP;
        int bucket = hash >>> shift;
        for (int index; (index = buckets[bucket]) != EMPTY; bucket = next(bucket)) {
            Row row = rows[index];
            if (row.origin == origin && row.size == size && row.mipmap == mipmap) {
                if (row.snapshot == snapshot) {
                    return index;
                }
                if (row.hash == hash) {
                    // The image has changed since. Taking over the bucket keeps a run of updates from forming a chain.
                    break;
                }
            }
        }
        return add(bitmap, origin, size, mipmap, hash, bucket);
    }

    /** Adds a row for the whole surface of a pass, and returns it. */
    public int addSurface(int pass) {
        if (size == rows.length) {
            growRows();
            rehash();
        }
        rows[size].pass = pass;
        rows[size].opaque = null;
        rows[size].pixels.clear();
        return size++;
    }

    /** Returns the pass whose surface a row is, or {@link Pass#NONE} for a rectangle of an image. */
    public int pass(int index) {
        return rows[index].snapshot == null ? rows[index].pass : Pass.NONE;
    }

    public int size() {
        return size;
    }

    public Snapshot snapshot(int index) {
        return requireNonNull(rows[index].snapshot);
    }

    public long origin(int index) {
        return rows[index].origin;
    }

    public long extent(int index) {
        return rows[index].size;
    }

    public boolean isMipmapped(int index) {
        return rows[index].mipmap != 0;
    }

    /** Tells whether a region that has just been drawn is known to be opaque all over. */
    public boolean isOpaque(int index) {
        Row row = rows[index];
        if (row.opaque == null) {
            row.opaque = row.snapshot != null && row.snapshot.isOpaque(row.pixels);
        }
        return row.opaque;
    }

    /** Tells whether a region is a single pixel. The answer outlasts a {@link #clear()}, until a row is added. */
    public boolean isOneTexel(int index) {
        return rows[index].pixels.pixels() == 1;
    }

    /** Finds the whole pixels that a region touches, in the image's coordinates. */
    public void readPixels(int index, Area pixels) {
        pixels.set(rows[index].pixels);
    }

    void clear() {
        for (int i = 0; i < size; i++) {
            Row row = rows[i];
            if (row.snapshot != null) {
                row.snapshot.release();
                row.snapshot = null;
                buckets[row.bucket] = EMPTY;
            }
        }
        size = 0;
    }

    /** Fills an empty table with the rows of another. They join no bucket, so a later draw adds a row of its own. */
    void set(RegionTable other) {
        for (int i = 0; i < other.size; i++) {
            Row from = other.rows[i];
            int index = addSurface(from.pass);
            Row row = rows[index];
            row.snapshot = from.snapshot;
            row.origin = from.origin;
            row.size = from.size;
            row.mipmap = from.mipmap;
            row.bucket = 0;
            row.pixels.set(from.pixels);
            if (row.snapshot != null) {
                row.snapshot.hold(row.pixels);
            }
        }
    }

    private int add(Bitmap bitmap, long origin, long extent, int mipmap, int hash, int bucket) {
        Snapshot snapshot = bitmap.snapshot();
        boolean full = size == rows.length;
        if (full) {
            growRows();
        }
        int index = size++;
        Row row = rows[index];
        row.snapshot = snapshot;
        row.origin = origin;
        row.size = extent;
        row.mipmap = mipmap;
        row.hash = hash;
        row.opaque = null;
        row.bucket = bucket;
        buckets[bucket] = index;
        if (full) {
            rehash();
        }
        findPixels(row, bitmap);
        snapshot.hold(row.pixels);
        return index;
    }

    /** Narrowing to floats may have moved a side a little past a pixel's edge, which does not count as touching it. */
    private static void findPixels(Row row, Bitmap bitmap) {
        float x = first(row.origin);
        float y = second(row.origin);
        int left = Math.min((int) x, bitmap.width() - 1);
        int top = Math.min((int) y, bitmap.height() - 1);
        int right = Math.min((int) Math.ceil(x + first(row.size) - 0.004), bitmap.width());
        int bottom = Math.min((int) Math.ceil(y + second(row.size) - 0.004), bitmap.height());
        row.pixels.set(left, top, Math.max(right, left + 1), Math.max(bottom, top + 1));
    }

    private void growRows() {
        if (size == MAX_ROWS) {
            throw new IllegalStateException(
                    "A picture can hold at most " + MAX_ROWS + " image regions; draw it as several smaller ones");
        }
        rows = Arrays.copyOf(rows, Math.max(64, 2 * size));
        for (int i = size; i < rows.length; i++) {
            rows[i] = new Row();
        }
    }

    private void rehash() {
        int[] old = buckets;
        buckets = new int[4 * rows.length];
        Arrays.fill(buckets, EMPTY);
        shift = Integer.numberOfLeadingZeros(buckets.length - 1);
        for (int index : old) {
            if (index != EMPTY) {
                int bucket = rows[index].hash >>> shift;
                while (buckets[bucket] != EMPTY) {
                    bucket = next(bucket);
                }
                buckets[bucket] = index;
                rows[index].bucket = bucket;
            }
        }
    }

    private int next(int bucket) {
        return (bucket + 1) & (buckets.length - 1);
    }
}
