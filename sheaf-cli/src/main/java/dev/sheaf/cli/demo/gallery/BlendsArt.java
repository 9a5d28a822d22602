package dev.sheaf.cli.demo.gallery;

import static dev.sheaf.BlendFactors.Factor.ONE;
import static dev.sheaf.BlendFactors.Factor.ONE_MINUS_DST_COLOR;
import static dev.sheaf.BlendFactors.Factor.ZERO;
import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.INDIGO;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Blend;
import dev.sheaf.BlendFactors;
import dev.sheaf.Blending;
import dev.sheaf.Canvas;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Lettering;
import java.util.Locale;

/** A square blended onto a disc, in each mode. */
final class BlendsArt implements Animation {
    private static final int COLUMNS = 8;
    private static final BlendFactors INVERT = new BlendFactors(ONE_MINUS_DST_COLOR, ZERO, ONE, ZERO);
    private static final VectorPath ARROW = VectorPath.builder()
            .polyline(415, 209.5, 429, 209.5)
            .polyline(425, 206, 429, 209.5, 425, 213)
            .build();

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(CREAM));
        // In a layer, the modes see the discs alone, and not the card beneath them.
        canvas.saveLayer(Layer.DEFAULT);
        int place = 0;
        for (Blend mode : Blend.values()) {
            if (mode != Blend.ADDITIVE) {
                String name = mode.name()
                        .toLowerCase(Locale.ROOT)
                        .replace("color_", "")
                        .replace('_', ' ');
                drawSwatch(canvas, place++, name, mode);
            }
        }
        drawSwatch(canvas, 4 * COLUMNS - 1, "factors", INVERT);
        canvas.restore();
        Lettering.drawCentred(canvas, "or give your own", 364, 212, Card.LABEL, ROSE);
        canvas.stroke(ARROW, Stroke.of(1.1).withCap(Stroke.Cap.ROUND), ROSE);
    }

    private static void drawSwatch(Canvas canvas, int place, String name, Blending blend) {
        int row = place / COLUMNS;
        double x = 41.5 + 59 * (place % COLUMNS);
        double y = 33 + 58 * row;
        canvas.fillCircle(x - 4, y - 4, 12.5, CORAL);
        canvas.fillRoundRect(x - 7, y - 7, 23, 23, 6, Paint.of(VIOLET).withBlend(blend));
        Lettering.drawCentred(canvas, name, x, y + 28, 11, INDIGO);
    }
}
