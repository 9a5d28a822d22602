package dev.sheaf.cli.demo.text;

import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.MIST;

import dev.sheaf.Canvas;
import dev.sheaf.ShapedText;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Lettering;
import dev.sheaf.text.OpenTypeFont;
import dev.sheaf.text.Typeface;
import java.util.List;

/** Words without an OpenType feature, and with it. */
final class ShapingArt implements Animation {
    private static final OpenTypeFont FONT = Typeface.standard().font(26);

    private record Row(String feature, ShapedText without, ShapedText with) {
        Row(String feature, String word, String tag) {
            this(
                    feature,
                    FONT.withFeatures("-" + tag).shape(word),
                    FONT.withFeatures(tag).shape(word));
        }
    }

    private final List<Row> rows = List.of(
            new Row("kerning", "AVATAr", "kern"),
            new Row("ligatures", "fi ffl", "liga"),
            new Row("small capitals", "Sheaf", "smcp"),
            new Row("combining marks", FONT.shape("e ˆ ´ u ¨"), FONT.shape("e\u0302\u0301 u\u0308\u0304 x\u0323")));

    @Override
    public void draw(Canvas canvas, double seconds) {
        for (int i = 0; i < rows.size(); i++) {
            int y = 30 + 58 * i;
            Lettering.draw(canvas, rows.get(i).feature(), 18, y, 11, MIST);
            canvas.draw(rows.get(i).without(), 18, y + 28, MIST);
            canvas.draw(rows.get(i).with(), 128, y + 28, GOLD);
        }
    }
}
