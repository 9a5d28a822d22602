package dev.sheaf.scene.tile;

import dev.sheaf.Flip;
import dev.sheaf.Rect;
import dev.sheaf.Transform;
import dev.sheaf.scene.internal.Placement;

/**
 * What a cell holds: a tile, flipped and then turned. Cells are values, and a layer stores references to them, so use
 * one instance for all the places that look the same.
 *
 * @param tile the picture
 * @param flip a diagonal flip also exchanges the width and the height of the tile's box
 * @param rotation clockwise about the centre of the tile, in radians; hexagonal maps turn by sixths of a circle
 */
public record Cell(Tile tile, Flip flip, double rotation) {
    /** Refuses a rotation that is not finite. */
    public Cell {
        if (!Double.isFinite(rotation)) {
            throw new IllegalArgumentException("A cell's rotation must be finite, but it is " + rotation);
        }
    }

    /** Returns a cell that shows the tile upright. */
    public static Cell of(Tile tile) {
        return new Cell(tile, Flip.NONE, 0);
    }

    /**
     * Returns the transform from the pixels of a picture to where they show when the cell fills a box: scaled, offset,
     * flipped and turned. It places whatever belongs to the picture, such as a collision shape.
     */
    public Transform placement(double pictureWidth, double pictureHeight, Rect box) {
        Placement at = new Placement()
                .set(this, pictureWidth, pictureHeight, box.x(), box.y() + box.height(), box.width(), box.height());
        Transform axes = flip.isDiagonal() ? new Transform(0, 1, 1, 0, 0, 0) : Transform.IDENTITY;
        double across = flip.isDiagonal() ? pictureHeight : pictureWidth;
        double down = flip.isDiagonal() ? pictureWidth : pictureHeight;
        return Transform.translation(-pictureWidth / 2, -pictureHeight / 2)
                .then(axes)
                .then(Transform.scaling(
                        (flip.isHorizontal() ? -at.width : at.width) / across,
                        (flip.isVertical() ? -at.height : at.height) / down))
                .then(Transform.rotation(rotation))
                .then(Transform.translation(at.x + at.width / 2, at.y + at.height / 2));
    }
}
