package dev.sheaf.scene.tile;

/**
 * Where the cells of a layer lie, and the order in which they are drawn. Immutable.
 *
 * <p>A cell's position is the bottom left corner of the box around it, which is where its tile stands. Cells whose
 * boxes share a bottom edge form a <em>line</em>. Line 0 touches y = 0 from below, and lines are drawn from the top
 * down unless a {@link RenderOrder} says otherwise.
 */
public final class TileGrid {
    /** The distance between slots and between lines, and the position of slot 0 on lines 0 and 1. */
    private record Lattice(double pitch, double leading, double evenLeft, double oddLeft, double bottom) {}

    /**
     * A cell's box, and how its edges slant. Of two cells on neighbouring lines, a point is in the one from whose middle
     * it is nearer when distances are weighted by the normal of the edge between them.
     */
    private record Outline(int width, int height, double normalX, double normalY) {}

    private final Numbering numbering;
    private final Outline outline;
    private final Lattice lattice;
    private final RenderOrder order;

    private TileGrid(Numbering numbering, Outline outline, Lattice lattice, RenderOrder order) {
        this.numbering = numbering;
        this.outline = outline;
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
        return new TileGrid(
                Numbering.ROWS,
                new Outline(cellWidth, cellHeight, 0, 1),
                new Lattice(cellWidth, cellHeight, 0, 0, cellHeight),
                order);
    }

    /** Returns a grid of diamonds in which the column grows down to the right, and the row down to the left. */
    public static TileGrid isometric(int cellWidth, int cellHeight) {
        checkSize(cellWidth, cellHeight);
        Lattice lattice = new Lattice(cellWidth, cellHeight / 2.0, 0, cellWidth / 2.0, cellHeight);
        return new TileGrid(
                Numbering.DIAGONALS,
                new Outline(cellWidth, cellHeight, cellHeight, cellWidth),
                lattice,
                RenderOrder.RIGHT_DOWN);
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
        Numbering numbering = columns ? Numbering.zigzagRows(stagger) : Numbering.ROWS;
        Outline outline =
                new Outline(cellWidth, cellHeight, cellHeight - (columns ? 0 : side), cellWidth - (columns ? side : 0));
        Lattice lattice = new Lattice(pitch, leading, evenLeft, pitch / 2 - evenLeft, cellHeight);
        return new TileGrid(numbering, outline, lattice, RenderOrder.RIGHT_DOWN);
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
        return new TileGrid(numbering, outline, moved, order);
    }

    /** Returns the width of the box around a cell. */
    public int cellWidth() {
        return outline.width;
    }

    /** Returns the height of the box around a cell. */
    public int cellHeight() {
        return outline.height;
    }

    /** Returns the left edge of the box around a cell. */
    public double left(int column, int row) {
        return slotLeft(line(column, row), slot(column, row));
    }

    /** Returns the bottom edge of the box around a cell. */
    public double bottom(int column, int row) {
        return lineBottom(line(column, row));
    }

    /** Returns the column of the rectangle, diamond or hexagon that a point is in. An edge belongs to the lower cell. */
    public int columnAt(double x, double y) {
        int line = lineAt(x, y);
        return column(line, slotAt(line, x));
    }

    /** Returns the row of the cell that a point is in; see {@link #columnAt}. */
    public int rowAt(double x, double y) {
        int line = lineAt(x, y);
        return row(line, slotAt(line, x));
    }

    // From here on, lines and slots are numbered in the order of drawing.

    int line(int column, int row) {
        return numbering.line().applyAsInt(column, row) ^ order.lineMirror;
    }

    int slot(int column, int row) {
        return numbering.slot().applyAsInt(column, row) ^ order.slotMirror;
    }

    int column(int line, int slot) {
        return numbering.column().applyAsInt(line ^ order.lineMirror, slot ^ order.slotMirror);
    }

    int row(int line, int slot) {
        return numbering.row().applyAsInt(line ^ order.lineMirror, slot ^ order.slotMirror);
    }

    double slotLeft(int line, int slot) {
        return lineLeft(line) + (slot ^ order.slotMirror) * lattice.pitch;
    }

    double lineBottom(int line) {
        return lattice.bottom + (line ^ order.lineMirror) * lattice.leading;
    }

    /** Finds the lines whose tiles can show between two heights. */
    void findLines(double top, double bottom, Reach reach, Span lines) {
        lines.set(
                (top - reach.bottom - lattice.bottom) / lattice.leading,
                (bottom - reach.top - lattice.bottom) / lattice.leading,
                order.lineMirror);
    }

    /** Finds the slots whose tiles can show between two sides, on any line. */
    void findSlots(double left, double right, Reach reach, Span slots) {
        slots.set(
                (left - reach.right - Math.max(lattice.evenLeft, lattice.oddLeft)) / lattice.pitch,
                (right - reach.left - Math.min(lattice.evenLeft, lattice.oddLeft)) / lattice.pitch,
                order.slotMirror);
    }

    /** Returns by how many slots two tiles on different lines can be apart, and still overlap. */
    double slotsOverlapped(Reach reach) {
        double width = reach.right - reach.left + Math.abs(lattice.oddLeft - lattice.evenLeft);
        return reach.bottom - reach.top > lattice.leading ? Math.ceil(width / lattice.pitch) - 1 : 0;
    }

    private double lineLeft(int line) {
        return ((line ^ order.lineMirror) & 1) == 0 ? lattice.evenLeft : lattice.oddLeft;
    }

    private int lineAt(double x, double y) {
        int above = whole((y + outline.height / 2.0 - lattice.bottom) / lattice.leading);
        int upper = above ^ order.lineMirror;
        int lower = (above + 1) ^ order.lineMirror;
        return distance(upper, x, y) < distance(lower, x, y) ? upper : lower;
    }

    private int slotAt(int line, double x) {
        return whole((x - outline.width / 2.0 - lineLeft(line)) / lattice.pitch + 0.5) ^ order.slotMirror;
    }

    private double distance(int line, double x, double y) {
        double dx = x - slotLeft(line, slotAt(line, x)) - outline.width / 2.0;
        double dy = y - lineBottom(line) + outline.height / 2.0;
        return Math.abs(dx) * outline.normalX + Math.abs(dy) * outline.normalY;
    }

    /** Rounds down. What is far outside every layer stays outside, with no overflow on the way to a column. */
    private static int whole(double value) {
        double limit = 3.0 * TileLayer.MAX_COORDINATE;
        return (int) Math.max(-limit, Math.min(limit, Math.floor(value)));
    }

    private static void checkSize(int cellWidth, int cellHeight) {
        if (cellWidth < 1 || cellHeight < 1) {
            throw new IllegalArgumentException(
                    "A cell must be at least 1 x 1, but it is " + cellWidth + " x " + cellHeight);
        }
    }
}
