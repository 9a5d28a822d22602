package dev.sheaf.cli.demo.text;

import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.MIST;
import static dev.sheaf.cli.demo.page.Palette.TEAL;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Canvas;
import dev.sheaf.Rect;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Lettering;
import dev.sheaf.text.Carets;
import dev.sheaf.text.Paragraph;
import dev.sheaf.text.TextCaret;
import dev.sheaf.text.Typeface;

/** A selection that grows through text of both directions, and every place that a caret can take in a few words. */
final class CaretsArt implements Animation {
    private static final String MIXED = "The sign said שלום 2048 חברים and we walked on through the gate.";
    private static final int ANCHOR = MIXED.indexOf("sign");
    private static final int FIRST_END = MIXED.indexOf("48");

    private final Paragraph mixed = Paragraph.of(MIXED, Typeface.standard().font(26))
            .withWidth(Card.DOUBLE_WIDTH - 48)
            .withLineHeight(1.4);
    private final Paragraph clusters =
            Paragraph.of("office e\u0301 👩‍🚀 हिंदी لا", Typeface.standard().font(46));

    @Override
    public void draw(Canvas canvas, double seconds) {
        int end = ANCHOR + Math.floorMod(FIRST_END - ANCHOR + (int) (4 * seconds), MIXED.length() - ANCHOR + 1);
        canvas.translate(24, 26);
        for (Rect box : mixed.carets().selection(ANCHOR, end)) {
            canvas.fillRect(box.x(), box.y(), box.width(), box.height(), VIOLET);
        }
        mixed.draw(canvas, 0, 0, CREAM);
        drawCaret(canvas, mixed.carets().bounds(TextCaret.after(end)), 2, GOLD);

        canvas.translate(0, 112);
        clusters.draw(canvas, 0, 0, CREAM);
        Carets carets = clusters.carets();
        for (int i = 0; i < clusters.text().text().length(); i = carets.next(i)) {
            drawCaret(canvas, carets.bounds(TextCaret.before(i)), 1, TEAL);
            drawCaret(canvas, carets.bounds(TextCaret.after(carets.next(i))), 1, TEAL);
        }
        Lettering.draw(canvas, "inside a ligature, but never inside a grapheme", 0, 84, Card.LABEL, MIST);
    }

    private static void drawCaret(Canvas canvas, Rect caret, double width, int color) {
        canvas.fillRect(Math.rint(caret.x() - width / 2), caret.y(), width, caret.height(), color);
    }
}
