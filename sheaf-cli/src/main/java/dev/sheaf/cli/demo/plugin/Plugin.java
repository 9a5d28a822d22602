package dev.sheaf.cli.demo.plugin;

import dev.sheaf.Canvas;
import dev.sheaf.Gradient;
import dev.sheaf.Paint;
import dev.sheaf.RoundRect;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.Demo;
import dev.sheaf.cli.demo.page.Lettering;
import dev.sheaf.cli.demo.page.Palette;

/** The 2D side of the example: a sky, the plug-in's view over it, and a clipped map of what its cull has kept. */
public final class Plugin implements Animation {
    static final int WIDTH = 1200;
    static final int HEIGHT = 680;

    public static final Demo DEMO = new Demo(
            "plugin", "A plug-in that culls and draws its own meshes", WIDTH, HEIGHT, renderer -> new Plugin());

    private static final Paint SKY =
            Paint.of(Gradient.linear(0, 0, 0, HEIGHT, Palette.INK, Palette.ROSE, Palette.VIOLET, Palette.INK)
                    .withOffsets(0, 0.3, 0.4, 0.7));
    private static final RoundRect MAP = RoundRect.of(930, 30, 240, 240, 24);

    private final Crystals view = new Crystals(0, 0, WIDTH, HEIGHT, false);
    private final Crystals map = new Crystals(930, 30, 240, 240, true);
    private final double[] heading = new double[1];

    private Plugin() {}

    @Override
    public void draw(Canvas canvas, double seconds) {
        heading[0] = 0.6 + 0.15 * seconds;
        canvas.save();
        canvas.clipRect(0, 0, WIDTH, HEIGHT);
        canvas.fillRect(0, 0, WIDTH, HEIGHT, SKY);
        canvas.run(view, heading);
        Lettering.draw(canvas, "crystals, culled and drawn by a plug-in", 40, 62, 32, Palette.CREAM);

        canvas.clip(MAP);
        canvas.fillRect(930, 30, 240, 240, Palette.PAGE);
        canvas.fillCircle(1050, 150, 110, Palette.INK);
        canvas.run(map, heading);
        canvas.restore();
    }
}
