package dev.sheaf.cli.demo.clips;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.INDIGO;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.MIST;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.Stroke;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Lettering;
import dev.sheaf.gpu.Renderer;

/** A tiny picture of a clip, with smooth edges and with hard ones, under the outline that made both. */
final class EdgesArt implements Animation {
    private static final int PIXELS = 17;
    private static final int ZOOM = 12;
    private static final int SIZE = PIXELS * ZOOM;
    private static final VectorPath HEART =
            Figures.heart(14.6).transformed(Transform.rotation(0.2).then(Transform.translation(8.2, 8.9)));
    private static final VectorPath OUTLINE = HEART.transformed(Transform.scaling(ZOOM));

    private final Image smooth;
    private final Image hard;

    EdgesArt(Renderer renderer) {
        smooth = render(renderer, ClipMode.INTERSECT);
        hard = render(renderer, ClipMode.HARD_INTERSECT);
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(INK));
        drawMagnified(canvas, smooth, 30, "by the area covered");
        drawMagnified(canvas, hard, Card.DOUBLE_WIDTH - 30 - SIZE, "by the centre of each pixel");
    }

    private static Image render(Renderer renderer, ClipMode mode) {
        return renderer.render(PIXELS, PIXELS, canvas -> {
            canvas.clear(INDIGO);
            canvas.clip(HEART, mode);
            canvas.fill(Paint.of(CORAL));
        });
    }

    private static void drawMagnified(Canvas canvas, Image image, int x, String label) {
        canvas.save();
        canvas.translate(x, 18);
        Lettering.drawCentred(canvas, label, SIZE / 2.0, 224, 13, MIST);
        canvas.clipRoundRect(0, 0, SIZE, SIZE, 8);
        canvas.draw(image, 0, 0, SIZE, SIZE, Paint.DEFAULT.withSampling(Sampling.NEAREST));
        for (int at = ZOOM; at < SIZE; at += ZOOM) {
            canvas.fillRect(at - 0.5, 0, 1, SIZE, Color.withOpacity(INK, 0.35));
            canvas.fillRect(0, at - 0.5, SIZE, 1, Color.withOpacity(INK, 0.35));
        }
        canvas.stroke(OUTLINE, Stroke.of(1.6), CREAM);
        canvas.restore();
    }
}
