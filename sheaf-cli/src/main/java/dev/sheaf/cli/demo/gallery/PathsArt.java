package dev.sheaf.cli.demo.gallery;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.MIST;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.FillRule;
import dev.sheaf.Gradient;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.Stroke;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Lettering;

/** One self-crossing rosette, filled by one rule on the left and by the other on the right. */
final class PathsArt implements Animation {
    private static final int PETALS = 14;

    private final VectorPath rosette = rosette();

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(INK));
        Lettering.drawCentred(canvas, "non-zero", 62, 240, Card.LABEL, MIST);
        Lettering.drawCentred(canvas, "even-odd", 176, 240, Card.LABEL, MIST);
        Paint paint = Paint.of(Gradient.radial(0, 0, 104, CREAM, GOLD, CORAL, ROSE, VIOLET));
        for (FillRule rule : FillRule.values()) {
            canvas.save();
            canvas.translate(Card.WIDTH / 2.0, 120);
            canvas.clipRect(0, -120, rule == FillRule.NON_ZERO ? -120 : 120, 240);
            canvas.rotate(0.1 * seconds);
            canvas.fill(rosette.withFillRule(rule), paint);
            canvas.stroke(rosette, Stroke.HAIRLINE, Color.withOpacity(INK, 0.4));
            canvas.restore();
        }
    }

    private static VectorPath rosette() {
        VectorPath petal = VectorPath.builder()
                .moveTo(0, -4)
                .cubicTo(62, -26, 34, -82, 0, -102)
                .cubicTo(-34, -82, -62, -26, 0, -4)
                .build();
        PathBuilder all = VectorPath.builder();
        for (int i = 0; i < PETALS; i++) {
            all.append(petal.transformed(Transform.rotation(2 * Math.PI * i / PETALS)));
        }
        return all.build();
    }
}
