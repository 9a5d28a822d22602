package dev.sheaf;

import dev.sheaf.internal.recording.Recording;

/**
 * A recorded picture: what was drawn on its {@linkplain #canvas() canvas}, in order. Recording needs no GPU. Rendering
 * does not change a batch, so a finished one can be rendered many times, and by several renderers at once.
 */
public final class Batch {
    private final Recording recording = new Recording();
    private final Canvas canvas;

    /** Starts an empty picture of this size in pixels. */
    public Batch(int width, int height) {
        this(width, height, true);
    }

    /**
     * Starts an empty picture of this size in pixels.
     *
     * @param cull whether to drop draws that lie outside the picture or their clip, which changes no pixel
     */
    public Batch(int width, int height, boolean cull) {
        canvas = new Canvas(recording, cull);
        reset(width, height);
    }

    /**
     * Empties the batch and resets its canvas for a new picture, keeping the memory. Do this before updating an image
     * that the batch has drawn, since the batch would otherwise need a copy of the old pixels.
     */
    public void reset(int width, int height) {
        Image.checkSize(width, height);
        recording.reset(width, height);
        canvas.reset();
    }

    /** Returns the canvas that draws into this batch. */
    public Canvas canvas() {
        return canvas;
    }

    public int width() {
        return recording.width();
    }

    public int height() {
        return recording.height();
    }

    /** Returns the number of primitives that the batch holds. */
    public int size() {
        return recording.size();
    }

    /** Returns the number of primitives that were dropped because they could not show. */
    public long culled() {
        return recording.culled();
    }

    /** Returns the records behind this batch. It is for Sheaf's own modules, and is not API. */
    @SuppressWarnings("exports")
    public Recording recording() {
        return recording;
    }
}
