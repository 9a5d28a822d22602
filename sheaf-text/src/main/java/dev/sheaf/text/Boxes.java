package dev.sheaf.text;

import dev.sheaf.Rect;

/** Joins the rectangles of neighbouring glyphs. */
final class Boxes {
    /** Edges that are sums of the same advances differ by less than this share of a box's height. */
    private static final double ROUNDING = 1e-6;

    private Boxes() {}

    /** Tells whether two boxes of one line have no gap between them. */
    static boolean touch(Rect one, Rect other) {
        return Math.max(one.left(), other.left()) - Math.min(one.right(), other.right()) <= ROUNDING * one.height();
    }

    static Rect union(Rect one, Rect other) {
        double left = Math.min(one.left(), other.left());
        double top = Math.min(one.top(), other.top());
        return Rect.of(
                left, top, Math.max(one.right(), other.right()) - left, Math.max(one.bottom(), other.bottom()) - top);
    }
}
