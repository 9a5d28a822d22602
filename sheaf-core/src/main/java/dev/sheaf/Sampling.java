package dev.sheaf;

/** How an image's pixels are read. No mode ever reads a pixel outside the source rectangle. */
public enum Sampling {
    /** The nearest pixel, for pixel art. */
    NEAREST,
    /** A blend of the four nearest pixels. */
    LINEAR,
    /** Like {@link #LINEAR}, but from smaller copies of the source when it is shrunk, so that it does not shimmer. */
    MIPMAP
}
