package dev.sheaf.cli.demo.text;

import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.TEAL;

import dev.sheaf.Canvas;
import dev.sheaf.Font;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.text.Paragraph;
import dev.sheaf.text.Typeface;

/** Paragraphs that are cut short, and one with tab stops. */
final class LimitsArt implements Animation {
    private static final Font FONT = Typeface.standard().font(15);
    private static final int WIDTH = Card.WIDTH - 40;

    private final Paragraph english = Paragraph.of(
                    "A paragraph that has more to say than two lines will hold is cut between graphemes.", FONT)
            .withWidth(WIDTH)
            .withLineHeight(1.4)
            .withMaxLines(2);
    private final Paragraph hebrew = Paragraph.of("שורה ארוכה מדי מסתיימת בשלוש נקודות בצד שמאל", FONT)
            .withWidth(WIDTH)
            .withMaxLines(1);
    private final Paragraph table = Paragraph.of("wheat\t12\tsheaves\nrye\t7\tsheaves\nbarley\t140\tsacks", FONT)
            .withTabWidth(68)
            .withLineHeight(1.5);

    @Override
    public void draw(Canvas canvas, double seconds) {
        english.draw(canvas, 20, 24, CREAM);
        hebrew.draw(canvas, 20, 94, GOLD);
        canvas.fillRect(20, 140, WIDTH, 1, 0x20FFFFFF);
        table.draw(canvas, 20, 160, TEAL);
    }
}
