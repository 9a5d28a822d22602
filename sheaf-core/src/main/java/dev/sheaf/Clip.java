package dev.sheaf;

/**
 * A clip as it was {@linkplain Canvas#captureClip() captured}, with all that it was nested in. It is immutable and lies
 * in the picture's pixels, so later transforms do not move it. It serves its own canvas, until that starts a new picture.
 *
 * <p>The clips around a layer apply to the layer as a whole, so they are no part of a clip that is captured inside it.
 */
public final class Clip {
    /** The {@linkplain dev.sheaf.internal.recording.Recording#picture() picture} whose tables hold it. */
    final long picture;

    final int row;

    /** Whether it was captured outside every layer, so that its row alone says what can show. */
    final boolean whole;

    private final Rect bounds;

    Clip(long picture, int row, boolean whole, Rect bounds) {
        this.whole = whole;
        this.picture = picture;
        this.row = row;
        this.bounds = bounds;
    }

    /** Returns whole pixels outside which it lets nothing show. They have no area if it lets nothing show at all. */
    public Rect bounds() {
        return bounds;
    }

    @Override
    public String toString() {
        return "Clip[" + bounds + "]";
    }
}
