package dev.sheaf;

/** The order and meaning of the four bytes of a pixel in a buffer. Rows run from the top, with no padding. */
public enum PixelFormat {
    /** Red, green, blue and straight alpha. */
    RGBA,
    /** Red, green and blue, each multiplied by the alpha that follows. Sheaf's own form, so it needs no conversion. */
    RGBA_PREMULTIPLIED,
    /** Blue, green, red and straight alpha. */
    BGRA,
    /** Blue, green and red, each multiplied by the alpha that follows. */
    BGRA_PREMULTIPLIED
}
