package dev.sheaf.assets.tiled;

import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.tile.RenderOrder;
import dev.sheaf.scene.tile.TileGrid;
import java.util.Map;

/** Rectangles in rows. */
record OrthogonalLayout(int cellWidth, int cellHeight, RenderOrder order) implements Layout {
    private static final Map<String, RenderOrder> ORDERS = Map.of(
            "right-down", RenderOrder.RIGHT_DOWN,
            "right-up", RenderOrder.RIGHT_UP,
            "left-down", RenderOrder.LEFT_DOWN,
            "left-up", RenderOrder.LEFT_UP);

    static OrthogonalLayout of(Element map) throws AssetException {
        RenderOrder order = map.choice("renderorder", ORDERS, RenderOrder.RIGHT_DOWN);
        return new OrthogonalLayout(map.atLeast("tilewidth", 1), map.atLeast("tileheight", 1), order);
    }

    @Override
    public TiledMap.Orientation orientation() {
        return TiledMap.Orientation.ORTHOGONAL;
    }

    @Override
    public TiledMap.Bounds bounds(CellBox cells) {
        long width = cellWidth;
        long height = cellHeight;
        return new TiledMap.Bounds(
                cells.column() * width, cells.row() * height, cells.columns() * width, cells.rows() * height);
    }

    @Override
    public TileGrid grid(CellBox cells, Overhang overhang) {
        return TileGrid.orthogonal(cellWidth, cellHeight, order);
    }
}
