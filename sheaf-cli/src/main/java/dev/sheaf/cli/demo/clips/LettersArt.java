package dev.sheaf.cli.demo.clips;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Canvas;
import dev.sheaf.VectorPath;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Lettering;
import dev.sheaf.text.Typeface;

/** Stripes that run across the whole card, and have their colours only within a word. */
final class LettersArt implements Animation {
    private static final int[] DULL = {0xFF221F4E, 0xFF29255C};
    private static final int[] BRIGHT = {CREAM, GOLD, CORAL, ROSE, VIOLET, TEAL};
    private static final int STRIPE = 16;

    private final VectorPath word = Lettering.outline("clips", 46, 180, 186, Typeface.BOLD);

    @Override
    public void draw(Canvas canvas, double seconds) {
        drawStripes(canvas, seconds, DULL);
        canvas.clip(word);
        drawStripes(canvas, seconds, BRIGHT);
    }

    private static void drawStripes(Canvas canvas, double seconds, int[] colors) {
        canvas.save();
        canvas.rotate(-0.5);
        canvas.translate(0, 12 * seconds % (STRIPE * BRIGHT.length));
        for (int i = -BRIGHT.length; i < 30; i++) {
            // Each runs on beneath the next, so that their smooth edges leave no seam.
            canvas.fillRect(-130, STRIPE * i, 580, STRIPE + 1, colors[Math.floorMod(i, colors.length)]);
        }
        canvas.restore();
    }
}
