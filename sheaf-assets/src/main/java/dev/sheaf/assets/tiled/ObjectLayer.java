package dev.sheaf.assets.tiled;

import dev.sheaf.Canvas;
import dev.sheaf.Paint;
import dev.sheaf.scene.tile.Cell;
import java.util.List;

/** The tile objects of a layer, in the order in which they are drawn. */
record ObjectLayer(List<TileObject> objects) implements Layer.Content {
    /** A tile in a box of any size, which turns about its position. */
    record TileObject(
            Cell cell,
            Layout.Point position,
            Alignment alignment,
            double width,
            double height,
            double radians,
            int tint) {
        void draw(Canvas canvas, double seconds, Paint paint) {
            double left = -alignment.x() * width;
            double bottom = (1 - alignment.y()) * height;
            if (radians == 0) {
                cell.draw(canvas, position.x() + left, position.y() + bottom, width, height, seconds, tint, paint);
            } else {
                canvas.save();
                canvas.translate(position.x(), position.y());
                canvas.rotate(radians);
                cell.draw(canvas, left, bottom, width, height, seconds, tint, paint);
                canvas.restore();
            }
        }
    }

    @Override
    public void draw(Canvas canvas, double seconds, Paint paint) {
        for (int i = 0; i < objects.size(); i++) {
            objects.get(i).draw(canvas, seconds, paint);
        }
    }
}
