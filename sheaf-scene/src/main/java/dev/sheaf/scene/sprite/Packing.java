package dev.sheaf.scene.sprite;

import dev.sheaf.Flip;
import dev.sheaf.ImageRegion;
import dev.sheaf.Point;
import dev.sheaf.Rect;

/** How a picture of some width and height lies on its page: the region, once flipped, is its trimmed part. */
record Packing(ImageRegion region, Flip flip, Rect trimmed, double width, double height) {
    /** A region holds its size in floats, so a fractional one may come back larger by this much. */
    private static final double ROUNDING = 1e-3;

    static Packing untrimmed(ImageRegion region, Flip flip) {
        Rect whole = upright(region, flip, 0, 0);
        return new Packing(region, flip, whole, whole.width(), whole.height());
    }

    static Packing trimmed(ImageRegion region, Flip flip, double x, double y, double width, double height) {
        Rect box = upright(region, flip, x, y);
        boolean fits = box.right() <= width + ROUNDING && box.bottom() <= height + ROUNDING;
        if (!(x >= 0 && y >= 0 && fits && Double.isFinite(width + height))) {
            throw new IllegalArgumentException("A trimmed part of %s x %s at (%s, %s) is not inside a frame of %s x %s"
                    .formatted(box.width(), box.height(), x, y, width, height));
        }
        return new Packing(region, flip, box, width, height);
    }

    /** Returns where a point of the picture lies, in pixels from the region's corner. */
    Point onRegion(double x, double y) {
        boolean diagonal = flip.isDiagonal();
        boolean both = flip == Flip.of(true, true, diagonal);
        double across = both || flip == Flip.of(true, false, diagonal) ? trimmed.right() - x : x - trimmed.x();
        double down = both || flip == Flip.of(false, true, diagonal) ? trimmed.bottom() - y : y - trimmed.y();
        return diagonal ? new Point(down, across) : new Point(across, down);
    }

    /** Returns the pixels that the same flip turns into a rectangle within the trimmed part. */
    ImageRegion part(double left, double top, double right, double bottom) {
        Point from = onRegion(left, top);
        Point to = onRegion(right, bottom);
        Rect box = Rect.of(region.x() + from.x(), region.y() + from.y(), to.x() - from.x(), to.y() - from.y());
        return region.image().region(box.left(), box.top(), Math.abs(box.width()), Math.abs(box.height()));
    }

    private static Rect upright(ImageRegion region, Flip flip, double x, double y) {
        return flip.isDiagonal()
                ? Rect.of(x, y, region.height(), region.width())
                : Rect.of(x, y, region.width(), region.height());
    }

    /** Returns how far in the region starts, when the untrimmed picture is stretched to a width. */
    double left(double stretched) {
        return trimmed.x() * (stretched / width);
    }

    double top(double stretched) {
        return trimmed.y() * (stretched / height);
    }

    /** Returns how wide the region then is. */
    double across(double stretched) {
        return trimmed.width() * (stretched / width);
    }

    double down(double stretched) {
        return trimmed.height() * (stretched / height);
    }
}
