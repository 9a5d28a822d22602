package dev.sheaf.pixels;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Mesh;
import dev.sheaf.testing.Pictures;
import java.util.function.Consumer;

/** Small pieces of drawing that several tests use. */
final class Drawings {
    private Drawings() {}

    static void inLayer(Canvas canvas, Layer layer, Consumer<Canvas> drawing) {
        canvas.saveLayer(layer);
        drawing.accept(canvas);
        canvas.restore();
    }

    /** Has something fill under several clips and transforms, in a layer and not, between other draws. */
    static void fillInEachState(Canvas canvas, Consumer<Canvas> fill) {
        Image noise = Pictures.noise(16, 16, 1);
        for (int column = 0; column < 6; column++) {
            canvas.save();
            canvas.translate(32 * column, column);
            canvas.draw(noise, 0, 0);
            switch (column) {
                case 1 -> canvas.clipRect(8, 0, 12, 12);
                case 2 -> canvas.clipEllipse(16, 12, 9, 9, ClipMode.HARD_INTERSECT);
                case 3 -> canvas.clipRect(0, 0, 0, 0);
                case 4 -> {
                    canvas.translate(28, 0);
                    canvas.rotate(Math.PI / 2);
                }
                case 5 -> canvas.scale(0.5, 1);
                default -> {}
            }
            canvas.saveLayer(Layer.DEFAULT.withOpacity(0.5));
            fill.accept(canvas);
            canvas.restore();
            canvas.translate(0, 6);
            fill.accept(canvas);
            canvas.draw(noise, 8, 12);
            canvas.restore();
        }
    }

    /** Returns a rectangle of two triangles. */
    static Mesh quad(float x, float y, float width, float height) {
        return Mesh.triangles(x, y, x + width, y, x + width, y + height, x, y + height)
                .indices(0, 1, 2, 0, 2, 3);
    }
}
