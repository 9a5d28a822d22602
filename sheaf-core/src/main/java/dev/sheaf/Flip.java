package dev.sheaf;

import dev.sheaf.internal.recording.Quad;

/**
 * The eight ways to lay an image on a rectangle. A diagonal flip swaps the image's x and y axes, and is applied before
 * the horizontal and vertical ones.
 */
public enum Flip {
    NONE(0),
    HORIZONTAL(Quad.FLIP_X),
    VERTICAL(Quad.FLIP_Y),
    /** Half a turn. */
    HORIZONTAL_VERTICAL(Quad.FLIP_X | Quad.FLIP_Y),
    DIAGONAL(Quad.TRANSPOSE),
    /** A quarter turn clockwise. */
    DIAGONAL_HORIZONTAL(Quad.TRANSPOSE | Quad.FLIP_X),
    /** A quarter turn anticlockwise. */
    DIAGONAL_VERTICAL(Quad.TRANSPOSE | Quad.FLIP_Y),
    DIAGONAL_HORIZONTAL_VERTICAL(Quad.TRANSPOSE | Quad.FLIP_X | Quad.FLIP_Y);

    private static final Flip[] ALL = values();

    final int flags;

    Flip(int flags) {
        this.flags = flags;
    }

    /** Returns the flip that combines these three. */
    public static Flip of(boolean horizontal, boolean vertical, boolean diagonal) {
        return ALL[(horizontal ? 1 : 0) | (vertical ? 2 : 0) | (diagonal ? 4 : 0)];
    }

    /** Tells whether this flip mirrors left and right. */
    public boolean isHorizontal() {
        return (flags & Quad.FLIP_X) != 0;
    }

    /** Tells whether this flip mirrors top and bottom. */
    public boolean isVertical() {
        return (flags & Quad.FLIP_Y) != 0;
    }

    /** Tells whether this flip swaps the image's axes. */
    public boolean isDiagonal() {
        return (flags & Quad.TRANSPOSE) != 0;
    }
}
