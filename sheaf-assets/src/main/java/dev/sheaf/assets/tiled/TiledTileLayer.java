package dev.sheaf.assets.tiled;

import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.tile.Cell;
import dev.sheaf.scene.tile.TileLayer;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tiles on the map's grid, to look up and to change. A change shows in the next frame. Any cell can be filled, also outside
 * the map's size. Positions are in the map's pixels, with the layer's offset and without parallax.
 *
 * <pre>{@code
 * TiledCell under = ground.cellAt(player.x(), player.y());
 * if (under != null && under.tile().properties().getBoolean("fragile", false)) {
 *     ground.set(ground.columnAt(player.x(), player.y()), ground.rowAt(player.x(), player.y()), null);
 * }
 * }</pre>
 */
public final class TiledTileLayer extends TiledLayer {
    /** Takes the cells that are filled. */
    @FunctionalInterface
    public interface Visitor {
        /** Takes one cell. */
        void visit(int column, int row, TiledCell cell);
    }

    private final TileLayer tiles;
    private final Palette palette;

    TiledTileLayer(Element element, LayerStyle style, Node node, TileLayer tiles, Palette palette)
            throws AssetException {
        super(element, style, node);
        this.tiles = tiles;
        this.palette = palette;
    }

    /** Returns what a cell holds, or null if it is empty. This allocates nothing. */
    public @Nullable TiledCell get(int column, int row) {
        return palette.meant(tiles.get(column, row));
    }

    /**
     * Fills a cell, or empties it when given null.
     *
     * @throws UncheckedIOException if the tile's image, which is read when first needed, is missing or broken
     */
    public void set(int column, int row, @Nullable TiledCell cell) {
        try {
            tiles.set(column, row, cell == null ? null : palette.drawn(cell));
        } catch (AssetException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    /** Returns the column of the rectangle, diamond or hexagon that a position is in. */
    public int columnAt(double x, double y) {
        return tiles.grid().columnAt(x - style.offsetX(), y - style.offsetY());
    }

    /** Returns the row of the rectangle, diamond or hexagon that a position is in. */
    public int rowAt(double x, double y) {
        return tiles.grid().rowAt(x - style.offsetX(), y - style.offsetY());
    }

    /** Returns what the cell at a position holds, or null if it is empty. This allocates nothing. */
    public @Nullable TiledCell cellAt(double x, double y) {
        return get(columnAt(x, y), rowAt(x, y));
    }

    /** Returns the middle of a cell. */
    public Point center(int column, int row) {
        Rect box = cellBounds(column, row);
        return new Point(box.x() + box.width() / 2, box.y() + box.height() / 2);
    }

    /** Returns the box around a cell. Its tile stands on the bottom left corner, and may be larger. */
    public Rect cellBounds(int column, int row) {
        return standingOn(column, row, tiles.grid().cellWidth(), tiles.grid().cellHeight());
    }

    /** Visits every filled cell in the order of drawing. The visitor may change cells. */
    public void forEach(Visitor visitor) {
        tiles.forEach((column, row, cell) -> visitor.visit(column, row, Objects.requireNonNull(palette.meant(cell))));
    }

    /** Returns the collision shapes of a cell's tile, placed, flipped and turned as the tile is drawn. */
    public List<TiledObject> collisionShapes(int column, int row) {
        Cell drawn = tiles.get(column, row);
        TiledCell cell = palette.meant(drawn);
        return drawn == null || cell == null
                ? List.of()
                : cell.shapesIn(standingOn(
                        column, row, drawn.tile().width(), drawn.tile().height()));
    }

    /**
     * Returns the {@linkplain #collisionShapes(int, int) collision shapes} whose bounds touch an area, from the tiles
     * that reach into it. It takes time for those tiles only.
     */
    public List<TiledObject> collisionShapes(Rect area) {
        List<TiledObject> near = new ArrayList<>();
        Rect local = new Rect(area.x() - style.offsetX(), area.y() - style.offsetY(), area.width(), area.height());
        tiles.forEachNear(local, (column, row, cell) -> near.addAll(collisionShapes(column, row)));
        return near.stream().filter(shape -> touch(shape.bounds(), area)).toList();
    }

    private Rect standingOn(int column, int row, double width, double height) {
        double left = tiles.grid().left(column, row) + style.offsetX();
        return new Rect(left, tiles.grid().bottom(column, row) + style.offsetY() - height, width, height);
    }

    private static boolean touch(Rect a, Rect b) {
        return a.left() <= b.right() && b.left() <= a.right() && a.top() <= b.bottom() && b.top() <= a.bottom();
    }
}
