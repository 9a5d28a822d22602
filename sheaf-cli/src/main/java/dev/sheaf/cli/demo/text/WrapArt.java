package dev.sheaf.cli.demo.text;

import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.TEAL;

import dev.sheaf.Canvas;
import dev.sheaf.Font;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.text.Paragraph;
import dev.sheaf.text.TextAlign;
import dev.sheaf.text.Typeface;

/** Three paragraphs, which are shaped once and wrapped anew in each frame. */
final class WrapArt implements Animation {
    private static final Font FONT = Typeface.standard().font(15);

    private final Paragraph justified = Paragraph.of(
                    "Draw things in the order you think of them. Sheaf turns them into a few draws, and the pic\u00ADture"
                            + " stays the same. No\u00ADbody packs an atlas, sorts by tex\u00ADture or flushes a batch, and glyphs"
                            + " travel in the same stream as sprites.\nA line that ends a para\u00ADgraph is not spread.",
                    FONT)
            .withAlign(TextAlign.JUSTIFY)
            .withLineHeight(1.45);
    private final Paragraph centred = Paragraph.of("日本語には空白がありませんが、行は正しい位置で折り返されます。", FONT)
            .withAlign(TextAlign.CENTER)
            .withLineHeight(1.45);
    private final Paragraph arabic = Paragraph.of(
                    "يبدأ النص العربي من اليمين، وتبقى كلمة Sheaf والعدد 2048 في اتجاههما الصحيح.", FONT)
            .withLineHeight(1.6);

    @Override
    public void draw(Canvas canvas, double seconds) {
        double split = Math.rint(250 + 36 * Math.sin(0.6 * seconds));
        double rest = Card.DOUBLE_WIDTH - split - 52;
        draw(canvas, justified.withWidth(split - 24), 24, 24, CREAM);
        draw(canvas, centred.withWidth(rest), split + 28, 24, GOLD);
        draw(canvas, arabic.withWidth(rest), split + 28, 134, TEAL);
    }

    private static void draw(Canvas canvas, Paragraph paragraph, double x, double y, int color) {
        canvas.fillRoundRect(x - 8, y - 6, paragraph.width() + 16, paragraph.height() + 12, 8, 0x0EFFFFFF);
        paragraph.draw(canvas, x, y, color);
    }
}
