package dev.sheaf.internal.pixels;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Stored pixels (see {@link Channels}), row by row, with a version and a log of where they changed. */
public final class Bitmap {
    /** A renderer that falls further behind than this many edits uploads the whole bitmap. */
    private static final int LOG_LENGTH = 32;

    /** Past this many edits that no renderer has seen, further ones widen the last entry. */
    private static final int MAX_UNSEEN = 8;

    private static final AtomicLong NEXT_ID = new AtomicLong();

    private final long id = NEXT_ID.getAndIncrement();
    private final int width;
    private final int height;
    private final int[] pixels;
    private final @Nullable GpuPixels onGpu;
    private Snapshot snapshot = new Snapshot(this);

    private long version;
    private long edits;

    /** Entry {@code v % LOG_LENGTH} holds what changed between versions {@code v} and {@code v + 1}. */
    private final @Nullable Area[] log = new Area[LOG_LENGTH];

    /** The latest version that a renderer has read, or -1 while there is nobody to keep a log for. */
    private long seen = -1;

    /** Made on demand. Threads may race to make it, which costs only a second look at the pixels. */
    private @Nullable Opacity opacity;

    private final Area edited = new Area();

    private boolean cached;
    private volatile boolean retired;

    public Bitmap(int width, int height) {
        this(width, height, null);
    }

    /** Makes a bitmap that stands for pixels on a GPU, if it is given them, and then has none of its own. */
    public Bitmap(int width, int height, @Nullable GpuPixels onGpu) {
        this.width = width;
        this.height = height;
        this.onGpu = onGpu;
        this.pixels = new int[onGpu == null ? width * height : 0];
    }

    /** Makes a bitmap that a cache {@linkplain #fill fills} while other threads draw it, and in the end {@linkplain #retire retires}. */
    public static Bitmap forCache(int width, int height) {
        Bitmap bitmap = new Bitmap(width, height);
        bitmap.cached = true;
        return bitmap;
    }

    public boolean isCached() {
        return cached;
    }

    /** Tells renderers that no new recording will draw it. */
    public void retire() {
        retired = true;
    }

    public boolean isRetired() {
        return retired;
    }

    /** Returns a number that no other bitmap has, for caches that must not keep this one alive. */
    public long id() {
        return id;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the pixels, for reading. */
    public int[] pixels() {
        checkInMemory();
        return pixels;
    }

    public @Nullable GpuPixels onGpu() {
        return onGpu;
    }

    /** Returns the snapshot that draws recorded now refer to. */
    public Snapshot snapshot() {
        return snapshot;
    }

    /** Announces a change to a rectangle, and returns the pixels for the caller to change. */
    public int[] edit(int x, int y, int editWidth, int editHeight) {
        checkInMemory();
        edited.set(x, y, x + editWidth, y + editHeight);
        if (snapshot.detachBefore(edited)) {
            snapshot = new Snapshot(this);
        }
        noteEdit(edited);
        return pixels;
    }

    /** Sets an area that no draw has shown, so no snapshot has to keep it. Whoever reads the log meanwhile holds this lock. */
    public synchronized void fill(Area area, int[] rows) {
        for (int row = 0; row < area.height(); row++) {
            System.arraycopy(rows, row * area.width(), pixels, (area.top + row) * width + area.left, area.width());
        }
        noteEdit(area);
    }

    /** Returns the number of edits. Unlike asking for the version, that does not start the log. */
    public long edits() {
        return edits;
    }

    /** Returns a number that grows when the pixels change. */
    public long version() {
        seen = version;
        return version;
    }

    /** Finds an area that holds every change since an earlier version. */
    public void changesSince(long earlier, Area changes) {
        if (version - earlier > LOG_LENGTH) {
            changes.set(0, 0, width, height);
            return;
        }
        changes.clear();
        for (long v = earlier; v < version; v++) {
            changes.include(logEntry(v));
        }
    }

    /** Tells whether the changes since an earlier version are all in the log, and no two of them overlap. */
    public boolean hasSeparateChangesSince(long earlier) {
        if (version - earlier > LOG_LENGTH) {
            return false;
        }
        for (long first = earlier; first < version; first++) {
            for (long second = first + 1; second < version; second++) {
                if (logEntry(first).overlaps(logEntry(second))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Finds what changed between a version that is in the log and the next. */
    public void changeAfter(long earlier, Area change) {
        change.set(logEntry(earlier));
    }

    boolean isOpaque(Area area) {
        if (onGpu != null) {
            return false;
        }
        Opacity known = opacity;
        if (known == null) {
            known = new Opacity(this);
            opacity = known;
        }
        return known.covers(area);
    }

    /** Returns a new bitmap with the pixels of an area. */
    Bitmap copy(Area area) {
        Bitmap copy = new Bitmap(area.width(), area.height());
        for (int row = 0; row < copy.height; row++) {
            System.arraycopy(pixels, (area.top + row) * width + area.left, copy.pixels, row * copy.width, copy.width);
        }
        return copy;
    }

    private void noteEdit(Area area) {
        edits++;
        if (opacity != null) {
            opacity.forget(area);
        }
        if (seen >= 0) {
            if (version - seen < MAX_UNSEEN) {
                logEntry(version++).set(area);
            } else {
                logEntry(version - 1).include(area);
            }
        }
    }

    private void checkInMemory() {
        if (onGpu != null) {
            throw new IllegalStateException(
                    "A target's image can only be drawn, since its pixels are on the GPU; Target.read() fetches them");
        }
    }

    private Area logEntry(long from) {
        int slot = (int) (from % LOG_LENGTH);
        Area entry = log[slot];
        if (entry == null) {
            entry = new Area();
            log[slot] = entry;
        }
        return entry;
    }
}
