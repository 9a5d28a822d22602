package dev.sheaf.pixels;

import dev.sheaf.Canvas;
import dev.sheaf.Layer;
import dev.sheaf.Mesh;
import java.util.function.Consumer;

/** Small pieces of drawing that several tests use. */
final class Drawings {
    private Drawings() {}

    static void inLayer(Canvas canvas, Layer layer, Consumer<Canvas> drawing) {
        canvas.saveLayer(layer);
        drawing.accept(canvas);
        canvas.restore();
    }

    /** Returns a rectangle of two triangles. */
    static Mesh quad(float x, float y, float width, float height) {
        return Mesh.triangles(x, y, x + width, y, x + width, y + height, x, y + height)
                .indices(0, 1, 2, 0, 2, 3);
    }
}
