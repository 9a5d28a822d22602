package dev.sheaf.scene.tile;

/** A box that starts out holding nothing, and only grows. */
class Extent {
    double left = Double.POSITIVE_INFINITY;
    double top = Double.POSITIVE_INFINITY;
    double right = Double.NEGATIVE_INFINITY;
    double bottom = Double.NEGATIVE_INFINITY;

    /** Makes room for a box, and tells whether that needed any. */
    final boolean include(double otherLeft, double otherTop, double otherRight, double otherBottom) {
        boolean grows = otherLeft < left || otherTop < top || otherRight > right || otherBottom > bottom;
        left = Math.min(left, otherLeft);
        top = Math.min(top, otherTop);
        right = Math.max(right, otherRight);
        bottom = Math.max(bottom, otherBottom);
        return grows;
    }
}
