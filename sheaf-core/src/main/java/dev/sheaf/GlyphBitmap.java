package dev.sheaf;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** The pixels of a glyph, as a {@link GlyphSource} hands them over. The array is not copied, and must not change. */
public final class GlyphBitmap {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final double size;
    private final boolean color;
    private final byte[] pixels;

    private GlyphBitmap(int left, int top, int width, int height, double size, boolean color, byte[] pixels) {
        if (width < 0 || height < 0 || pixels.length != (long) width * height * (color ? 4 : 1) || !(size > 0)) {
            throw new IllegalArgumentException("A glyph of %d x %d pixels at size %s cannot have %d bytes"
                    .formatted(width, height, size, pixels.length));
        }
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        this.size = size;
        this.color = color;
        this.pixels = pixels;
    }

    /**
     * Makes a bitmap of coverage, at the size that was asked for.
     *
     * @param left the first column, counted from the pixel corner that the origin is offset from
     * @param top the first row, counted downward from there, so negative for most glyphs
     * @param coverage a byte for each pixel, in rows from the top, with no padding
     */
    public static GlyphBitmap ofCoverage(int left, int top, int width, int height, byte[] coverage) {
        return new GlyphBitmap(left, top, width, height, 1, false, coverage);
    }

    /**
     * Makes a bitmap in colour.
     *
     * @param size the pixels in an em of this bitmap
     * @param rgba premultiplied red, green, blue and alpha for each pixel, in rows from the top, with no padding
     */
    public static GlyphBitmap ofColor(int left, int top, int width, int height, double size, byte[] rgba) {
        return new GlyphBitmap(left, top, width, height, size, true, rgba);
    }

    public int left() {
        return left;
    }

    public int top() {
        return top;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean isColor() {
        return color;
    }

    /** Returns the pixels in an em of a bitmap in colour. */
    public double size() {
        return size;
    }

    /** Returns a pixel as premultiplied ARGB. Coverage counts as white. */
    public int argb(int x, int y) {
        return color ? Integer.rotateRight((int) INTS.get(pixels, 4 * (y * width + x)), 8) : 0x01010101 * alpha(x, y);
    }

    /** Returns a pixel's coverage or alpha, from 0 to 255. */
    public int alpha(int x, int y) {
        int at = y * width + x;
        return pixels[color ? 4 * at + 3 : at] & 255;
    }
}
