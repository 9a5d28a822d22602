package dev.sheaf.cli.demo.text;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.MIST;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;

import dev.sheaf.Canvas;
import dev.sheaf.Gradient;
import dev.sheaf.Paint;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Palette;
import dev.sheaf.text.Paragraph;
import dev.sheaf.text.SpanStyle;
import dev.sheaf.text.StyledText;
import dev.sheaf.text.TextAlign;
import dev.sheaf.text.Typeface;

/** A paragraph with every kind of style, and an Arabic word whose letters differ in colour. */
final class SpansArt implements Animation {
    private static final SpanStyle BODY = SpanStyle.of(Typeface.standard().font(19));

    private final Paragraph mixed = Paragraph.of(StyledText.builder(BODY)
                    .append("One paragraph may be ")
                    .append("bold", BODY.withFont(Typeface.standard(700, false).font(19)))
                    .append(", ")
                    .append("italic", BODY.withFont(Typeface.standard(400, true).font(19)))
                    .append(" or ")
                    .append("large", BODY.withSize(34).withColor(CORAL))
                    .append(", ")
                    .append("underlined", BODY.withUnderline(true).withColor(TEAL))
                    .append(", ")
                    .append("struck out", BODY.withStrikeThrough(true).withColor(MIST))
                    .append(" or ")
                    .append("marked", BODY.withBackground(Paint.of(GOLD)).withColor(INK))
                    .append(", with ")
                    .append("a gradient", BODY.withPaint(Paint.of(Gradient.linear(24, 0, 470, 0, Palette.dusk()))))
                    .append(" and emoji 🎉 in the line.")
                    .build())
            .withWidth(Card.DOUBLE_WIDTH - 48)
            .withLineHeight(1.45);

    private final Paragraph joined = joined("مستقبل الكتابة");

    @Override
    public void draw(Canvas canvas, double seconds) {
        mixed.draw(canvas, 24, 12, CREAM);
        joined.draw(canvas, 24, 150, CREAM);
    }

    private static Paragraph joined(String words) {
        StyledText.Builder text = StyledText.builder(BODY.withSize(52)).append(words);
        int[] colors = {GOLD, ROSE, TEAL, CREAM};
        for (int i = 0; i < words.length(); i++) {
            int color = colors[i % colors.length];
            text.restyle(i, i + 1, style -> style.withColor(color));
        }
        return Paragraph.of(text.build()).withWidth(Card.DOUBLE_WIDTH - 48).withAlign(TextAlign.CENTER);
    }
}
