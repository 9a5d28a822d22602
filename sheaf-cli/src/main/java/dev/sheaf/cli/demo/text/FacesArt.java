package dev.sheaf.cli.demo.text;

import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.TEAL;

import dev.sheaf.Canvas;
import dev.sheaf.ShapedText;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.text.Typeface;
import java.util.List;

/** The weights of Sheaf's own typeface, and the system's generic families. */
final class FacesArt implements Animation {
    private static final int SIZE = 24;

    private final List<ShapedText> lines = List.of(
            Typeface.standard(300, false).font(SIZE).shape("Light"),
            Typeface.standard(400, true).font(SIZE).shape("Regular italic"),
            Typeface.standard(500, false).font(SIZE).shape("Medium"),
            Typeface.standard(700, false).font(SIZE).withLetterSpacing(0.12).shape("BOLD, SPACED"),
            Typeface.system("serif").font(SIZE).shape("serif"),
            Typeface.system("monospace").font(SIZE).shape("monospace"));

    @Override
    public void draw(Canvas canvas, double seconds) {
        for (int i = 0; i < lines.size(); i++) {
            canvas.draw(lines.get(i), 20, 44 + 37 * i, i < 4 ? CREAM : TEAL);
        }
    }
}
