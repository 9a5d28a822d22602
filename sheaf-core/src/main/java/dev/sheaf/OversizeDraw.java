package dev.sheaf;

import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.RegionTable;

/**
 * Draws a source that may be too large for one texture, as a grid of parts. Each part is drawn with some of its
 * neighbours' pixels around it and clipped to its own place, so filtering leaves no seam.
 */
final class OversizeDraw {
    /** A source with a longer side than this is drawn in parts. With fractional edges, it touches one more pixel. */
    static final int MAX_SIDE = (1 << RegionTable.SIDE_BITS) - 1;

    private static final int PART = 3584;

    /** Enough for eight levels of mipmaps. With it, a part is 4096 pixels a side. */
    private static final int OVERLAP = 256;

    private OversizeDraw() {}

    /** Lays a source on the unit square, flipped. */
    static void draw(
            Canvas canvas,
            Image image,
            double x,
            double y,
            double width,
            double height,
            Flip flip,
            int tint,
            Paint paint) {
        boolean mirrorX = (flip.flags & Quad.FLIP_X) != 0;
        boolean mirrorY = (flip.flags & Quad.FLIP_Y) != 0;
        canvas.concat(mirrorX ? -1 : 1, 0, 0, mirrorY ? -1 : 1, mirrorX ? 1 : 0, mirrorY ? 1 : 0);
        if (flip.isDiagonal()) {
            canvas.concat(0, 1, 1, 0, 0, 0);
        }
        canvas.scale(1 / width, 1 / height);
        canvas.translate(-x, -y);
        for (double top = Math.floor(y); top < y + height; top += PART) {
            for (double left = Math.floor(x); left < x + width; left += PART) {
                double x0 = Math.max(x, left - OVERLAP);
                double y0 = Math.max(y, top - OVERLAP);
                double w = Math.min(x + width, left + PART + OVERLAP) - x0;
                double h = Math.min(y + height, top + PART + OVERLAP) - y0;
                canvas.save();
                canvas.clipRect(left, top, PART, PART);
                canvas.part(image, x0, y0, w, h, x0, y0, w, h, tint, paint);
                canvas.restore();
            }
        }
    }
}
