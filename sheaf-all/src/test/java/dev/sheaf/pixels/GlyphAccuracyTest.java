package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Font;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.ShapedText;
import dev.sheaf.Transform;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.ExtendWith;

/** Glyphs cover each pixel by as much as their outlines do, whatever the size and the transform. */
@ExtendWith(Gpu.Check.class)
class GlyphAccuracyTest {
    private static final int SIDE = 128;

    private final MadeUpFace face = new MadeUpFace();

    @EachBackend
    void roundSizesAlongTheAxesAreExactAtEveryQuarterOfAPixel(Gpu gpu) {
        List<Transform> turns = List.of(
                Transform.IDENTITY,
                Transform.scaling(1.5),
                Transform.scaling(-1, 1),
                Transform.rotation(Math.PI / 2),
                Transform.rotation(Math.PI),
                new Transform(0, 2, 2, 0, 0, 0));
        for (int i = 0; i < 16; i++) {
            Transform at =
                    turns.get(i % turns.size()).then(Transform.translation(60 + i % 4 / 4.0, 60 + (i >> 2) / 4.0));
            ShapedText text = face.letters(14, 9);

            // Java2D takes 32 rows of samples in a pixel, which a quarter turn makes columns.
            assertClose(gpu + "-exact-" + i, draw(gpu, text, at), exact(text, at), 255 / 32, 0);
        }
    }

    @EachBackend
    void aLabelOf12PixelsZoomedThreeTimesIsTextOf36(Gpu gpu) {
        Image zoomed = onBlack(gpu, canvas -> {
            canvas.scale(3);
            canvas.text("Sheaf\nlabel", 1.25, 14, Font.standard().withSize(12), Color.WHITE);
        });
        Image large = onBlack(
                gpu,
                canvas -> canvas.text("Sheaf\nlabel", 3.75, 42, Font.standard().withSize(36), Color.WHITE));

        assertIdentical(gpu + "-zoomed", zoomed, large);
    }

    @EachBackend
    void anyOtherSizeOrAngleIsAsSharpAndAsDark(Gpu gpu) {
        for (int i = 0; i < 24; i++) {
            Transform shear = new Transform(1, 0, i % 4 == 3 ? -0.2 : 0, i % 5 == 4 ? -1 : 1, 0, 0);
            Transform at = shear.then(Transform.scaling(0.83 * Math.pow(1.07, i)))
                    .then(Transform.rotation(i % 2 == 0 ? 0 : 0.05 * i))
                    .then(Transform.translation(4.3, 43.1));
            ShapedText text = face.letters(12, 14);
            Image actual = draw(gpu, text, at);
            Image expected = exact(text, at);

            // The filter is rounder than a pixel, which at a straight edge alone is worth up to 50.
            assertClose(gpu + "-filtered-" + i, actual, expected, 64, 0);
            assertThat(PictureError.mean(actual, expected)).isLessThan(0.5);
            assertThat(moment(actual, 1) / moment(expected, 1)).as("ink").isBetween(0.96, 1.04);
            // The ends of a strike's range are 3% softer or harder along each axis. A texel to a pixel would lose 18%.
            assertThat(contrast(actual) / contrast(expected)).as("contrast").isBetween(0.93, 1.07);
        }
    }

    @EachBackend
    void largeAndStretchedTextIsDrawnFromItsOutlines(Gpu gpu) {
        ShapedText text = face.letters(12, 5);
        for (Transform stretch :
                List.of(Transform.scaling(13), Transform.scaling(4, 1), new Transform(2, 0.3, 3, 2, 0, 0))) {
            Transform at = stretch.then(Transform.translation(20.3, 100.6));

            assertClose(gpu + "-outlines", draw(gpu, text, at), exact(text, at), 20, 0);
        }
        assertThat(face.rasterized).hasValue(0);
    }

    @EachBackend
    void textLooksTheSameFarFromTheOrigin(Gpu gpu) {
        for (double size : new double[] {14, 14.3, 130}) {
            ShapedText text = face.letters(size, 9);
            Image far = onBlack(gpu, canvas -> {
                canvas.translate(-3e9, 5e8);
                canvas.draw(text, 3e9 + 4.25, -5e8 + 90.5, Color.WHITE);
            });

            assertIdentical(gpu + "-far", far, draw(gpu, text, Transform.translation(4.25, 90.5)));
        }
    }

    @EachBackend
    void colourGlyphsKeepTheirColoursTakeTheAlphaAndDoNotAlias(Gpu gpu) {
        for (int size : new int[] {8, 11, 16, 21, 30, 100}) {
            Image picture =
                    onBlack(gpu, canvas -> canvas.draw(face.line(size, MadeUpFace.EMOJI), 3, 3 + size, 0x8000FF00));

            for (int x = 4; x < size + 2; x++) {
                assertThat(picture.argb(x, 3 + size / 4)).isEqualTo(0xFF800000);
                if (size <= 30) {
                    assertThat(Pictures.distance(picture.argb(x, 3 + 3 * size / 4), 0xFF004040))
                            .isLessThanOrEqualTo(4);
                }
            }
            assertThat(picture.argb(size + 4, 3 + size / 4)).isEqualTo(Color.BLACK);
        }
    }

    @EachBackend
    void aBitmapFontIsTintedAndSampledLikeAnImage(Gpu gpu) {
        for (Sampling sampling : List.of(Sampling.NEAREST, Sampling.LINEAR)) {
            Paint paint = Paint.of(0xFFFF8040).withSampling(sampling);

            assertIdentical(
                    gpu + "-bitmap-" + sampling,
                    onBlack(gpu, canvas -> canvas.draw(face.line(40, MadeUpFace.SPRITE), 5, 50, paint)),
                    onBlack(gpu, canvas -> canvas.draw(MadeUpFace.TEXELS, 5, 10, 40, 40, paint)));
        }
    }

    private static Image draw(Gpu gpu, ShapedText text, Transform at) {
        return onBlack(gpu, canvas -> {
            canvas.concat(at);
            canvas.draw(text, 0, 0, Color.WHITE);
        });
    }

    private static Image onBlack(Gpu gpu, Consumer<Canvas> drawing) {
        return Pictures.assertMarked(gpu.shared().render(SIDE, SIDE, canvas -> {
            canvas.clear(Color.BLACK);
            drawing.accept(canvas);
        }));
    }

    private static Image exact(ShapedText text, Transform at) {
        double[] coverage = Java2dPicture.coverage(MadeUpFace.shape(text, at), new Rectangle(SIDE, SIDE));
        return Pictures.generate(
                SIDE, SIDE, (x, y) -> Color.BLACK | 0x010101 * (int) Math.round(255 * coverage[y * SIDE + x]));
    }

    /** Returns the brightness of the average piece of ink, which blurring lowers. */
    private static double contrast(Image picture) {
        return moment(picture, 2) / moment(picture, 1);
    }

    private static double moment(Image picture, int power) {
        return Arrays.stream(picture.toArgb())
                .mapToDouble(pixel -> Math.pow(Color.blue(pixel), power))
                .sum();
    }
}
