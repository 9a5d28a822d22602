package dev.sheaf.assets.tiled;

import dev.sheaf.Flip;
import dev.sheaf.Rect;
import dev.sheaf.Transform;
import dev.sheaf.assets.AssetException;
import dev.sheaf.scene.tile.Cell;
import java.util.List;

/**
 * What a cell or a tile object holds: a tile, flipped and then turned.
 *
 * @param rotation clockwise about the centre of the tile, in radians; hexagonal maps turn by sixths of a circle
 */
public record TiledCell(TiledTile tile, Flip flip, double rotation) {
    /** Returns a cell that holds a tile upright. */
    public static TiledCell of(TiledTile tile) {
        return of(tile, Flip.NONE);
    }

    /** Returns a cell that holds a flipped tile. */
    public static TiledCell of(TiledTile tile, Flip flip) {
        return new TiledCell(tile, flip, 0);
    }

    /** Returns the cell as it is drawn. */
    Cell drawn(boolean tinted) throws AssetException {
        return new Cell(tile.tileset().pictures().tile(tile.id(), tinted), flip, rotation);
    }

    /** Returns the cell with the geometry that it is drawn with, but with no picture. */
    Cell blank() {
        return new Cell(tile.tileset().pictures().blank(tile.width(), tile.height()), flip, rotation);
    }

    /** Returns the tile's collision shapes, as they lie when it is drawn in a box. */
    List<TiledObject> shapesIn(Rect box) {
        if (tile.collisionShapes().isEmpty()) {
            return List.of();
        }
        Transform placement = blank().placement(tile.width(), tile.height(), box);
        return tile.collisionShapes().stream()
                .map(shape -> shape.transformed(placement))
                .toList();
    }
}
