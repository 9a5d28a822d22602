package dev.sheaf.cli.demo.dashboard;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Font;
import dev.sheaf.Paint;
import dev.sheaf.RoundRect;
import dev.sheaf.Shadow;
import dev.sheaf.ShapedText;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.text.Typeface;

/** The dashboard's colours and type, and the few pieces that all of its cards share. */
final class Theme {
    static final int DESK = 0xFFF3F4F9;
    static final int TEXT = 0xFF1B1D33;
    static final int FAINT = 0xFF70748F;
    static final int RULE = 0xFFE7E9F2;
    static final int ACCENT = 0xFF6349E8;
    static final int GREEN = 0xFF0E9F7E;
    static final int AMBER = 0xFFD98312;
    static final int RED = 0xFFDB4468;
    static final int BLUE = 0xFF2F8FE8;
    static final int PADDING = 22;

    static final Font SMALL = Typeface.standard().font(12);
    static final Font BODY = Typeface.standard().font(14);
    static final Font STRONG = Typeface.standard(500, false).font(14);
    static final Font TAG = Typeface.standard(500, false).font(12);
    static final Font HEADING = Typeface.standard(500, false).font(17);
    static final Font FIGURE = Typeface.standard(700, false).font(28);

    private static final Shadow LIFT = Shadow.of(0, 3, 12);
    private static final Paint SHADE = Paint.of(0x141B1D50);
    private static final Paint PAPER = Paint.of(Color.WHITE);

    private Theme() {}

    /** Returns a card, whose content is drawn from its top left corner and clipped to it. */
    static Animation card(double x, double y, double width, double height, Animation content) {
        RoundRect box = RoundRect.of(0, 0, width, height, 14);
        return (canvas, seconds) -> {
            canvas.save();
            canvas.translate(x, y);
            canvas.drawShadow(box, LIFT, SHADE);
            canvas.fill(box, PAPER);
            canvas.clip(box);
            content.draw(canvas, seconds);
            canvas.restore();
        };
    }

    static void heading(Canvas canvas, String title, String note) {
        canvas.text(title, PADDING, 36, HEADING, TEXT);
        canvas.text(note, PADDING, 56, SMALL, FAINT);
    }

    /** Draws text of which a share, such as a half or all, lies to the left of a point. */
    static void aligned(Canvas canvas, String text, double x, double y, double share, Font font, int color) {
        ShapedText shaped = font.shape(text);
        canvas.draw(shaped, x - share * shaped.advance(), y, color);
    }

    /** Draws a word on a pale pill, from the left end of that. */
    static void tag(Canvas canvas, String text, double x, double baseline, int color) {
        ShapedText shaped = TAG.shape(text);
        canvas.fillRoundRect(x, baseline - 15, shaped.advance() + 18, 22, 11, Color.withOpacity(color, 0.13));
        canvas.draw(shaped, x + 9, baseline, color);
    }
}
