package dev.sheaf.cli.svg;

import dev.sheaf.ClipMode;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.Tiling;
import dev.sheaf.Transform;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Rectangle2D;

/**
 * A picture that repeats.
 *
 * @param content drawn with the cell's corner as its origin
 * @param placing takes the cells to the coordinates of what is painted
 */
record Tiles(Picture content, Rectangle2D cell, AffineTransform placing, float opacity) implements OwnPaint {
    /** So few cells are drawn one by one at any scale. */
    private static final int FEW = 16;

    /** The longest side of a cell's image. Cells that are larger on screen are drawn one by one, unless there are very many. */
    private static final int MAX_SIDE = 1024;

    private static final int MANY = 4096;

    /** Returns the tiles that cover an area, and some of what is around it. */
    Picture covering(Rectangle2D area, double fade) {
        try {
            Rectangle2D own =
                    placing.createInverse().createTransformedShape(area).getBounds2D();
            Picture tiles = painter -> cover(painter, own, opacity * fade);
            return tiles.transformed(placing);
        } catch (NoninvertibleTransformException flat) {
            return Picture.NOTHING;
        }
    }

    private void cover(Painter painter, Rectangle2D area, double alpha) {
        double width = cell.getWidth();
        double height = cell.getHeight();
        double left = Math.floor((area.getMinX() - cell.getX()) / width + 1e-6);
        double top = Math.floor((area.getMinY() - cell.getY()) / height + 1e-6);
        double columns = Math.max(1, Math.ceil((area.getMaxX() - cell.getX()) / width - 1e-6) - left);
        double rows = Math.max(1, Math.ceil((area.getMaxY() - cell.getY()) / height - 1e-6) - top);
        Rectangle2D box = new Rectangle2D.Double(0, 0, width, height);
        double count = columns * rows;
        if (count <= FEW
                || (count <= MANY && Math.max(width * painter.scaleX(), height * painter.scaleY()) > MAX_SIDE)) {
            // Hard edges leave no seam between cells.
            Picture one =
                    inner -> inner.clipped(box, count == 1 ? ClipMode.INTERSECT : ClipMode.HARD_INTERSECT, content);
            // As a layer the cells are clipped together. Each of their parts alone would darken the clip's edge again.
            painter.layered(Layer.DEFAULT.withOpacity(alpha), inner -> {
                for (int i = 0; i < count; i++) {
                    double x = cell.getX() + (left + i % columns) * width;
                    double y = cell.getY() + (top + Math.floor(i / columns)) * height;
                    inner.transformed(Transform.translation(x, y), one);
                }
            });
        } else {
            Image image = painter.rasterise(
                    content, box, pixels(width * painter.scaleX()), pixels(height * painter.scaleY()));
            Transform toCell =
                    new Transform(width / image.width(), 0, 0, height / image.height(), cell.getX(), cell.getY());
            painter.canvas()
                    .fill(Paint.of(ImagePattern.of(image)
                                    .withTiling(Tiling.REPEAT)
                                    .withTransform(toCell))
                            .withOpacity(alpha));
        }
    }

    private static int pixels(double length) {
        return (int) Math.max(1, Math.min(Math.round(length), MAX_SIDE));
    }
}
