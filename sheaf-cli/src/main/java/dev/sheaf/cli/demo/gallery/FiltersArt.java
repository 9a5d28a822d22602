package dev.sheaf.cli.demo.gallery;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.MIST;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.ColorFilter;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.Transform;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Lettering;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One picture through five filters. */
final class FiltersArt implements Animation {
    private record Look(String name, @Nullable ColorFilter filter) {}

    private static final List<Look> LOOKS = List.of(
            new Look("original", null),
            new Look("grey", matrix(0.3, 0.6, 0.1, 0.3, 0.6, 0.1, 0.3, 0.6, 0.1)),
            new Look("cool", matrix(0, 0.7, 0.1, 0.5, 0.45, 0, 0.55, 0, 0.5)),
            new Look("tinted", ColorFilter.blend(CORAL, Blend.COLOR)),
            new Look("to linear", ColorFilter.SRGB_TO_LINEAR),
            new Look("to sRGB", ColorFilter.LINEAR_TO_SRGB));

    private final Image picture;

    FiltersArt(Image picture) {
        this.picture = picture;
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(INK));
        Paint thumbnail = Paint.of(ImagePattern.of(picture).withTransform(Transform.scaling(96.0 / picture.width())))
                .withSampling(Sampling.MIPMAP);
        for (int i = 0; i < LOOKS.size(); i++) {
            int row = i / 2;
            canvas.save();
            canvas.translate(17 + 108 * (i % 2), 16 + 78 * row);
            canvas.fillRoundRect(
                    0, 0, 96, 56, 8, thumbnail.withFilter(LOOKS.get(i).filter()));
            Lettering.drawCentred(canvas, LOOKS.get(i).name(), 48, 69, Card.LABEL, MIST);
            canvas.restore();
        }
    }

    /** Returns the filter that mixes red, green and blue by three rows of three, and keeps alpha. */
    private static ColorFilter matrix(double... mix) {
        double[] rows = new double[20];
        for (int row = 0; row < 3; row++) {
            System.arraycopy(mix, 3 * row, rows, 5 * row, 3);
        }
        rows[18] = 1;
        return ColorFilter.matrix(rows);
    }
}
