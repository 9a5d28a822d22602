package dev.sheaf.gpu.texture;

import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.Bitmap;

/**
 * The smaller copies of one source rectangle, in one bitmap: level 1 on top, and the rest in a row beneath it.
 *
 * <p>Each rectangle has its own, so a tile never takes colour from its neighbours, however far it is shrunk. They are
 * made on the CPU and placed like any image, so they are the same on every device and end no batch.
 */
final class Mipmaps {
    private final int width;
    private final int height;
    private final Bitmap bitmap;
    private final Area bounds = new Area();
    private final Area changed = new Area();
    private final Area from = new Area();
    private final Area to = new Area();

    /** Makes room for the levels of a source that has more than one pixel. */
    Mipmaps(int width, int height) {
        this.width = width;
        this.height = height;
        for (int level = 1; level <= levels(); level++) {
            locate(level, to);
            bounds.include(to);
        }
        bitmap = new Bitmap(bounds.right, bounds.bottom);
    }

    /** Returns the number of levels after the source itself. The last is one pixel. */
    int levels() {
        return 31 - Integer.numberOfLeadingZeros(Math.max(width, height));
    }

    Bitmap bitmap() {
        return bitmap;
    }

    Area bounds() {
        return bounds;
    }

    /** Finds a level in {@link #bitmap()}. */
    void locate(int level, Area place) {
        int left = 0;
        for (int earlier = 2; earlier < level; earlier++) {
            left += side(width, earlier);
        }
        int top = level == 1 ? 0 : side(height, 1);
        place.set(left, top, left + side(width, level), top + side(height, level));
    }

    /** Brings the levels of an area of a bitmap up to date, after a change within that area. */
    void generate(Bitmap source, Area area, Area change) {
        from.set(area);
        changed.set(change);
        changed.translate(-area.left, -area.top);
        for (int level = 1; level <= levels(); level++) {
            locate(level, to);
            // Pixel n is made from pixels 2n to 2n + 2.
            changed.set(
                    Math.max(0, changed.left - 1) / 2,
                    Math.max(0, changed.top - 1) / 2,
                    Math.min(to.width(), (changed.right + 1) / 2),
                    Math.min(to.height(), (changed.bottom + 1) / 2));
            shrink(level == 1 ? source : bitmap);
            from.set(to);
        }
    }

    private void shrink(Bitmap source) {
        int[] pixels = bitmap.edit(to.left + changed.left, to.top + changed.top, changed.width(), changed.height());
        for (int y = changed.top; y < changed.bottom; y++) {
            for (int x = changed.left; x < changed.right; x++) {
                pixels[(to.top + y) * bitmap.width() + to.left + x] = average(source, x, y);
            }
        }
    }

    /** Weighs source pixels by how much of them the new pixel covers, so an odd side loses no row or column. */
    private int average(Bitmap source, int x, int y) {
        float red = 0.5f;
        float green = 0.5f;
        float blue = 0.5f;
        float alpha = 0.5f;
        int rows = taps(from.height());
        int columns = taps(from.width());
        for (int row = 0; row < rows; row++) {
            int start = (from.top + 2 * y + row) * source.width() + from.left + 2 * x;
            float rowWeight = weight(from.height(), y, row);
            for (int column = 0; column < columns; column++) {
                int pixel = source.pixels()[start + column];
                float weight = rowWeight * weight(from.width(), x, column);
                red += weight * (pixel & 0xFF);
                green += weight * (pixel >> 8 & 0xFF);
                blue += weight * (pixel >> 16 & 0xFF);
                alpha += weight * (pixel >>> 24);
            }
        }
        return (int) alpha << 24 | (int) blue << 16 | (int) green << 8 | (int) red;
    }

    private static int taps(int side) {
        return side == 1 ? 1 : 2 + side % 2;
    }

    private static float weight(int side, int index, int tap) {
        if (side == 1 || side % 2 == 0) {
            return side == 1 ? 1 : 0.5f;
        }
        int half = side / 2;
        int share = switch (tap) {
            case 0 -> half - index;
            case 1 -> half;
            default -> index + 1;
        };
        return (float) share / side;
    }

    private static int side(int full, int level) {
        return Math.max(1, full >> level);
    }
}
