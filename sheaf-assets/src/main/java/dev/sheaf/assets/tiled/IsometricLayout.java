package dev.sheaf.assets.tiled;

import dev.sheaf.Point;
import dev.sheaf.Transform;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.tile.TileGrid;

/**
 * Diamonds that make one large diamond.
 *
 * @param originX the x of the top corner of cell 0, 0, which puts the left corner of a finite map at 0
 */
record IsometricLayout(int cellWidth, int cellHeight, long originX) implements Layout {
    static IsometricLayout of(Element map) throws AssetException {
        return of(map.atLeast("tilewidth", 1), map.atLeast("tileheight", 1), map.count("height"));
    }

    static IsometricLayout of(int cellWidth, int cellHeight, int rows) {
        return new IsometricLayout(cellWidth, cellHeight, (long) rows * cellWidth / 2);
    }

    @Override
    public TiledMap.Orientation orientation() {
        return TiledMap.Orientation.ISOMETRIC;
    }

    @Override
    public TiledMap.Bounds bounds(CellBox cells) {
        long start = (long) cells.column() + cells.row();
        long span = (long) cells.columns() + cells.rows();
        return new TiledMap.Bounds(
                start * cellWidth / 2, start * cellHeight / 2, span * cellWidth / 2, span * cellHeight / 2);
    }

    @Override
    public TileGrid grid(CellBox cells, Overhang overhang) {
        long boxLeft = ((long) cells.column() - cells.row() - cells.rows()) * cellWidth / 2 + originX;
        double startX = (double) (boxLeft - overhang.right());
        double startY = (double) (bounds(cells).y() - overhang.bottom());
        int column = (int) Math.floor(startY / cellHeight + (startX - originX) / cellWidth);
        int row = (int) Math.floor(startY / cellHeight - (startX - originX) / cellWidth);

        // From the cell under the start, Tiled climbs one line if the start is in its upper half, by halves rounded
        // down.
        TileGrid exact = TileGrid.isometric(cellWidth, cellHeight);
        int halfWidth = cellWidth / 2;
        int halfHeight = cellHeight / 2;
        double left = exact.left(column, row) + originX - halfWidth;
        boolean climbs = exact.bottom(column, row) - startY > halfHeight;
        int towards = startX - left < halfWidth ? -1 : 1;

        // That cell and its neighbour on the start's side fix the x of even and odd lines, cut to whole pixels.
        double own = (long) left - exact.left(column, row);
        double neighbour = (long) (left + towards * halfWidth) - exact.left(column + towards, row);
        double y = climbs ? cellHeight / 2.0 - halfHeight : 0;
        return ((column + row) & 1) == 0 ? exact.shifted(own, neighbour, y) : exact.shifted(neighbour, own, y);
    }

    /** Both of an object's coordinates run along the grid, and count a cell as its height in pixels. */
    @Override
    public Point objectPosition(double x, double y) {
        double column = x / cellHeight;
        double row = y / cellHeight;
        return new Point((column - row) * cellWidth / 2 + originX, (column + row) * cellHeight / 2);
    }

    @Override
    public Transform projection() {
        double across = cellWidth / (2.0 * cellHeight);
        return new Transform(across, 0.5, -across, 0.5, 0, 0);
    }

    @Override
    public Alignment objectAlignment() {
        return Alignment.BOTTOM;
    }
}
