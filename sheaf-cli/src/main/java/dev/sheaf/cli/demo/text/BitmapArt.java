package dev.sheaf.cli.demo.text;

import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.TEAL;

import dev.sheaf.Canvas;
import dev.sheaf.Font;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.font.BmFont;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.text.Paragraph;
import dev.sheaf.text.SpanStyle;
import dev.sheaf.text.StyledText;
import dev.sheaf.text.TextAlign;
import java.io.UncheckedIOException;

/** A paragraph in a font of 5 x 7 pixels. */
final class BitmapArt implements Animation {
    private static final Paint PIXELS = Paint.of(CREAM).withSampling(Sampling.NEAREST);

    private final Paragraph paragraph;

    BitmapArt() {
        Font font;
        try {
            font = BmFont.read(Asset.resource(BitmapArt.class, "pixels.fnt"));
        } catch (AssetException e) {
            throw new UncheckedIOException(e);
        }
        SpanStyle body = SpanStyle.of(font.withSize(2 * font.size()));
        StyledText text = StyledText.builder(body)
                .append("QUEST\n", body.withSize(5 * font.size()).withPaint(PIXELS.withColor(GOLD)))
                .append("BRING ")
                .append("12 SHEAVES", body.withPaint(PIXELS.withColor(TEAL)).withUnderline(true))
                .append(" TO THE MILL BEFORE DUSK, AND MIND THE GHOSTS!")
                .build();
        paragraph = Paragraph.of(text)
                .withWidth(Card.WIDTH - 40)
                .withAlign(TextAlign.CENTER)
                .withLineHeight(1.5);
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        paragraph.draw(canvas, 20, 44, PIXELS);
    }
}
