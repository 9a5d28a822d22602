package dev.sheaf.internal.plan;

import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.recording.Box;
import java.util.stream.Stream;

/**
 * Rectangles that do not overlap, built from spans of pixels, row by row from the top. A span that the row above has too
 * lengthens that one's piece. There is a cap on their number, past which the last piece takes all that is left.
 */
final class Pieces {
    static final int MAX = 64;

    private static final int OPEN = Integer.MAX_VALUE;

    private final Area[] pieces = Stream.generate(Area::new).limit(MAX).toArray(Area[]::new);
    private int count;

    /** As bits: the pieces that reached the row above, and those of them, or new ones, that this row has. */
    private long above;

    private long continued;
    private int top;

    /** The bounds of the spans from the row at which the cap was met. */
    private final Area rest = new Area();

    private boolean capped;

    int count() {
        return count;
    }

    Area get(int index) {
        return pieces[index];
    }

    long pixels() {
        long pixels = 0;
        for (int i = 0; i < count; i++) {
            pixels += pieces[i].pixels();
        }
        return pixels;
    }

    /** Finds the bounds of the pieces, and returns the box that it was given. */
    Box readBounds(Box bounds) {
        bounds.clearPoints();
        for (int i = 0; i < count; i++) {
            bounds.include(pieces[i].left, pieces[i].top);
            bounds.include(pieces[i].right, pieces[i].bottom);
        }
        return bounds;
    }

    /** Replaces the pieces with their bounds. */
    void join() {
        for (; count > 1; count--) {
            pieces[0].include(pieces[count - 1]);
        }
    }

    void clear() {
        count = 0;
        above = 0;
        continued = 0;
        capped = false;
    }

    /** Starts a row, which reaches down to the next. */
    void startRow(int newTop) {
        close(above & ~continued, top);
        above = continued;
        continued = 0;
        top = newTop;
        if (capped && rest.bottom == OPEN) {
            rest.bottom = newTop;
        }
    }

    void addSpan(int left, int right) {
        if (capped) {
            rest.set(Math.min(rest.left, left), rest.top, Math.max(rest.right, right), OPEN);
            return;
        }
        for (long bits = above; bits != 0; bits &= bits - 1) {
            Area piece = pieces[Long.numberOfTrailingZeros(bits)];
            if (piece.left == left && piece.right == right) {
                continued |= Long.lowestOneBit(bits);
                return;
            }
        }
        if (count < MAX - 1) {
            continued |= 1L << count;
            pieces[count++].set(left, top, right, OPEN);
        } else {
            cap(left, right);
        }
    }

    void finish(int bottom) {
        startRow(bottom);
        close(above, bottom);
        if (capped) {
            pieces[count++].set(rest);
        }
    }

    /** Ends every piece above this row, and gives the row's spans so far to the rest. */
    private void cap(int left, int right) {
        capped = true;
        rest.set(continued == 0 ? left : Integer.MAX_VALUE, top, right, OPEN);
        for (long bits = continued; bits != 0; bits &= bits - 1) {
            rest.left = Math.min(rest.left, pieces[Long.numberOfTrailingZeros(bits)].left);
        }
        close(above, top);
        count -= Long.bitCount(continued & ~above);
        above = 0;
        continued = 0;
    }

    private void close(long which, int bottom) {
        for (long bits = which; bits != 0; bits &= bits - 1) {
            pieces[Long.numberOfTrailingZeros(bits)].bottom = bottom;
        }
    }
}
