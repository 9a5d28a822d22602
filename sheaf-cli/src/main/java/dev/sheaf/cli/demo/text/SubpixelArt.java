package dev.sheaf.cli.demo.text;

import static dev.sheaf.cli.demo.page.Palette.CREAM;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Lettering;
import dev.sheaf.gpu.Renderer;

/** Small text at four places within a pixel, magnified so that its pixels show. */
final class SubpixelArt implements Animation {
    private static final int ZOOM = 4;
    private static final Paint PIXELS = Paint.DEFAULT.withSampling(Sampling.NEAREST);

    private final Image small;

    SubpixelArt(Renderer renderer) {
        small = renderer.render(Card.WIDTH / ZOOM, Card.HEIGHT / ZOOM, canvas -> {
            for (int i = 0; i < 4; i++) {
                Lettering.draw(canvas, "Hill mint", 6 + i / 4.0, 15 + 14 * i, 12, CREAM);
            }
        });
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.draw(small, 0, 0, ZOOM * small.width(), ZOOM * small.height(), PIXELS);
    }
}
