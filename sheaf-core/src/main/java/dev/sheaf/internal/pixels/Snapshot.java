package dev.sheaf.internal.pixels;

/**
 * An image's pixels as recorded draws saw them.
 *
 * <p>A snapshot reads the image's own bitmap until an edit is about to change a part that a live recording has drawn.
 * Then it detaches, taking a copy of only the part that was drawn. So an update between frames copies nothing, and a
 * program that alternates small updates and draws of a large sheet pays for what it draws.
 */
public final class Snapshot {
    private static int detachments;

    private Bitmap bitmap;
    private int originX;
    private int originY;

    private int holds;
    private final Area drawn = new Area();

    Snapshot(Bitmap bitmap) {
        this.bitmap = bitmap;
    }

    /**
     * Counts every snapshot's detaching, so that a cache can tell cheaply that nothing it knows has changed. Reading it
     * needs no lock: an update that matters to a thread has happened before that thread's next draw of the image.
     */
    public static int detachments() {
        return detachments;
    }

    /** Returns the bitmap that has the pixels. */
    public Bitmap bitmap() {
        return bitmap;
    }

    /** Moves an area from the image's coordinates to those of {@link #bitmap()}. */
    public void locate(Area area) {
        area.translate(-originX, -originY);
    }

    /** Keeps an area as it is until the matching {@link #release()}. Recordings on different threads may call this. */
    public synchronized void hold(Area area) {
        holds++;
        drawn.include(area);
    }

    public synchronized void release() {
        if (--holds == 0) {
            drawn.clear();
        }
    }

    /** Detaches if an edit would change what is held, and tells whether it did. */
    synchronized boolean detachBefore(Area edit) {
        if (holds == 0 || !drawn.overlaps(edit)) {
            return false;
        }
        bitmap = bitmap.copy(drawn);
        originX = drawn.left;
        originY = drawn.top;
        countDetachment();
        return true;
    }

    private static synchronized void countDetachment() {
        detachments++;
    }
}
