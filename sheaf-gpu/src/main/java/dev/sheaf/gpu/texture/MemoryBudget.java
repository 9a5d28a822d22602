package dev.sheaf.gpu.texture;

/**
 * The GPU memory that a renderer's images and layers share, which is all that it can drop and make again. A driver that
 * runs out lowers the limit, and frames that go well raise it again.
 */
public final class MemoryBudget {
    /** The frames that have to pass after a shortage before the limit doubles. */
    private static final int PATIENCE = 600;

    /** A lower limit than this is taken as none, which ends the halving. */
    private static final long LEAST = 1 << 20;

    private static final long LEAST_RAISED = 64 << 20;

    private final long most;
    private long limit;
    private long images;
    private long surfaces;

    /** The most that has been taken since the last shortage. */
    private long peak;

    private int waryFrames;

    public MemoryBudget(long bytes) {
        most = bytes;
        limit = bytes;
    }

    public long limit() {
        return limit;
    }

    /** Goes back to an earlier limit, when a lower one has not helped. */
    public void restore(long earlier) {
        limit = earlier;
    }

    /** Tells whether the driver has failed lately, and so may well do so again. */
    public boolean isWary() {
        return waryFrames > 0;
    }

    /**
     * Notes that the driver has run out, and tells whether images or layers had any part in that. The first time, dropping
     * those that are idle may do. After that the limit halves.
     */
    public boolean noteShortage() {
        boolean again = isWary();
        long tooMuch = Math.min(limit, peak);
        waryFrames = PATIENCE;
        peak = 0;
        if (again && tooMuch > 0) {
            limit = tooMuch / 2 < LEAST ? 0 : tooMuch / 2;
        }
        return tooMuch > 0;
    }

    public void countFrame() {
        if (isWary() && --waryFrames == 0 && limit < most) {
            limit = limit > most / 2 ? most : Math.min(most, Math.max(2 * limit, LEAST_RAISED));
            waryFrames = PATIENCE;
        }
    }

    /** Forgets what was taken, which has gone with its device. */
    public void clear() {
        images = 0;
        surfaces = 0;
    }

    /** Returns the share that images which stay leave free, for those that {@linkplain ImageStream pass through}. */
    long window() {
        return limit / 8;
    }

    /** Returns the most that images which stay could have. It is negative if the layers need more than there is. */
    long shareOfImages() {
        return limit - window() - surfaces;
    }

    long roomForImages() {
        return shareOfImages() - images;
    }

    /** Layers may borrow the window. Images then give way, so the layers of a steady frame come to stay. */
    long roomForSurfaces() {
        return limit - images - surfaces;
    }

    long images() {
        return images;
    }

    long surfaces() {
        return surfaces;
    }

    void addImages(long bytes) {
        images += bytes;
        noteWanted(0);
    }

    void addSurfaces(long bytes) {
        surfaces += bytes;
        noteWanted(0);
    }

    /** Notes that this much more is about to be asked of the driver, which may refuse it. */
    void noteWanted(long bytes) {
        peak = Math.max(peak, images + surfaces + bytes);
    }
}
