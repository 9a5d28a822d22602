package dev.sheaf.cli.demo.clips;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Canvas;
import dev.sheaf.Clip;
import dev.sheaf.Color;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Palette;

/** Ribbons that take turns between two captured clips, and so interlace where those overlap. */
final class WeaveArt implements Animation {
    private static final int RIBBONS = 18;
    private static final int PITCH = 13;
    private static final int RIBBON = 9;
    private static final int RADIUS = 82;

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(INK));
        Clip upper = captureDisc(canvas, 98, 102);
        Clip lower = captureDisc(canvas, 140, 154);
        double sway = 3 * Math.sin(2 * seconds);
        for (int i = 0; i < RIBBONS; i++) {
            // The even ones go first, so that a ribbon lies over some that cross it and under others.
            int place = i < RIBBONS / 2 ? 2 * i : 2 * i - RIBBONS + 1;
            double share = (double) place / RIBBONS;
            canvas.setClip(upper);
            drawRibbon(
                    canvas,
                    Rect.of(0, 7 + PITCH * place + sway, Card.WIDTH, RIBBON),
                    Palette.along(share, TEAL, TEAL, VIOLET, VIOLET));
            canvas.setClip(lower);
            drawRibbon(
                    canvas,
                    Rect.of(5 + PITCH * place + sway, 0, RIBBON, Card.HEIGHT),
                    Palette.along(share, GOLD, GOLD, CORAL, ROSE));
        }
    }

    private static void drawRibbon(Canvas canvas, Rect box, int color) {
        canvas.fillRect(box.x() - 1, box.y() - 1, box.width() + 2, box.height() + 2, Color.withOpacity(INK, 0.6));
        canvas.fillRect(box.x(), box.y(), box.width(), box.height(), color);
    }

    /** Tints a disc, so that it shows between the ribbons, and returns its clip. */
    private static Clip captureDisc(Canvas canvas, double x, double y) {
        canvas.save();
        canvas.clipEllipse(x, y, RADIUS, RADIUS);
        canvas.fill(Paint.of(Color.withOpacity(VIOLET, 0.4)));
        Clip clip = canvas.captureClip();
        canvas.restore();
        return clip;
    }
}
