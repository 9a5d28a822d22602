package dev.sheaf.assets.tiled;

import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.tile.Stagger;
import dev.sheaf.scene.tile.TileGrid;
import java.util.Map;

/**
 * Hexagons, or diamonds as hexagons with no side, in zigzag rows or columns. Tiled rounds the size of a cell down to an
 * even number, and the run of a slanted edge down to a whole one.
 */
record StaggeredLayout(int cellWidth, int cellHeight, int side, Stagger stagger, boolean hexagonal) implements Layout {
    static StaggeredLayout of(Element map, boolean hexagonal) throws AssetException {
        boolean columns = map.choice("staggeraxis", Map.of("x", true, "y", false), false);
        boolean even = map.choice("staggerindex", Map.of("even", true, "odd", false), false);
        Stagger ofColumns = even ? Stagger.EVEN_COLUMNS : Stagger.ODD_COLUMNS;
        Stagger ofRows = even ? Stagger.EVEN_ROWS : Stagger.ODD_ROWS;
        return new StaggeredLayout(
                map.atLeast("tilewidth", 2),
                map.atLeast("tileheight", 2),
                hexagonal ? map.count("hexsidelength") : 0,
                columns ? ofColumns : ofRows,
                hexagonal);
    }

    @Override
    public TiledMap.Orientation orientation() {
        return hexagonal ? TiledMap.Orientation.HEXAGONAL : TiledMap.Orientation.STAGGERED;
    }

    @Override
    public TiledMap.Bounds bounds(CellBox cells) {
        long step = step();
        long breadth = breadth();
        if (stagger.movesColumns()) {
            long height = cells.rows() * breadth + (cells.columns() > 1 ? breadth / 2 : 0);
            return new TiledMap.Bounds(
                    cells.column() * step, cells.row() * breadth, cells.columns() * step + slant(), height);
        }
        long width = cells.columns() * breadth + (cells.rows() > 1 ? breadth / 2 : 0);
        return new TiledMap.Bounds(cells.column() * breadth, cells.row() * step, width, cells.rows() * step + slant());
    }

    @Override
    public TileGrid grid(CellBox cells, Overhang overhang) {
        if (!stagger.movesColumns()) {
            int height = step() + slant();
            return TileGrid.hexagonal(breadth(), height, side, stagger).shifted(0, 0, length() - height);
        }
        // Tiled puts the first two columns at rounded steps, and goes on from them in exact double steps.
        TileGrid exact = TileGrid.hexagonal(length(), breadth(), side, stagger);
        int start = startColumn(cells, overhang);
        int high = stagger.moves(start) ? start - 1 : start;
        return exact.shifted(
                (double) high * step() - exact.left(high, 0), (high + 1.0) * step() - exact.left(high + 1, 0), 0);
    }

    /** Returns the column of the hexagon under the start, or the one before it if the start is beside its left corner. */
    private int startColumn(CellBox cells, Overhang overhang) {
        long x = bounds(cells).x() - overhang.right();
        long y = bounds(cells).y() - overhang.bottom();
        int nearest = 0;
        long least = Long.MAX_VALUE;
        int first = (int) Math.floorDiv(x, step()) - 1;
        for (int column = first; column <= first + 1; column++) {
            long dx = x - ((long) column * step() + centreX());
            long fromTop = Math.floorMod(y - (stagger.moves(column) ? breadth() / 2 : 0), breadth());
            long dy = fromTop - breadth() / 2;
            if (dx * dx + dy * dy < least) {
                least = dx * dx + dy * dy;
                nearest = column;
            }
        }
        return x - (long) nearest * step() < slant() ? nearest - 1 : nearest;
    }

    /** Where Tiled takes a hexagon's centre to be, from its left corner. */
    private int centreX() {
        return (stagger.moves(0) ? length() - step() : slant()) + side / 2;
    }

    /** The size of a cell in the direction in which the zigzag lines follow one another. */
    private int length() {
        return (stagger.movesColumns() ? cellWidth : cellHeight) & ~1;
    }

    /** The size of a cell in the direction in which every other line is moved. */
    private int breadth() {
        return (stagger.movesColumns() ? cellHeight : cellWidth) & ~1;
    }

    /** The part of the length that one slanted edge takes. */
    private int slant() {
        return (length() - side) / 2;
    }

    private int step() {
        return slant() + side;
    }
}
