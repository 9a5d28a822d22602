package dev.sheaf.cli.demo.clips;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Effect;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Palette;

/** A cog of frosted glass with a hole in it: a layer's backdrop shows only within the clip. */
final class LensArt implements Animation {
    private static final Layer FROST = Layer.DEFAULT.withBackdrop(Effect.blur(7));
    private static final VectorPath COG = Figures.star(16, 104, 88);
    private static final int HOLE = 38;
    private static final Stroke RIM = Stroke.of(1.2).withJoin(Stroke.Join.ROUND);

    @Override
    public void draw(Canvas canvas, double seconds) {
        drawDots(canvas);
        canvas.translate(Card.WIDTH / 2.0, Card.HEIGHT / 2.0);
        canvas.rotate(0.2 * seconds);

        canvas.save();
        canvas.clip(COG);
        canvas.clipEllipse(0, 0, HOLE, HOLE, ClipMode.DIFFERENCE);
        canvas.saveLayer(FROST);
        canvas.fill(Paint.of(0x30FFFFFF));
        canvas.restore();
        canvas.restore();

        canvas.stroke(COG, RIM, 0xA0FFFFFF);
        canvas.strokeCircle(0, 0, HOLE, RIM, Paint.of(0xA0FFFFFF));
    }

    private static void drawDots(Canvas canvas) {
        canvas.fill(Paint.of(INK));
        for (int row = -4; row <= 4; row++) {
            for (double column = -3 - (row & 1) / 2.0; column <= 3.5; column++) {
                int color = Palette.along(0.5 + (row + column) / 12, TEAL, VIOLET, ROSE, CORAL, GOLD);
                canvas.fillCircle(Card.WIDTH / 2.0 + 38 * column, Card.HEIGHT / 2.0 + 33 * row, 12, color);
            }
        }
    }
}
