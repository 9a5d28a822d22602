package dev.sheaf.scene;

import dev.sheaf.QuadList;
import dev.sheaf.Rect;

/** A reusable box, in which a {@link ContentNode} says where it may draw. It starts out empty. */
public final class Bounds {
    private static final double FAR = Double.POSITIVE_INFINITY;

    double left = FAR;
    double top = FAR;
    double right = -FAR;
    double bottom = -FAR;

    Bounds() {}

    /** Grows to hold a box. One with a side that is NaN, or that is turned inside out, adds nothing. */
    public void include(double left, double top, double right, double bottom) {
        if (left <= right && top <= bottom) {
            this.left = left < this.left ? left : this.left;
            this.top = top < this.top ? top : this.top;
            this.right = right > this.right ? right : this.right;
            this.bottom = bottom > this.bottom ? bottom : this.bottom;
        }
    }

    public void include(Rect rect) {
        include(rect.left(), rect.top(), rect.right(), rect.bottom());
    }

    /** Becomes unlimited, for content that must never be culled. */
    public void includeEverything() {
        include(-FAR, -FAR, FAR, FAR);
    }

    Bounds clear() {
        left = FAR;
        top = FAR;
        right = -FAR;
        bottom = -FAR;
        return this;
    }

    Bounds set(Bounds other) {
        clear().include(other);
        return this;
    }

    void include(QuadList list) {
        if (list.right() > list.left()) {
            include(list.left(), list.top(), list.right(), list.bottom());
        }
    }

    void include(Bounds other) {
        include(other.left, other.top, other.right, other.bottom);
    }

    /** Grows to hold another box, which is not this one, once that is transformed. */
    void include(Bounds other, Affine matrix) {
        if (other.isEmpty()) {
            return;
        }
        if (other.isUnlimited()) {
            includeEverything();
            return;
        }
        // From the corners and not the centre, which would lose the near side of a vast box to rounding.
        double x0 = matrix.mapX(matrix.a < 0 ? other.right : other.left, matrix.c < 0 ? other.bottom : other.top);
        double x1 = matrix.mapX(matrix.a < 0 ? other.left : other.right, matrix.c < 0 ? other.top : other.bottom);
        double y0 = matrix.mapY(matrix.b < 0 ? other.right : other.left, matrix.d < 0 ? other.bottom : other.top);
        double y1 = matrix.mapY(matrix.b < 0 ? other.left : other.right, matrix.d < 0 ? other.top : other.bottom);
        include(x0, y0, x1, y1);
    }

    void intersect(Rect rect) {
        intersect(rect.left(), rect.top(), rect.right(), rect.bottom());
    }

    void intersect(double left, double top, double right, double bottom) {
        this.left = Math.max(this.left, left);
        this.top = Math.max(this.top, top);
        this.right = Math.min(this.right, right);
        this.bottom = Math.min(this.bottom, bottom);
        if (isEmpty()) {
            clear();
        }
    }

    void grow(double distance) {
        if (distance == FAR) {
            includeEverything();
        } else if (!isEmpty()) {
            include(left - distance, top - distance, right + distance, bottom + distance);
        }
    }

    boolean isEmpty() {
        return !(left <= right && top <= bottom);
    }

    boolean isUnlimited() {
        return !isEmpty() && !Double.isFinite(right - left + (bottom - top));
    }

    boolean overlaps(Bounds other) {
        return left <= other.right
                && right >= other.left
                && top <= other.bottom
                && bottom >= other.top
                && !isEmpty()
                && !other.isEmpty();
    }

    boolean contains(double x, double y) {
        return x >= left && x < right && y >= top && y < bottom;
    }

    /** Returns the box, with sides that have no limit brought within the range of a {@link Rect}. */
    Rect toRect() {
        double most = Double.MAX_VALUE / 2;
        double x = Math.max(left, -most);
        double y = Math.max(top, -most);
        return isEmpty() ? Rect.of(0, 0, 0, 0) : Rect.of(x, y, Math.min(right, most) - x, Math.min(bottom, most) - y);
    }
}
