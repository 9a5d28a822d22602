package dev.sheaf.cli.demo.text;

import static dev.sheaf.cli.demo.page.Palette.TEAL;

import dev.sheaf.Canvas;
import dev.sheaf.Font;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.ShapedText;
import dev.sheaf.Stroke;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Palette;
import dev.sheaf.text.Typeface;

/** Words that are filled with a gradient, stroked, and used as a clip. */
final class PaintsArt implements Animation {
    private static final Font HEAVY = Typeface.standard(Typeface.BOLD, false).font(96);
    private static final Paint DUSK = Paint.of(Gradient.linear(28, 0, 460, 0, Palette.dusk()));
    private static final Paint EDGE = Paint.of(TEAL);
    private static final Stroke PEN = Stroke.of(1.6).withJoin(Stroke.Join.ROUND);

    private final ShapedText stroked = HEAVY.shape("Line");
    private final ShapedText window = HEAVY.shape("Clip");
    private final Image picture;

    PaintsArt(Image picture) {
        this.picture = picture;
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.text("Sheaf text", 26, 108, HEAVY, DUSK);
        canvas.stroke(stroked, 24, 212, PEN, EDGE);
        canvas.clip(window, 286, 212);
        canvas.draw(picture, 240 + 20 * Math.sin(seconds), 96, 260, 170, Paint.DEFAULT);
    }
}
