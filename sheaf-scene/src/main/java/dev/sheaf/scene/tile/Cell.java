package dev.sheaf.scene.tile;

import dev.sheaf.Canvas;
import dev.sheaf.Flip;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;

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
     * Draws the tile, as it looks at a time, in a box of any size that stands on the given corner.
     *
     * @param tint a colour that multiplies the paint's
     */
    public void draw(
            Canvas canvas,
            double left,
            double bottom,
            double width,
            double height,
            double seconds,
            int tint,
            Paint paint) {
        ImageRegion image = tile.animation().imageAt(seconds);
        double w = width;
        double h = height;
        if (tile.fit() == Tile.Fit.CONTAIN) {
            w = Math.min(width, height * image.width() / image.height());
            h = Math.min(height, width * image.height() / image.width());
        }
        double x = tile.offsetX() == 0 ? left : left + tile.offsetX() * w / image.width();
        double y = tile.offsetY() == 0 ? bottom : bottom + tile.offsetY() * h / image.height();
        double gapX = (width - w) / 2;
        double gapY = (height - h) / 2;
        if (flip.isDiagonal()) {
            canvas.draw(image, x + gapY, y - gapX - w, h, w, rotation, flip, tint, paint);
        } else {
            canvas.draw(image, x + gapX, y - gapY - h, w, h, rotation, flip, tint, paint);
        }
    }
}
