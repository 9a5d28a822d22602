package dev.sheaf.cli;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;

/**
 * The size of a picture, and the way a region of the content lands in it.
 *
 * @param width a whole number, which may be too large for any picture
 * @param centred whether the region is centred, and so may leave bars beside it that must stay empty
 */
record Framing(double width, double height, double scale, ViewOptions.Region region, boolean centred) {
    void applyTo(Canvas canvas) {
        if (centred) {
            canvas.translate(bar(width, region.width()), bar(height, region.height()));
            canvas.clipRect(0, 0, region.width() * scale, region.height() * scale, ClipMode.HARD_INTERSECT);
        }
        canvas.scale(scale);
        canvas.translate(-region.x(), -region.y());
    }

    /** A bar of whole pixels keeps the content on the pixel grid. */
    private double bar(double picture, double content) {
        return Math.floor(Math.max(0, picture - content * scale) / 2);
    }
}
