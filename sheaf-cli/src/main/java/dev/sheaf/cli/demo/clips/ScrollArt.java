package dev.sheaf.cli.demo.clips;

import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INDIGO;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.MIST;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.RoundRect;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;

/** A turned view that clips a list of cards, each of which clips its own picture and badge. */
final class ScrollArt implements Animation {
    private static final RoundRect VIEW = RoundRect.of(-78, -100, 156, 200, 18);
    private static final RoundRect ITEM = RoundRect.of(-68, 0, 136, 52, 12);
    private static final int PITCH = 60;
    private static final int[] BADGES = {TEAL, GOLD, ROSE};

    private final Image picture;

    ScrollArt(Image picture) {
        this.picture = picture;
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(0xFF43359A));
        canvas.translate(Card.WIDTH / 2.0, Card.HEIGHT / 2.0);
        canvas.rotate(-0.2);
        canvas.fill(VIEW, Paint.of(INK));
        canvas.clip(VIEW);
        canvas.translate(0, VIEW.y() - (26 + 20 * seconds) % (PITCH * BADGES.length));
        for (int item = 0; item < 7; item++) {
            drawItem(canvas, item % BADGES.length);
            canvas.translate(0, PITCH);
        }
    }

    private void drawItem(Canvas canvas, int look) {
        canvas.save();
        canvas.clip(ITEM);
        canvas.draw(picture, 40 + 65 * look, 30, 200, 200, -70, -2, 56, 56, Paint.DEFAULT);
        canvas.fillRect(-16, -2, 86, 56, CREAM);
        canvas.fillCircle(64, 4, 17, BADGES[look]);
        canvas.fillRoundRect(-6, 15, 42, 7, 3.5, INDIGO);
        canvas.fillRoundRect(-6, 30, 58 - 11 * look, 6, 3, MIST);
        canvas.restore();
    }
}
