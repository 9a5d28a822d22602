package dev.sheaf.cli.demo.text;

import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INDIGO;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.ShapedText;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Lettering;
import dev.sheaf.cli.demo.page.Palette;

/** One small label, under transforms that turn it and enlarge it ever more. */
final class ZoomArt implements Animation {
    private static final int COPIES = 24;
    private static final double GROWTH = 1.105;

    private final ShapedText word = Lettering.font(14).shape("sharp");
    private final ShapedText sign = Lettering.font(14).shape("&");

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.save();
        canvas.translate(290, 274);
        canvas.scale(27 + 3 * Math.sin(0.5 * seconds));
        canvas.draw(sign, 0, 0, INDIGO);
        canvas.restore();

        double phase = 0.5 * seconds % 1;
        canvas.translate(176, 162);
        for (int i = 0; i < COPIES; i++) {
            double step = i + phase;
            double fade = Math.min(1, Math.min(step, COPIES - step));
            canvas.save();
            canvas.rotate(0.42 * (step - COPIES + 1));
            canvas.scale(0.3 * Math.pow(GROWTH, step));
            canvas.draw(word, 30, 4, Color.withOpacity(Palette.along(step / COPIES, TEAL, CREAM, GOLD, ROSE), fade));
            canvas.restore();
        }
    }
}
