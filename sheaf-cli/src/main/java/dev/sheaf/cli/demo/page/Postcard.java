package dev.sheaf.cli.demo.page;

import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.INDIGO;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Color;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.Renderer;

/** A landscape, for the cards that need a picture to work on. */
public final class Postcard {
    private static final int WIDTH = 400;
    private static final int HEIGHT = 240;

    private Postcard() {}

    public static Image render(Renderer renderer) {
        return renderer.render(WIDTH, HEIGHT, canvas -> {
            canvas.fill(Paint.of(Gradient.linear(0, 170, 0, -20, Palette.dusk())));
            canvas.fillCircle(270, 104, 58, Color.withOpacity(CREAM, 0.25));
            canvas.fillCircle(270, 104, 40, CREAM);
            canvas.fill(range(0, 140, 60, 84, 100, 116, 140, 70, 230, 160, 330, 126, 400, 156), ROSE);
            canvas.fill(range(0, 176, 84, 132, 180, 186, 250, 154, 290, 172, 356, 120, 400, 150), VIOLET);
            canvas.fill(range(0, 190, 60, 176, 200, 216, 310, 190, 400, 204), INDIGO);
            canvas.fill(range(0, 226, 120, 216, 260, 232, 400, 222), TEAL);
        });
    }

    private static VectorPath range(double... ridge) {
        return VectorPath.builder()
                .polyline(ridge)
                .lineTo(WIDTH, HEIGHT)
                .lineTo(0, HEIGHT)
                .build();
    }
}
