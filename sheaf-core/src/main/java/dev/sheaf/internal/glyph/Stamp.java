package dev.sheaf.internal.glyph;

import dev.sheaf.GlyphBitmap;
import dev.sheaf.internal.pixels.Channels;
import dev.sheaf.internal.recording.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A glyph's stored pixels, on their way into a sheet.
 *
 * @param scale the pixels of the strike in one of these, which is 0 if the source has no bitmap
 */
@SuppressWarnings("ArrayRecordComponent") // it is never compared
record Stamp(double left, double top, int width, int height, double scale, int[] pixels) {
    static final Stamp BLANK = new Stamp(0, 0, 0, 0, 1, new int[0]);
    static final Stamp MISSING = new Stamp(0, 0, 0, 0, 0, new int[0]);

    /** The transparent pixels around a glyph that is filtered: one to spread into, and one to fade to. */
    private static final int BORDER = 2;

    /** A colour glyph that is magnified more than this is blurred enough by the filter alone. */
    private static final double MAX_SOFTENED_SCALE = 1.2;

    /** Converts a bitmap for a strike of this size. */
    static Stamp of(@Nullable GlyphBitmap bitmap, double size, boolean filtered) {
        if (bitmap == null) {
            return MISSING;
        }
        if (bitmap.width() == 0 || bitmap.height() == 0) {
            return BLANK;
        }
        double scale = bitmap.isColor() ? size / bitmap.size() : 1;
        int border = filtered ? BORDER : 0;
        Stamp stamp = scale < 1 ? shrunk(bitmap, scale, border) : copied(bitmap, scale, border);
        return filtered && scale <= MAX_SOFTENED_SCALE ? stamp.softened() : stamp;
    }

    /** Returns stamps of coverage in one box that holds any of them, one beneath the other. */
    static Stamp stack(List<Stamp> stamps) {
        if (stamps.stream().anyMatch(Stamp::isMissing)) {
            return MISSING;
        }
        Box box = new Box();
        Box own = new Box();
        for (Stamp stamp : stamps) {
            own.set(stamp.left, stamp.top, stamp.left + stamp.width, stamp.top + stamp.height);
            box.include(own);
        }
        int width = (int) box.width();
        int height = (int) box.height();
        int[] pixels = new int[width * height * stamps.size()];
        for (int i = 0; i < stamps.size(); i++) {
            Stamp stamp = stamps.get(i);
            int corner = (int) ((i * height + stamp.top - box.top) * width + stamp.left - box.left);
            for (int row = 0; row < stamp.height; row++) {
                System.arraycopy(stamp.pixels, row * stamp.width, pixels, corner + row * width, stamp.width);
            }
        }
        return new Stamp(box.left, box.top, width, height, 1, pixels);
    }

    /** Returns the height of all of its pixels, which is more than its own if it is a {@link #stack}. */
    int rows() {
        return pixels.length / width;
    }

    boolean isMissing() {
        return scale == 0;
    }

    Stamp scaled(double factor) {
        return new Stamp(left, top, width, height, scale * factor, pixels);
    }

    /** Returns the mean of each 2 x 2 pixels, so that each holds the coverage of most of the picture's pixel around it. */
    private Stamp softened() {
        int[] means = new int[(width - 1) * (height - 1)];
        for (int y = 0, to = 0; y < height - 1; y++) {
            for (int at = y * width, end = at + width - 1; at < end; at++) {
                long sum = spread(at) + spread(at + 1) + spread(at + width) + spread(at + width + 1);
                long mean = (sum + 0x0002_0002_0002_0002L) >>> 2 & 0x00FF_00FF_00FF_00FFL;
                means[to++] = (int) (mean | mean >>> 24);
            }
        }
        return new Stamp(left + 0.5, top + 0.5, width - 1, height - 1, scale, means);
    }

    /** Returns a pixel with 16 bits for each channel, so that sums do not carry from one to the next. */
    private long spread(int at) {
        return (pixels[at] & 0x00FF00FFL) | (pixels[at] & 0xFF00FF00L) << 24;
    }

    private static Stamp blank(int left, int top, int right, int bottom, double scale, int border) {
        int width = right - left + 2 * border;
        int height = bottom - top + 2 * border;
        return new Stamp(left - border, top - border, width, height, scale, new int[width * height]);
    }

    private static Stamp copied(GlyphBitmap from, double scale, int border) {
        Stamp to =
                blank(from.left(), from.top(), from.left() + from.width(), from.top() + from.height(), scale, border);
        for (int y = 0; y < from.height(); y++) {
            for (int x = 0; x < from.width(); x++) {
                to.pixels[(y + border) * to.width + x + border] = Channels.swapRedBlue(from.argb(x, y));
            }
        }
        return to;
    }

    /** Each new pixel is the mean of the area that it covers, as it would be if the glyph had been rasterised at that size. */
    private static Stamp shrunk(GlyphBitmap from, double scale, int border) {
        Stamp to = blank(
                (int) Math.floor(from.left() * scale),
                (int) Math.floor(from.top() * scale),
                (int) Math.ceil((from.left() + from.width()) * scale),
                (int) Math.ceil((from.top() + from.height()) * scale),
                1,
                border);
        for (int y = border; y < to.height - border; y++) {
            for (int x = border; x < to.width - border; x++) {
                to.pixels[y * to.width + x] =
                        mean(from, (to.left + x) / scale - from.left(), (to.top + y) / scale - from.top(), 1 / scale);
            }
        }
        return to;
    }

    private static int mean(GlyphBitmap from, double left, double top, double side) {
        double red = 0.5;
        double green = 0.5;
        double blue = 0.5;
        double alpha = 0.5;
        for (int y = Math.max(0, (int) top); y < Math.min(from.height(), top + side); y++) {
            double rowShare = share(y, top, side);
            for (int x = Math.max(0, (int) left); x < Math.min(from.width(), left + side); x++) {
                double share = rowShare * share(x, left, side);
                int pixel = Channels.swapRedBlue(from.argb(x, y));
                red += share * (pixel & 0xFF);
                green += share * (pixel >> 8 & 0xFF);
                blue += share * (pixel >> 16 & 0xFF);
                alpha += share * (pixel >>> 24);
            }
        }
        return (int) alpha << 24 | (int) blue << 16 | (int) green << 8 | (int) red;
    }

    /** Returns how much of a span lies in a pixel. */
    private static double share(int pixel, double start, double length) {
        double end = start + length;
        return ((end < pixel + 1 ? end : pixel + 1) - (start > pixel ? start : pixel)) / length;
    }
}
