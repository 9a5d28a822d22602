package dev.sheaf.cli.demo.gallery;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INDIGO;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.MIST;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Canvas;
import dev.sheaf.Gradient;
import dev.sheaf.Paint;
import dev.sheaf.Tiling;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Lettering;
import dev.sheaf.cli.demo.page.Palette;
import java.util.List;
import java.util.Locale;

/** A disc for each kind of gradient, and a bar for each tiling. */
final class GradientsArt implements Animation {
    private static final double RADIUS = 40;

    private final List<Gradient> kinds = List.of(
            Gradient.linear(-28, -28, 28, 28, Palette.dusk()),
            Gradient.radial(0, 0, RADIUS, CREAM, GOLD, CORAL, ROSE, VIOLET),
            Gradient.conical(-16, -18, 2, 0, 0, RADIUS + 2, CREAM, TEAL, VIOLET, INDIGO)
                    .withOffsets(0, 0.25, 0.75, 1),
            Gradient.sweep(0, 0, -Math.PI / 2, 2 * Math.PI, GOLD, CORAL, ROSE, VIOLET, TEAL, GOLD));

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(INK));
        for (int i = 0; i < kinds.size(); i++) {
            canvas.save();
            canvas.translate(i % 2 == 0 ? 71 : 167, i < 2 ? 58 : 148);
            canvas.fillCircle(0, 0, RADIUS, Paint.of(kinds.get(i)));
            canvas.restore();
        }
        double x = 16;
        for (Tiling tiling : Tiling.values()) {
            Gradient band =
                    Gradient.linear(x + 15, 0, x + 31, 0, Palette.dusk()).withTiling(tiling);
            canvas.fillRoundRect(x, 205, 47, 18, 6, INDIGO);
            canvas.fillRoundRect(x, 205, 47, 18, 6, Paint.of(band));
            Lettering.drawCentred(canvas, tiling.name().toLowerCase(Locale.ROOT), x + 23.5, 240, Card.LABEL, MIST);
            x += 53;
        }
    }
}
