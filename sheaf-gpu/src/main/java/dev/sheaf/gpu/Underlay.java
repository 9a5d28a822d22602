package dev.sheaf.gpu;

/** Puts a host's picture on a target, for {@link Renderer#renderOver} to draw on. */
@FunctionalInterface
public interface Underlay {
    /**
     * Is called once the drawing has been recorded, with the pixels that it may read or change, unless there are none. No others
     * need be there.
     */
    void supply(int x, int y, int width, int height);
}
