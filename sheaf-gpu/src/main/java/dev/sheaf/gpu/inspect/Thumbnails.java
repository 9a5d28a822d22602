package dev.sheaf.gpu.inspect;

import dev.sheaf.Image;
import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.recording.Insides;

/** Reduces pictures by whole factors, so that a page stays of a size that a browser opens. */
final class Thumbnails {
    /** What the picture itself may have. 3840 x 2160 fits. */
    static final long PICTURE_PIXELS = 1 << 23;

    /** Browsers refuse a canvas with a longer side. */
    private static final int MAX_SIDE = 16_384;

    private Thumbnails() {}

    /** Returns the least factor that leaves a picture about this many pixels at most. */
    static int reduction(int width, int height, long pixels) {
        int forArea = (int) Math.ceil(Math.sqrt((double) width * height / pixels));
        return Math.max(forArea, side(Math.max(width, height), MAX_SIDE));
    }

    /** Returns what is left of a side. */
    static int side(int full, int reduction) {
        return (full - 1) / reduction + 1;
    }

    /** Returns a copy of an image that has about this many pixels at most. */
    static Report.Picture of(Image image, long pixels) {
        Area all = new Area();
        all.set(0, 0, image.width(), image.height());
        Report.Picture picture = blank(image.width(), image.height(), pixels);
        paste(Insides.bitmap(image), all, picture, 0, 0);
        return picture;
    }

    static Report.Picture blank(int width, int height, long pixels) {
        int reduction = reduction(width, height, pixels);
        return new Report.Picture(Image.blank(side(width, reduction), side(height, reduction)), reduction);
    }

    /** Reduces part of a bitmap onto a picture, at a place in that one's full size. */
    static void paste(Bitmap source, Area part, Report.Picture onto, int x, int y) {
        int step = onto.reduction();
        Bitmap target = Insides.bitmap(onto.image());
        int columns = side(part.width(), step);
        int rows = side(part.height(), step);
        int[] pixels = target.edit(x / step, y / step, columns, rows);
        Area block = new Area();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                block.set(0, 0, step, step);
                block.translate(part.left + column * step, part.top + row * step);
                block.intersect(part);
                pixels[(y / step + row) * target.width() + x / step + column] = mean(source, block);
            }
        }
    }

    private static int mean(Bitmap source, Area block) {
        int mean = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            long sum = 0;
            for (int y = block.top; y < block.bottom; y++) {
                for (int x = block.left; x < block.right; x++) {
                    sum += source.pixels()[y * source.width() + x] >>> shift & 0xFF;
                }
            }
            mean |= (int) (sum / block.pixels()) << shift;
        }
        return mean;
    }
}
