package dev.sheaf.cli.demo.gallery;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INDIGO;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.ROSE;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Gradient;
import dev.sheaf.Paint;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Lettering;
import dev.sheaf.cli.demo.page.Palette;

/** The name, beside a sheaf of wheat. */
final class TitleArt implements Animation {
    private static final VectorPath GRAIN = VectorPath.builder()
            .moveTo(0, 0)
            .cubicTo(-7, -5, -4, -13, 0, -19)
            .cubicTo(4, -13, 7, -5, 0, 0)
            .build();
    private static final Stroke STEM = Stroke.of(2.4).withCap(Stroke.Cap.ROUND);

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(Gradient.linear(0, 0, Card.DOUBLE_WIDTH, 0, 0xFF4A35B0, INDIGO, INK)));
        for (int ring = 0; ring < 5; ring++) {
            canvas.fillCircle(126, 128, 104 + 38 * ring, 0x08FFFFFF);
        }
        canvas.fillCircle(126, 128, 104, Color.withOpacity(INK, 0.75));
        for (int stalk = -2; stalk <= 2; stalk++) {
            canvas.save();
            canvas.translate(126, 174);
            canvas.rotate(0.37 * stalk + 0.02 * Math.sin(seconds));
            drawStalk(canvas, 68 - 2.5 * stalk * stalk, Palette.along(Math.abs(stalk) / 2.0, GOLD, CORAL, ROSE));
            canvas.restore();
        }
        canvas.fillRoundRect(113, 169, 26, 10, 5, CREAM);
        Lettering.draw(canvas, "Sheaf", 264, 140, 70, CREAM);
        Lettering.draw(canvas, "a GPU renderer for the JVM", 258, 174, 16, GOLD);
    }

    private static void drawStalk(Canvas canvas, double height, int color) {
        canvas.drawLine(0, 40, 0, -height - 48, STEM, color);
        for (int grain = 0; grain < 9; grain++) {
            int pair = grain / 2;
            canvas.save();
            canvas.translate(0, -height - 12 * pair);
            canvas.rotate(grain == 8 ? 0 : grain % 2 == 0 ? 0.62 : -0.62);
            canvas.fill(GRAIN, color);
            canvas.restore();
        }
    }
}
