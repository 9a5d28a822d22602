package dev.sheaf.internal.pixels;

import org.jspecify.annotations.Nullable;

/** A reusable rectangle of whole pixels. The right and bottom sides are exclusive. */
public final class Area {
    public int left;
    public int top;
    public int right;
    public int bottom;

    public void set(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    public void set(Area other) {
        set(other.left, other.top, other.right, other.bottom);
    }

    public void clear() {
        set(0, 0, 0, 0);
    }

    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }

    public boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    public boolean overlaps(Area other) {
        return left < other.right && top < other.bottom && right > other.left && bottom > other.top;
    }

    /** Grows to hold another area, which is not empty. */
    public void include(Area other) {
        if (isEmpty()) {
            set(other);
        } else {
            set(
                    Math.min(left, other.left),
                    Math.min(top, other.top),
                    Math.max(right, other.right),
                    Math.max(bottom, other.bottom));
        }
    }

    public void intersect(Area other) {
        set(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    public void translate(int x, int y) {
        set(left + x, top + y, right + x, bottom + y);
    }

    public long pixels() {
        return (long) width() * height();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Area area
                && left == area.left
                && top == area.top
                && right == area.right
                && bottom == area.bottom;
    }

    @Override
    public int hashCode() {
        return ((left * 8191 + top) * 8191 + right) * 8191 + bottom;
    }
}
