package dev.sheaf.scene.internal;

import dev.sheaf.Canvas;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.Rect;
import dev.sheaf.Transform;
import dev.sheaf.scene.tile.Cell;
import dev.sheaf.scene.tile.Tile;

/** The rectangle that a cell's picture is stretched over before it is turned. It is reused, so as not to allocate. */
public final class Placement {
    public double x;
    public double y;
    public double width;
    public double height;

    /** Places a picture of a cell in the tile's own box, which stands on a corner. */
    public Placement set(Cell cell, ImageRegion image, double left, double bottom) {
        return set(
                cell,
                image.width(),
                image.height(),
                left,
                bottom,
                cell.tile().width(),
                cell.tile().height());
    }

    /** Places a picture of some size in a box that stands on a corner. */
    public Placement set(
            Cell cell,
            double pictureWidth,
            double pictureHeight,
            double left,
            double bottom,
            double boxWidth,
            double boxHeight) {
        Tile tile = cell.tile();
        double w = boxWidth;
        double h = boxHeight;
        if (tile.fit() == Tile.Fit.CONTAIN) {
            w = Math.min(boxWidth, boxHeight * pictureWidth / pictureHeight);
            h = Math.min(boxHeight, boxWidth * pictureHeight / pictureWidth);
        }
        double gapX = (boxWidth - w) / 2;
        double gapY = (boxHeight - h) / 2;
        boolean diagonal = cell.flip().isDiagonal();
        width = diagonal ? h : w;
        height = diagonal ? w : h;
        x = left + tile.offsetX() * w / pictureWidth + (diagonal ? gapY : gapX);
        y = bottom + tile.offsetY() * h / pictureHeight - (diagonal ? gapX : gapY) - height;
        return this;
    }

    public void draw(Canvas canvas, ImageRegion image, Cell cell, int tint, Paint paint) {
        canvas.draw(image, x, y, width, height, cell.rotation(), cell.flip(), tint, paint);
    }

    public void write(QuadList list, int index, ImageRegion image, Cell cell, int tint, Paint paint) {
        list.setSprite(index, image, x, y, width, height, cell.rotation(), cell.flip(), tint, paint);
    }

    /** Tells whether a point is in the rectangle once the cell has turned it. */
    public boolean contains(Cell cell, double pointX, double pointY) {
        Transform unturn = Transform.rotation(-cell.rotation());
        double dx = pointX - x - width / 2;
        double dy = pointY - y - height / 2;
        return Rect.of(-width / 2, -height / 2, width, height).contains(unturn.mapX(dx, dy), unturn.mapY(dx, dy));
    }
}
