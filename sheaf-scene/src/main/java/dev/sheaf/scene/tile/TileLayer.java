package dev.sheaf.scene.tile;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Paint;
import org.jspecify.annotations.Nullable;

/**
 * A grid of tiles with no fixed size. Its memory follows the cells that are filled, however far apart they lie, and a
 * draw visits only the cells that can show and allocates nothing.
 *
 * <pre>{@code
 * TileLayer ground = new TileLayer(TileGrid.isometric(64, 32));
 * Cell grass = Cell.of(Tile.of(sheet.region(0, 0, 64, 32)));
 * ground.set(3, -7, grass);
 * ground.draw(canvas, seconds, Paint.DEFAULT);
 * }</pre>
 *
 * <p>Any number of threads may draw a layer while none changes it.
 */
public final class TileLayer {
    /** The greatest distance of a column or a row from 0. */
    public static final int MAX_COORDINATE = 1 << 28;

    /** Beyond any line or slot, with room to step past it. */
    private static final int OUTSIDE = 1 << 30;

    private final TileGrid grid;
    /** Bands of 16 lines from the top down, each with its chunks from left to right. None is empty. */
    private final SparseArray<SparseArray<Chunk>> bands = new SparseArray<>();

    private final Reach reach = new Reach();

    /** Creates an empty layer. */
    public TileLayer(TileGrid grid) {
        this.grid = grid;
    }

    /** Returns where the cells lie. */
    public TileGrid grid() {
        return grid;
    }

    /** Returns what a cell holds, or null if it is empty. */
    public @Nullable Cell get(int column, int row) {
        if (!inRange(column, row)) {
            return null;
        }
        int line = grid.line(column, row);
        int slot = grid.slot(column, row);
        SparseArray<Chunk> band = bands.get(line >> Chunk.SHIFT);
        Chunk chunk = band == null ? null : band.get(slot >> Chunk.SHIFT);
        return chunk == null ? null : chunk.get(line, slot);
    }

    /**
     * Fills a cell, or empties it when given null.
     *
     * @throws IllegalArgumentException if the column or the row is beyond {@link #MAX_COORDINATE}
     */
    public void set(int column, int row, @Nullable Cell cell) {
        if (!inRange(column, row)) {
            throw new IllegalArgumentException(
                    "Cell " + column + ", " + row + " is more than " + MAX_COORDINATE + " cells from the origin");
        }
        if (cell != null) {
            reach.include(cell);
        } else if (get(column, row) == null) {
            return;
        }
        store(grid.line(column, row), grid.slot(column, row), cell);
    }

    /** Draws the tiles as they look at a time, in the grid's order. */
    public void draw(Canvas canvas, double seconds, Paint paint) {
        boolean culling = canvas.isCulling();
        int first = culling ? ceil(grid.lineAt(canvas.visibleTop() - reach.bottom)) : -OUTSIDE;
        int last = culling ? floor(grid.lineAt(canvas.visibleBottom() - reach.top)) : OUTSIDE;
        int step = grid.order().lineStep;
        int from = bands.ceilingIndex(first >> Chunk.SHIFT);
        int to = bands.ceilingIndex((last >> Chunk.SHIFT) + 1) - 1;
        for (int index = step > 0 ? from : to; index >= from && index <= to; index += step) {
            int start = bands.keyAt(index) << Chunk.SHIFT;
            int top = Math.max(first, start);
            int bottom = Math.min(last, start + Chunk.MASK);
            for (int line = step > 0 ? top : bottom; line >= top && line <= bottom; line += step) {
                drawLine(canvas, bands.valueAt(index), line, seconds, paint);
            }
        }
    }

    private void drawLine(Canvas canvas, SparseArray<Chunk> band, int line, double seconds, Paint paint) {
        double x = grid.lineLeft(line);
        double y = grid.lineBottom(line);
        double pitch = grid.pitch();
        boolean culling = canvas.isCulling();
        int first = culling
                ? ceil((canvas.visibleLeft(y + reach.top, y + reach.bottom) - reach.right - x) / pitch)
                : -OUTSIDE;
        int last = culling
                ? floor((canvas.visibleRight(y + reach.top, y + reach.bottom) - reach.left - x) / pitch)
                : OUTSIDE;
        int step = grid.order().slotStep;
        int from = band.ceilingIndex(first >> Chunk.SHIFT);
        int to = band.ceilingIndex((last >> Chunk.SHIFT) + 1) - 1;
        for (int index = step > 0 ? from : to; index >= from && index <= to; index += step) {
            Chunk chunk = band.valueAt(index);
            int start = band.keyAt(index) << Chunk.SHIFT;
            int left = Math.max(first, start);
            int right = Math.min(last, start + Chunk.MASK);
            for (int slot = step > 0 ? left : right; slot >= left && slot <= right; slot += step) {
                Cell cell = chunk.get(line, slot);
                if (cell != null) {
                    cell.draw(
                            canvas,
                            x + slot * pitch,
                            y,
                            cell.tile().width(),
                            cell.tile().height(),
                            seconds,
                            Color.WHITE,
                            paint);
                }
            }
        }
    }

    private void store(int line, int slot, @Nullable Cell cell) {
        SparseArray<Chunk> band = bands.get(line >> Chunk.SHIFT);
        if (band == null) {
            band = new SparseArray<>();
            bands.add(line >> Chunk.SHIFT, band);
        }
        Chunk chunk = band.get(slot >> Chunk.SHIFT);
        if (chunk == null) {
            chunk = new Chunk();
            band.add(slot >> Chunk.SHIFT, chunk);
        }
        chunk.set(line, slot, cell);
        if (chunk.isEmpty()) {
            band.remove(slot >> Chunk.SHIFT);
        }
        if (band.size() == 0) {
            bands.remove(line >> Chunk.SHIFT);
        }
    }

    private static boolean inRange(int column, int row) {
        return Math.max(Math.abs((long) column), Math.abs((long) row)) <= MAX_COORDINATE;
    }

    private static int floor(double value) {
        return (int) Math.max(-OUTSIDE, Math.min(OUTSIDE, Math.floor(value)));
    }

    private static int ceil(double value) {
        return -floor(-value);
    }
}
