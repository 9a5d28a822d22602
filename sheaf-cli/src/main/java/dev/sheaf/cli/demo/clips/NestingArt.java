package dev.sheaf.cli.demo.clips;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INDIGO;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Paint;
import dev.sheaf.VectorPath;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Palette;

/** Hard-edged clips, each turned and shrunk a little within the one before. The teal ones lie beyond a stencil's reach. */
final class NestingArt implements Animation {
    private static final int LEVELS = 300;
    private static final int STENCIL_LEVELS = 255;
    private static final int BAND = 15;
    private static final VectorPath STAR = Figures.star(6, 250, 180);

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(INK));
        canvas.translate(Card.WIDTH / 2.0, Card.HEIGHT / 2.0);
        canvas.rotate(0.1 * seconds);
        for (int level = 1; level <= LEVELS; level++) {
            canvas.rotate(0.008);
            canvas.scale(1 - 1.0 / (LEVELS + 22 - level));
            canvas.clip(STAR, ClipMode.HARD_INTERSECT);
            if (level % BAND == 0) {
                canvas.fill(Paint.of(color(level)));
            }
        }
    }

    private static int color(int level) {
        int color = level > STENCIL_LEVELS
                ? TEAL
                : Palette.along((double) level / STENCIL_LEVELS, INDIGO, VIOLET, ROSE, CORAL, GOLD);
        return level / BAND % 2 == 0 ? color : Palette.along(0.22, color, INK);
    }
}
