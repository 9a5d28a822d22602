package dev.sheaf.cli.demo.gallery;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.PAGE;

import dev.sheaf.Canvas;
import dev.sheaf.Effect;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Lettering;
import java.util.List;

/** One flower, through four effects. */
final class LayersArt implements Animation {
    private record Look(String name, Layer layer) {}

    private static final List<Look> LOOKS = List.of(
            new Look("drop shadow", Layer.of(Effect.dropShadow(3, 7, 3.5, PAGE))),
            new Look("blur", Layer.of(Effect.blur(3.5)).withOpacity(0.9)),
            new Look("dilate", Layer.of(Effect.dilate(2, 2))),
            new Look("erode", Layer.of(Effect.erode(2, 2))));

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(0xFF43359A));
        for (int i = 0; i < LOOKS.size(); i++) {
            canvas.save();
            canvas.translate(i % 2 == 0 ? 64 : 174, i < 2 ? 60 : 178);
            Lettering.drawCentred(canvas, LOOKS.get(i).name(), 0, 58, Card.LABEL, CREAM);
            canvas.saveLayer(LOOKS.get(i).layer());
            canvas.rotate(0.2 * seconds);
            canvas.scale(0.88);
            for (int petal = 0; petal < 8; petal++) {
                canvas.fillEllipse(0, -27, 7.5, 14, Paint.of(petal % 2 == 0 ? CREAM : CORAL));
                canvas.rotate(Math.PI / 4);
            }
            canvas.fillCircle(0, 0, 9, GOLD);
            canvas.restore();
            canvas.restore();
        }
    }
}
