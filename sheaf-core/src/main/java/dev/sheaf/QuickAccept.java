package dev.sheaf;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Occluders;

/**
 * Recognises, in a few float operations, the commonest draw: one whose centre is in view, under a state that is already
 * recorded. It may say no to anything, since the full test follows.
 */
final class QuickAccept {
    /** Adding this to a finite float never overflows. */
    private static final float HARMLESS = 1e30f;

    // From the sum of a record's two corners to its centre's offset from the middle of the box.
    private float a;
    private float b;
    private float c;
    private float d;
    private float tx;
    private float ty;

    private float halfWidth;
    private float halfHeight;

    /** Zero too if the state is rebased, which spares a caller with unchanged coordinates a test of its own. */
    private float halfWidthAsGiven;

    // The same box as the caller's coordinates have it, if they keep its axes and need no rebasing. Otherwise it is
    // empty.
    private float middleX;
    private float middleY;
    private float reachX;
    private float reachY;

    /** Half the perimeter of the smallest square that is an occluder. No rectangle with less has its area. */
    private float leastSides;

    private int state;

    /** Accepts centres in a box, given the linear part of a matrix and where it takes a record's origin. */
    void open(Matrix matrix, double originX, double originY, Box box, int stateRow, boolean rebased) {
        a = (float) (matrix.a / 2);
        b = (float) (matrix.b / 2);
        c = (float) (matrix.c / 2);
        d = (float) (matrix.d / 2);
        tx = (float) (originX - box.centreX());
        ty = (float) (originY - box.centreY());
        halfWidth = (float) (box.width() / 2);
        halfHeight = (float) (box.height() / 2);
        halfWidthAsGiven = rebased ? 0 : halfWidth;
        middleX = (float) (-tx / matrix.a);
        middleY = (float) (-ty / matrix.d);
        reachX = matrix.b == 0 && matrix.c == 0 ? (float) (halfWidthAsGiven / Math.abs(matrix.a)) : 0;
        reachY = (float) (halfHeight / Math.abs(matrix.d));
        double side = Math.sqrt(Occluders.MIN_AREA / Math.abs(matrix.determinant()));
        leastSides = (float) Math.min(1.999 * side, HARMLESS);
        state = stateRow;
    }

    void close() {
        halfWidth = 0;
        halfWidthAsGiven = 0;
        reachX = 0;
    }

    boolean isOpen() {
        return halfWidth != 0;
    }

    /** Returns the state's row, while open. */
    int state() {
        return state;
    }

    /** Tests corners as a record holds them. */
    boolean accepts(float x0, float y0, float x1, float y1, float rotation) {
        return isCentredWithin(halfWidth, x0, y0, x1, y1, rotation);
    }

    /** Tests corners as the caller gave them, and accepts only if a record can hold them as they are. */
    boolean acceptsAsGiven(float x0, float y0, float x1, float y1, float rotation) {
        return isCentredWithin(halfWidthAsGiven, x0, y0, x1, y1, rotation);
    }

    /** Tells whether a sprite's size and rotation are finite, and it is too small to be an occluder, while open. */
    boolean isSmall(float width, float height, float rotation) {
        return sides(width, height, rotation) < leastSides;
    }

    /** Tells whether they are finite, and it is at most about 4,096 pixels a side, while open. */
    boolean isModest(float width, float height, float rotation) {
        return sides(width, height, rotation) < 256 * leastSides;
    }

    /** Accepts such a sprite by one corner as the caller gave it, with half the instructions of the test of its centre. */
    boolean acceptsCorner(float x, float y) {
        return Math.abs(x - middleX) < reachX && Math.abs(y - middleY) < reachY;
    }

    private static float sides(float width, float height, float rotation) {
        return Math.abs(width) + Math.abs(height) + rotation * 0;
    }

    /** A number that is not finite, the rotation included, makes the sums NaN or infinite, and so gives false. */
    private boolean isCentredWithin(float reach, float x0, float y0, float x1, float y1, float rotation) {
        float x = x0 + x1 + rotation * 0;
        float y = y0 + y1;
        return Math.abs(a * x + c * y + tx) < reach && Math.abs(b * x + d * y + ty) < halfHeight;
    }
}
