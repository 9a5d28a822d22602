package dev.sheaf.scene;

import org.jspecify.annotations.Nullable;

/** A node on a {@link Visitor}'s path: what it passes on to its children, and how far through them the walk is. It is reused. */
final class Visit {
    @Nullable
    Node node;

    /** From the node's coordinates to pixels. */
    final Affine matrix = new Affine();

    int tint;
    int globalZ;

    @Nullable
    ClipLink clip;

    /** The pixels that the view and the clips leave. */
    final Bounds area = new Bounds();

    int block;
    int step;
    boolean emitted;

    // For a node that repeats: the transform of the copy at its origin; the copy being visited; and the range of them.
    final Affine unrepeated = new Affine();
    double periodX;
    double periodY;
    int column;
    int row;
    double firstColumn;
    double firstRow;
    int columns;
    int rows;

    /** Starts on a node, or on the next copy of one. */
    void restart() {
        block = 0;
        step = 0;
        emitted = false;
    }

    /** Chooses the copies of some content that touch a box, both in the node's coordinates, and starts on the first. */
    boolean repeat(ParallaxNode parallax, Bounds content, Bounds visible) {
        periodX = parallax.periodX();
        periodY = parallax.periodY();
        unrepeated.set(matrix);
        columns = copies(periodX, visible.left - content.right, visible.right - content.left);
        rows = copies(periodY, visible.top - content.bottom, visible.bottom - content.top);
        firstColumn = first(periodX, visible.left - content.right, visible.right - content.left, columns);
        firstRow = first(periodY, visible.top - content.bottom, visible.bottom - content.top, rows);
        column = -1;
        row = 0;
        return nextCopy();
    }

    /** Moves on to the next copy, and tells whether there is one. */
    boolean nextCopy() {
        if (++column >= columns) {
            column = 0;
            row++;
        }
        if (columns == 0 || row >= rows) {
            return false;
        }
        matrix.set(unrepeated).translate((firstColumn + column) * periodX, (firstRow + row) * periodY);
        restart();
        return true;
    }

    /** Counts the multiples of a period between two shifts. */
    private static int copies(double period, double least, double most) {
        return period == 0
                ? 1
                : (int) Math.max(
                        0,
                        Math.min(ParallaxNode.MAX_COPIES, Math.floor(most / period) - Math.ceil(least / period) + 1));
    }

    private static double first(double period, double least, double most, int copies) {
        if (period == 0) {
            return 0;
        }
        return copies < ParallaxNode.MAX_COPIES
                ? Math.ceil(least / period)
                : Math.ceil((least + most) / 2 / period - copies / 2.0);
    }
}
