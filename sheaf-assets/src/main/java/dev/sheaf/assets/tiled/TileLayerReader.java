package dev.sheaf.assets.tiled;

import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Heap;
import dev.sheaf.assets.internal.Texts;
import dev.sheaf.scene.tile.Cell;
import dev.sheaf.scene.tile.TileLayer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads one tile layer. Its grid depends on where its tiles are and on their tilesets, so its data is decoded twice: to
 * survey it, and then straight into its cells. That needs no copy of the gids in between.
 */
final class TileLayerReader {
    /** Tiled keeps cells in squares of this size, and a layer's bounds are those of the squares that it uses. */
    private static final int SQUARE = 16;

    /** A rectangle of cells, and the element that has their gids. */
    private record Block(Element element, CellBox box) {}

    private final Element data;
    private final String name;
    private final List<Block> blocks = new ArrayList<>();
    // Very old maps can move a layer by whole cells.
    private final int shiftX;
    private final int shiftY;

    private CellBox squares = CellBox.EMPTY;
    private long filled;

    /** Most cells repeat their neighbour, and so need no look-up in the survey. */
    private int lastGid;

    TileLayerReader(Element layer) throws AssetException {
        data = layer.child("data");
        name = "the layer " + Texts.quote(layer.string("name"));
        shiftX = layer.integer("x", 0);
        shiftY = layer.integer("y", 0);
        for (Element chunk : data.children("chunk")) {
            blocks.add(new Block(chunk, box(chunk, "x", "y")));
        }
        if (blocks.isEmpty() && !data.text().isBlank()) {
            blocks.add(new Block(data, box(layer, "startx", "starty")));
        }
    }

    /** Returns the number of cells that the layer declares, in whole squares, as that is how they take memory. */
    double declaredCells() {
        return blocks.stream()
                .mapToDouble(block -> roundedUp(block.box.columns()) * roundedUp(block.box.rows()))
                .sum();
    }

    /** Returns the layer's bounds, once it has been read. */
    CellBox bounds() {
        return new CellBox(squares.column() + shiftX, squares.row() + shiftY, squares.columns(), squares.rows());
    }

    TileLayer read(Layout layout, GidTable gids, Palette palette, boolean shows, Problems problems)
            throws AssetException {
        Map<Integer, @Nullable Cell> cells = new HashMap<>();
        Set<Tileset> tilesets = new HashSet<>();
        for (Block block : blocks) {
            TileData.read(data, block.element, block.box, name, (column, row, gid) -> {
                include(column, row);
                Heap.require(++filled * Integer.BYTES, block.element);
                if (gid != lastGid && !cells.containsKey(gid)) {
                    String user = "cell " + column + ", " + row + " of " + name;
                    TiledCell cell = problems.attempt(shows, () -> gids.find(gid, block.element, user));
                    cells.put(gid, cell == null ? null : palette.loaded(cell, shows, problems));
                    if (cell != null) {
                        tilesets.add(cell.tile().tileset());
                    }
                }
                lastGid = gid;
            });
        }
        TileLayer layer = new TileLayer(layout.grid(bounds(), overhang(tilesets, layout)));
        for (Block block : blocks) {
            TileData.read(
                    data,
                    block.element,
                    block.box,
                    name,
                    (column, row, gid) -> layer.set(column + shiftX, row + shiftY, cells.get(gid)));
        }
        return layer;
    }

    private void include(int column, int row) {
        if (!squares.contains(column, row)) {
            squares = squares.union(new CellBox(column & -SQUARE, row & -SQUARE, SQUARE, SQUARE));
        }
    }

    private static Layout.Overhang overhang(Set<Tileset> tilesets, Layout layout) {
        int side = 0;
        int right = 0;
        int bottom = 0;
        for (Tileset tileset : tilesets) {
            side = Math.max(side, tileset.pictures().longestSide());
            right = Math.max(right, tileset.pictures().offsetX());
            bottom = Math.max(bottom, tileset.pictures().offsetY());
        }
        return new Layout.Overhang(side + right - layout.cellWidth(), bottom);
    }

    private static CellBox box(Element element, String x, String y) throws AssetException {
        return new CellBox(
                element.integer(x, 0),
                element.integer(y, 0),
                element.atLeast("width", 0),
                element.atLeast("height", 0));
    }

    private static double roundedUp(int cells) {
        return (cells + SQUARE - 1) & -SQUARE;
    }
}
