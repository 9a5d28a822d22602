package dev.sheaf.scene.tile;

import java.util.function.IntBinaryOperator;

/**
 * Where the cells of a layer lie, and the order in which they are drawn. Immutable.
 *
 * <p>A cell's position is the bottom left corner of the box around it, which is where its tile stands. Cells whose
 * boxes share a bottom edge form a <em>line</em>. Line 0 touches y = 0 from below, and lines are drawn from the top
 * down unless a {@link RenderOrder} says otherwise.
 */
public final class TileGrid {
    private static final Numbering ROWS = new Numbering((column, row) -> row, (column, row) -> column);
    private static final Numbering DIAGONALS = new Numbering(Integer::sum, (column, row) -> (column - row) >> 1);

    /** The line that a column and a row lie on, and their slot along it. */
    private record Numbering(IntBinaryOperator line, IntBinaryOperator slot) {}

    /** The distance between slots and between lines, and the position of slot 0 on lines 0 and 1. */
    private record Lattice(double pitch, double leading, double evenLeft, double oddLeft, double bottom) {}

    private final Numbering numbering;
    private final Lattice lattice;
    private final RenderOrder order;

    private TileGrid(Numbering numbering, Lattice lattice, RenderOrder order) {
        this.numbering = numbering;
        this.lattice = lattice;
        this.order = order;
    }

    /** Returns a grid of rectangles that is drawn left to right and top to bottom. */
    public static TileGrid orthogonal(int cellWidth, int cellHeight) {
        return orthogonal(cellWidth, cellHeight, RenderOrder.RIGHT_DOWN);
    }

    /** Returns a grid of rectangles that is drawn in the given order. */
    public static TileGrid orthogonal(int cellWidth, int cellHeight, RenderOrder order) {
        checkSize(cellWidth, cellHeight);
        return new TileGrid(ROWS, new Lattice(cellWidth, cellHeight, 0, 0, cellHeight), order);
    }

    /** Returns a grid of diamonds in which the column grows down to the right, and the row down to the left. */
    public static TileGrid isometric(int cellWidth, int cellHeight) {
        checkSize(cellWidth, cellHeight);
        Lattice lattice = new Lattice(cellWidth, cellHeight / 2.0, 0, cellWidth / 2.0, cellHeight);
        return new TileGrid(DIAGONALS, lattice, RenderOrder.RIGHT_DOWN);
    }

    /** Returns a grid of diamonds in zigzag rows or columns, so that a rectangle of cells fills a rectangle. */
    public static TileGrid staggered(int cellWidth, int cellHeight, Stagger stagger) {
        return hexagonal(cellWidth, cellHeight, 0, stagger);
    }

    /**
     * Returns a grid of hexagons.
     *
     * @param side the length of the two edges of a hexagon that are parallel to an axis
     */
    public static TileGrid hexagonal(int cellWidth, int cellHeight, int side, Stagger stagger) {
        checkSize(cellWidth, cellHeight);
        if (side < 0) {
            throw new IllegalArgumentException("A hexagon's side cannot be negative, but it is " + side);
        }
        boolean columns = stagger.movesColumns();
        double pitch = columns ? (double) cellWidth + side : cellWidth;
        double leading = (columns ? cellHeight : (double) cellHeight + side) / 2;
        double evenLeft = stagger.moves(0) ? pitch / 2 : 0;
        Numbering numbering = columns
                ? new Numbering(
                        (column, row) -> 2 * row + (stagger.moves(column) ? 1 : 0), (column, row) -> column >> 1)
                : ROWS;
        Lattice lattice = new Lattice(pitch, leading, evenLeft, pitch / 2 - evenLeft, cellHeight);
        return new TileGrid(numbering, lattice, RenderOrder.RIGHT_DOWN);
    }

    /**
     * Returns this grid with its lines moved. Moving even and odd lines by different amounts reproduces an editor that
     * rounds half a cell to whole pixels.
     */
    public TileGrid shifted(double evenLinesX, double oddLinesX, double y) {
        if (!Double.isFinite(evenLinesX + oddLinesX + y)) {
            throw new IllegalArgumentException(
                    "A shift must be finite, but it is " + evenLinesX + ", " + oddLinesX + ", " + y);
        }
        Lattice moved = new Lattice(
                lattice.pitch,
                lattice.leading,
                lattice.evenLeft + evenLinesX,
                lattice.oddLeft + oddLinesX,
                lattice.bottom + y);
        return new TileGrid(numbering, moved, order);
    }

    /** Returns the left edge of the box around a cell. */
    public double left(int column, int row) {
        return lineLeft(line(column, row)) + slot(column, row) * lattice.pitch;
    }

    /** Returns the bottom edge of the box around a cell. */
    public double bottom(int column, int row) {
        return lineBottom(line(column, row));
    }

    int line(int column, int row) {
        return numbering.line.applyAsInt(column, row);
    }

    int slot(int column, int row) {
        return numbering.slot.applyAsInt(column, row);
    }

    double lineLeft(int line) {
        return (line & 1) == 0 ? lattice.evenLeft : lattice.oddLeft;
    }

    double lineBottom(int line) {
        return lattice.bottom + line * lattice.leading;
    }

    /** The inverse of {@link #lineBottom}, with the fraction kept. */
    double lineAt(double bottom) {
        return (bottom - lattice.bottom) / lattice.leading;
    }

    double pitch() {
        return lattice.pitch;
    }

    RenderOrder order() {
        return order;
    }

    private static void checkSize(int cellWidth, int cellHeight) {
        if (cellWidth < 1 || cellHeight < 1) {
            throw new IllegalArgumentException(
                    "A cell must be at least 1 x 1, but it is " + cellWidth + " x " + cellHeight);
        }
    }
}
