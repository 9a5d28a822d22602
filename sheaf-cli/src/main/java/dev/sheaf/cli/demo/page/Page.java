package dev.sheaf.cli.demo.page;

import static dev.sheaf.cli.demo.page.Palette.PAGE;

import dev.sheaf.Canvas;
import dev.sheaf.cli.demo.Animation;
import java.util.List;

/** Lays cards out in three rows of six columns. */
public record Page(List<Card> cards) implements Animation {
    public static final int WIDTH = 1600;
    public static final int HEIGHT = 1020;

    private static final int MARGIN = 36;
    private static final int ROW = Card.HEIGHT + 66;

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fillRect(0, 0, WIDTH, HEIGHT, PAGE);
        int x = MARGIN;
        int y = MARGIN;
        for (Card card : cards) {
            if (x + card.width() > WIDTH - MARGIN) {
                x = MARGIN;
                y += ROW;
            }
            canvas.save();
            canvas.translate(x, y);
            card.draw(canvas, seconds);
            canvas.restore();
            x += card.width() + Card.GAP;
        }
    }
}
