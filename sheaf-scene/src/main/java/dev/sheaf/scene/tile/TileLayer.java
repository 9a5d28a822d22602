package dev.sheaf.scene.tile;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.Sampling;
import dev.sheaf.scene.internal.Extent;
import dev.sheaf.scene.internal.Placement;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A grid of tiles with no fixed size. Its memory follows the cells that are filled, however far apart they lie.
 *
 * <p>The tiles around the view stay on the GPU. A draw takes time for blocks of 2,048 cells and not for tiles, and uploads
 * only blocks that come into view, cells that were changed and tiles whose animation has moved on.
 *
 * <pre>{@code
 * TileLayer ground = new TileLayer(TileGrid.isometric(64, 32));
 * Cell grass = Cell.of(Tile.of(sheet.region(0, 0, 64, 32)));
 * ground.set(3, -7, grass);
 * scene.add(new TileMapNode(ground));
 * }</pre>
 *
 * <p>One thread at a time may draw or change a layer. Any number may {@link #get} cells while none changes it.
 */
public final class TileLayer {
    /** The greatest distance of a column or a row from 0. */
    public static final int MAX_COORDINATE = 1 << 28;

    private static final Rect EVERYWHERE = new Rect(-1e100, -1e100, 2e100, 2e100);

    /** Takes the cells that are filled. */
    @FunctionalInterface
    public interface Visitor {
        /** Takes one cell. */
        void visit(int column, int row, Cell cell);
    }

    private final TileGrid grid;
    private final CellStore cells = new CellStore();
    private final Reach reach = new Reach();
    private final Animations animations = new Animations();
    private final Patches patches;
    private final Sight sight;
    private final Placement placement = new Placement();
    private final Set<Runnable> watchers = Collections.newSetFromMap(new WeakHashMap<>());

    /** Holds the bottom left corner of every cell that was ever filled. */
    private final Extent corners = new Extent();

    private @Nullable Rect bounds = new Rect(0, 0, 0, 0);
    private boolean retained = true;
    private boolean suitsLists = true;

    /** Creates an empty layer. */
    public TileLayer(TileGrid grid) {
        this.grid = grid;
        patches = new Patches(grid, cells, reach);
        sight = new Sight(grid, reach);
    }

    /** Returns where the cells lie. */
    public TileGrid grid() {
        return grid;
    }

    /** Returns what a cell holds, or null if it is empty. */
    public @Nullable Cell get(int column, int row) {
        return inRange(column, row) ? cells.get(grid.line(column, row), grid.slot(column, row)) : null;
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
        int line = grid.line(column, row);
        int slot = grid.slot(column, row);
        Cell old = cells.get(line, slot);
        if (Objects.equals(cell, old)) {
            return;
        }
        cells.set(line, slot, cell);
        patches.changed(line, slot);
        if (cell != null) {
            admit(cell, grid.slotLeft(line, slot), grid.lineBottom(line));
        }
        if (old != null) {
            animations.remove(old);
        }
    }

    /** Returns a box that holds all that the layer draws at any time. It does not shrink when cells are emptied. */
    public Rect bounds() {
        if (bounds == null) {
            double left = corners.left + reach.left;
            double top = corners.top + reach.top;
            bounds = new Rect(left, top, corners.right + reach.right - left, corners.bottom + reach.bottom - top);
        }
        return bounds;
    }

    /** Returns the earliest {@linkplain TileAnimation#nextChange next change} of its tiles. */
    public double nextChange(double seconds) {
        return animations.nextChange(seconds);
    }

    /**
     * Has a listener told whenever the {@linkplain #bounds() bounds} grow or a new animation appears. The layer holds it
     * weakly, so that a layer that lives long does not keep what once showed it.
     */
    public void watch(Runnable listener) {
        watchers.add(listener);
    }

    /** Tells whether a point is in the picture that any tile shows at a time, its transparent parts included. */
    public boolean covers(double x, double y, double seconds) {
        boolean[] covered = {false};
        forEachNear(new Rect(x, y, 0, 0), (column, row, cell) -> {
            placement.set(
                    cell, cell.tile().animation().imageAt(seconds), grid.left(column, row), grid.bottom(column, row));
            covered[0] |= placement.contains(cell, x, y);
        });
        return covered[0];
    }

    /** Visits every filled cell in the order of drawing. The visitor may change cells. */
    public void forEach(Visitor visitor) {
        forEachNear(EVERYWHERE, visitor);
    }

    /** Visits the filled cells whose tiles may reach into an area, and a few around them, in the order of drawing. */
    public void forEachNear(Rect area, Visitor visitor) {
        Span lines = new Span();
        Span slots = new Span();
        grid.findLines(area.top(), area.bottom(), reach, lines);
        grid.findSlots(area.left(), area.right(), reach, slots);
        for (int line = cells.nextLine(lines.first); line <= lines.last; line = cells.nextLine(line + 1)) {
            int slot = cells.nextSlot(line, slots.first);
            for (; slot <= slots.last; slot = cells.nextSlot(line, slot + 1)) {
                Cell cell = cells.get(line, slot);
                if (cell != null) {
                    visitor.visit(grid.column(line, slot), grid.row(line, slot), cell);
                }
            }
        }
    }

    /** Draws the tiles as they look at a time, in the grid's order. */
    public void draw(Canvas canvas, double seconds, Paint paint) {
        draw(canvas, seconds, Color.WHITE, paint);
    }

    /** Draws the tiles with a {@linkplain Color colour} that multiplies the paint's. */
    public void draw(Canvas canvas, double seconds, int tint, Paint paint) {
        long millis = TileAnimation.millis(seconds);
        if (retained && suitsLists && paint.sampling() != Sampling.BICUBIC) {
            patches.draw(canvas, millis, tint, paint);
            return;
        }
        sight.findLines(canvas);
        for (int line = cells.nextLine(sight.lines.first); line <= sight.lines.last; line = cells.nextLine(line + 1)) {
            drawLine(canvas, line, millis, tint, paint);
        }
    }

    public boolean isRetained() {
        return retained;
    }

    /**
     * Says whether tiles are kept on the GPU, as they are at first. For a picture that is drawn once that gains nothing,
     * and only tiles that are drawn one by one spare the GPU what they hide.
     */
    public void setRetained(boolean retained) {
        this.retained = retained;
    }

    int patchCount() {
        return patches.count();
    }

    private void drawLine(Canvas canvas, int line, long millis, int tint, Paint paint) {
        sight.findSlots(canvas, line, line);
        Span slots = sight.slots;
        for (int slot = cells.nextSlot(line, slots.first); slot <= slots.last; slot = cells.nextSlot(line, slot + 1)) {
            Cell cell = cells.get(line, slot);
            if (cell != null) {
                ImageRegion image = cell.tile().animation().imageAtMillis(millis);
                placement.set(cell, image, grid.slotLeft(line, slot), grid.lineBottom(line));
                placement.draw(canvas, image, cell, tint, paint);
            }
        }
    }

    private void admit(Cell cell, double left, double bottom) {
        suitsLists &= cell.tile().animation().suitsLists();
        boolean reachesFurther = reach.add(cell);
        boolean liesFurther = corners.add(left, bottom, left, bottom);
        boolean animates = animations.add(cell);
        if (reachesFurther || liesFurther || animates) {
            bounds = null;
            watchers.forEach(Runnable::run);
        }
    }

    private static boolean inRange(int column, int row) {
        return Math.max(Math.abs((long) column), Math.abs((long) row)) <= MAX_COORDINATE;
    }
}
