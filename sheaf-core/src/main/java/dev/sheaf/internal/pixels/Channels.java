package dev.sheaf.internal.pixels;

/**
 * Arithmetic on pixels of four 8-bit channels with alpha on top. A stored pixel is premultiplied {@code 0xAABBGGRR},
 * which in little-endian memory is the RGBA that GPUs take.
 */
public final class Channels {
    private Channels() {}

    /** Turns a straight {@code 0xAARRGGBB} colour into a stored pixel. */
    public static int fromArgb(int argb) {
        return premultiply(swapRedBlue(argb));
    }

    /** Turns a stored pixel into a straight {@code 0xAARRGGBB} colour. */
    public static int toArgb(int pixel) {
        return swapRedBlue(unpremultiply(pixel));
    }

    public static int swapRedBlue(int pixel) {
        return (pixel & 0xFF00FF00) | (pixel >> 16 & 0xFF) | (pixel & 0xFF) << 16;
    }

    /** Returns the product of two channels, rounded to the nearest 255th. */
    public static int multiply(int first, int second) {
        int product = first * second + 128;
        return (product + (product >> 8)) >> 8;
    }

    public static int premultiply(int pixel) {
        int alpha = pixel >>> 24;
        if (alpha == 255) {
            return pixel;
        }
        return alpha << 24
                | multiply(pixel >> 16 & 0xFF, alpha) << 16
                | multiply(pixel >> 8 & 0xFF, alpha) << 8
                | multiply(pixel & 0xFF, alpha);
    }

    /**
     * Additive draws can leave a pixel with more light than alpha, which straight alpha cannot say. Its alpha is raised
     * to hold the light, so that a glow on a transparent ground is not lost.
     */
    public static int unpremultiply(int pixel) {
        if (pixel >>> 24 == 255 || pixel == 0) {
            return pixel;
        }
        int high = pixel >> 16 & 0xFF;
        int middle = pixel >> 8 & 0xFF;
        int low = pixel & 0xFF;
        int alpha = Math.max(Math.max(pixel >>> 24, high), Math.max(middle, low));
        return alpha << 24 | divide(high, alpha) << 16 | divide(middle, alpha) << 8 | divide(low, alpha);
    }

    private static int divide(int channel, int alpha) {
        return (channel * 255 + alpha / 2) / alpha;
    }
}
