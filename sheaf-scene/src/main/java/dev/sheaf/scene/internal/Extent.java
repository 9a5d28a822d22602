package dev.sheaf.scene.internal;

import dev.sheaf.Rect;

/** A box that grows to hold what it is given. It starts out empty. */
public class Extent {
    public double left = Double.POSITIVE_INFINITY;
    public double top = Double.POSITIVE_INFINITY;
    public double right = Double.NEGATIVE_INFINITY;
    public double bottom = Double.NEGATIVE_INFINITY;

    public Extent() {}

    public final void clear() {
        left = Double.POSITIVE_INFINITY;
        top = Double.POSITIVE_INFINITY;
        right = Double.NEGATIVE_INFINITY;
        bottom = Double.NEGATIVE_INFINITY;
    }

    /** Makes room for a box, and tells whether that needed any. */
    public final boolean add(double left, double top, double right, double bottom) {
        boolean grows = left < this.left || top < this.top || right > this.right || bottom > this.bottom;
        this.left = Math.min(this.left, left);
        this.top = Math.min(this.top, top);
        this.right = Math.max(this.right, right);
        this.bottom = Math.max(this.bottom, bottom);
        return grows;
    }

    public final void add(Extent other) {
        add(other.left, other.top, other.right, other.bottom);
    }

    public final void addAround(double x, double y, double reachX, double reachY) {
        add(x - reachX, y - reachY, x + reachX, y + reachY);
    }

    /** Returns the distance from the origin to the furthest corner. */
    public final double radius() {
        return Math.hypot(Math.max(-left, right), Math.max(-top, bottom));
    }

    public final Rect toRect() {
        return left <= right ? Rect.of(left, top, right - left, bottom - top) : Rect.of(0, 0, 0, 0);
    }
}
