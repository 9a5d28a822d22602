package dev.sheaf.cli.demo.page;

import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.MIST;

import dev.sheaf.Canvas;
import dev.sheaf.Paint;
import dev.sheaf.RoundRect;
import dev.sheaf.cli.demo.Animation;

/** A piece of art that is some columns wide, and its caption. */
public record Card(String title, String note, int columns, Animation art) {
    public static final int WIDTH = 238;
    public static final int HEIGHT = 256;
    static final int GAP = 20;
    public static final int DOUBLE_WIDTH = 2 * WIDTH + GAP;

    /** The size of the labels within the art. */
    public static final int LABEL = 12;

    int width() {
        return columns * (WIDTH + GAP) - GAP;
    }

    void draw(Canvas canvas, double seconds) {
        RoundRect window = RoundRect.of(0, 0, width(), HEIGHT, 18);
        canvas.save();
        canvas.clip(window);
        art.draw(canvas, seconds);
        canvas.restore();
        canvas.drawBorder(window, 1, Paint.of(0x14FFFFFF));
        Lettering.draw(canvas, title, 5, HEIGHT + 23, 17, CREAM);
        Lettering.draw(canvas, note, 5, HEIGHT + 41, 13, MIST);
    }
}
