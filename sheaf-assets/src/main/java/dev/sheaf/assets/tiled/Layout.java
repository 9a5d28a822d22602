package dev.sheaf.assets.tiled;

import dev.sheaf.Point;
import dev.sheaf.Transform;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Texts;
import dev.sheaf.scene.tile.TileGrid;

/** The geometry of one of Tiled's orientations, with Tiled's rounding. */
sealed interface Layout permits OrthogonalLayout, IsometricLayout, StaggeredLayout {
    /** How far a layer's tiles may stick out to the right of their cells, and below them. */
    record Overhang(int right, int bottom) {}

    static Layout of(Element map) throws AssetException {
        return switch (map.string("orientation")) {
            case "orthogonal" -> OrthogonalLayout.of(map);
            case "isometric" -> IsometricLayout.of(map);
            case "staggered" -> StaggeredLayout.of(map, false);
            case "hexagonal" -> StaggeredLayout.of(map, true);
            default ->
                throw map.error("the map's orientation is " + Texts.quote(map.string("orientation"))
                        + ", but must be one of orthogonal, isometric, staggered, hexagonal");
        };
    }

    TiledMap.Orientation orientation();

    int cellWidth();

    int cellHeight();

    /** Returns the picture that Tiled makes of these cells. */
    TiledMap.Bounds bounds(CellBox cells);

    /**
     * Returns the grid of a layer. Tiled steps from cell to cell in whole pixels, starting at the top left corner of all
     * that the layer might cover. Where half a cell is not a whole number of pixels, that start decides the rounding.
     */
    TileGrid grid(CellBox cells, Overhang overhang);

    /** Returns where an object with these coordinates lies. */
    default Point objectPosition(double x, double y) {
        return new Point(x, y);
    }

    /** Returns the transform, with no translation, that lays an object's shape on the ground. */
    default Transform projection() {
        return Transform.IDENTITY;
    }

    /** Returns the alignment of objects whose tileset names none. */
    default Alignment objectAlignment() {
        return Alignment.BOTTOM_LEFT;
    }

    /** Returns whether a gid's flags turn a tile by sixths of a circle, in place of a diagonal flip. */
    default boolean hexagonal() {
        return false;
    }
}
