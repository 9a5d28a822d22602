package dev.sheaf.scene.particle;

import dev.sheaf.Rect;

/** A box that grows to hold what it is given. It starts out empty. */
final class Extent {
    double left;
    double top;
    double right;
    double bottom;

    Extent() {
        clear();
    }

    void clear() {
        left = Double.POSITIVE_INFINITY;
        top = Double.POSITIVE_INFINITY;
        right = Double.NEGATIVE_INFINITY;
        bottom = Double.NEGATIVE_INFINITY;
    }

    void add(double left, double top, double right, double bottom) {
        this.left = Math.min(this.left, left);
        this.top = Math.min(this.top, top);
        this.right = Math.max(this.right, right);
        this.bottom = Math.max(this.bottom, bottom);
    }

    void add(Extent other) {
        add(other.left, other.top, other.right, other.bottom);
    }

    void addAround(double x, double y, double reachX, double reachY) {
        add(x - reachX, y - reachY, x + reachX, y + reachY);
    }

    /** Adds a box as a pose places it, and a margin around that. */
    void add(Extent local, Pose pose, double margin) {
        double x = (local.left + local.right) / 2;
        double y = (local.top + local.bottom) / 2;
        double halfWidth = local.right - x;
        double halfHeight = local.bottom - y;
        addAround(
                pose.x + pose.alongX(x, y),
                pose.y + pose.alongY(x, y),
                Math.abs(pose.a) * halfWidth + Math.abs(pose.c) * halfHeight + margin,
                Math.abs(pose.b) * halfWidth + Math.abs(pose.d) * halfHeight + margin);
    }

    /** Returns the distance from the origin to the furthest corner. */
    double radius() {
        return Math.hypot(Math.max(-left, right), Math.max(-top, bottom));
    }

    Rect toRect() {
        return left <= right ? Rect.of(left, top, right - left, bottom - top) : Rect.of(0, 0, 0, 0);
    }
}
