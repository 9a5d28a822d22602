package dev.sheaf.cli.demo.gallery;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Canvas;
import dev.sheaf.Effect;
import dev.sheaf.Gradient;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.RoundRect;
import dev.sheaf.Stroke;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Lettering;

/** A pane that blurs what lies beneath it. */
final class GlassArt implements Animation {
    private static final RoundRect PANE = RoundRect.of(28, 70, 182, 118, 18);
    private static final Layer FROST = Layer.DEFAULT.withBackdrop(Effect.blur(10));
    private static final Stroke LINE = Stroke.of(4).withCap(Stroke.Cap.ROUND);

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(INK));
        canvas.fillCircle(164, 80, 58, Paint.of(Gradient.linear(0, 22, 0, 138, GOLD, CORAL, ROSE)));
        canvas.fillCircle(62, 186, 48, Paint.of(Gradient.linear(0, 138, 0, 234, TEAL, VIOLET)));
        canvas.fillCircle(186, 196, 20, VIOLET);
        canvas.fillCircle(48, 58, 17, ROSE);

        canvas.save();
        canvas.clip(PANE);
        canvas.saveLayer(FROST);
        canvas.fill(Paint.of(0x24FFFFFF));
        canvas.restore();
        canvas.restore();

        canvas.drawBorder(PANE, 1, Paint.of(Gradient.linear(28, 70, 150, 210, 0x90FFFFFF, 0x20FFFFFF)));
        Lettering.draw(canvas, "23°", 48, 128, 46, CREAM);
        Lettering.draw(canvas, "clear tonight", 49, 154, 14, CREAM);
        canvas.drawLine(50, 170, 188, 170, LINE, 0x40FFFFFF);
        canvas.drawLine(96, 170, 164, 170, LINE, CREAM);
    }
}
