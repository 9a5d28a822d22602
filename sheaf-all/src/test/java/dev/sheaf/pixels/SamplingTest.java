package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.PixelFormat;
import dev.sheaf.Sampling;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

class SamplingTest {
    private static final Paint NEAREST = Paint.DEFAULT.withSampling(Sampling.NEAREST);
    private static final Paint MIPMAP = Paint.DEFAULT.withSampling(Sampling.MIPMAP);

    @EachBackend
    void anImageAtItsOwnSizeIsCopiedExactly(Gpu gpu) {
        for (int width : new int[] {1, 37, 2048, 2049, 8191, 20_000}) {
            Image image = Pictures.noise(width, 5, width);
            for (Sampling sampling : Sampling.values()) {
                Image actual = gpu.shared()
                        .render(width, 5, canvas -> canvas.draw(image, 0, 0, Paint.DEFAULT.withSampling(sampling)));
                assertIdentical(gpu + "-copy-" + width + sampling, actual, image);
            }
        }
    }

    @EachBackend
    void aSourceTooLargeForATextureFlipsAndFiltersWithNoSeam(Gpu gpu) {
        Image tall = Pictures.noise(2, 40_000, 1);

        Image actual = gpu.shared()
                .render(
                        20_000,
                        2,
                        canvas -> canvas.draw(
                                tall.region(),
                                0,
                                0,
                                20_000,
                                2,
                                0,
                                Flip.DIAGONAL_HORIZONTAL,
                                Color.WHITE,
                                Paint.DEFAULT));

        assertClose(
                gpu + "-tall",
                actual,
                Pictures.generate(20_000, 2, (x, y) -> bilinear(tall, y + 0.5, 39_999 - 2 * x)),
                2,
                0);
    }

    @EachBackend
    void linearAndNearestFollowTheirFormulas(Gpu gpu) {
        Image image = Pictures.noise(9, 7, 1);
        BiConsumer<Canvas, Paint> draw = (canvas, paint) -> canvas.draw(image, -3.3, -1.7, 9 * 7.3, 7 * 9.1, paint);

        assertClose(
                gpu + "-linear",
                gpu.shared().render(60, 60, canvas -> draw.accept(canvas, Paint.DEFAULT)),
                Pictures.generate(60, 60, (x, y) -> bilinear(image, (x + 3.8) / 7.3, (y + 2.2) / 9.1)),
                2,
                0);
        assertIdentical(
                gpu + "-nearest",
                gpu.shared().render(60, 60, canvas -> draw.accept(canvas, NEAREST)),
                Pictures.generate(60, 60, (x, y) -> image.argb((int) ((x + 3.801) / 7.3), (int) ((y + 2.201) / 9.1))));
    }

    /** The middle tile of the sheet is translucent green, and all round it is red. */
    @EachBackend
    void tilesPackedEdgeToEdgeShowNoSeamAndNoNeighbour(Gpu gpu) {
        Image sheet = Pictures.generate(48, 48, (x, y) -> x / 16 == 1 && y / 16 == 1 ? 0x8000FF00 : 0xFFFF0000);
        ImageRegion tile = sheet.region(16, 16, 16, 16);
        SplittableRandom random = new SplittableRandom(1);
        for (int frame = 0; frame < 60; frame++) {
            Paint paint = Paint.DEFAULT.withSampling(List.of(Sampling.values()).get(frame % 4));
            double angle = frame % 3 == 0 ? random.nextDouble(7) : 0;
            Image picture = gpu.shared().render(64, 64, canvas -> {
                canvas.rotate(angle);
                canvas.scale(random.nextDouble(0.2, 3));
                canvas.translate(random.nextDouble(-16, 16), random.nextDouble(-16, 16));
                for (int row = -32; row < 32; row++) {
                    for (int column = -32; column < 32; column++) {
                        canvas.draw(
                                tile,
                                16 * column,
                                16 * row,
                                16,
                                16,
                                0,
                                List.of(Flip.values()).get(random.nextInt(8)),
                                Color.WHITE,
                                paint);
                    }
                }
            });
            assertIdentical(gpu + "-seams-" + frame, picture, Pictures.generate(64, 64, (x, y) -> 0x8000FF00));
        }
    }

    @EachBackend
    void spritesOnWholePixelsStayWholeAndApartWhileTheCameraPans(Gpu gpu) {
        Image image = Pictures.noise(5, 1, 1);
        for (int step = 0; step <= 30; step++) {
            double pan = step / 10.0;
            for (Flip flip : List.of(Flip.NONE, Flip.HORIZONTAL)) {
                int[] row = gpu.shared()
                        .render(1100, 1, canvas -> {
                            canvas.translate(pan, 0);
                            canvas.draw(image.region(), 3, 0, 5, 1, 0, flip, Color.WHITE, NEAREST);
                            canvas.draw(image.region(), 1003, 0, 5, 1, 0, flip, Color.WHITE, NEAREST);
                        })
                        .toArgb();
                assertThat(Arrays.copyOfRange(row, 0, 20)).isEqualTo(Arrays.copyOfRange(row, 1000, 1020));
                assertThat(IntStream.of(row)
                                .limit(20)
                                .filter(color -> color != 0)
                                .toArray())
                        .containsExactlyInAnyOrder(image.toArgb());
            }
        }
    }

    @EachBackend
    void tiesDownTakesTheFirstPixelHoweverTheSourceIsFlipped(Gpu gpu) {
        Image image = Pictures.noise(4, 1, 1);
        Paint paint = Paint.DEFAULT.withSampling(Sampling.NEAREST_TIES_DOWN);

        Image picture = gpu.shared().render(4, 1, canvas -> {
            canvas.draw(image.region(), 0, 0, 2, 1, 0, Flip.NONE, Color.WHITE, paint);
            canvas.draw(image.region(), 2, 0, 2, 1, 0, Flip.HORIZONTAL, Color.WHITE, paint);
        });

        assertThat(picture.toArgb())
                .containsExactly(image.argb(0, 0), image.argb(2, 0), image.argb(2, 0), image.argb(0, 0));
    }

    @EachBackend
    void aGlowHasNoRimWhetherItCameStraightOrPremultiplied(Gpu gpu) {
        ByteBuffer straight = ByteBuffer.allocate(4 * 256);
        ByteBuffer premultiplied = ByteBuffer.allocate(4 * 256);
        for (int i = 0; i < 256; i++) {
            int alpha = (int) Math.max(0, 255 - 40 * Math.hypot(i % 16 - 7.5, (i >> 4) - 7.5));
            straight.putInt(4 * i, alpha == 0 ? 0x00FF0000 : 0xFF000000 | alpha);
            premultiplied.putInt(4 * i, alpha << 24 | alpha);
        }
        Function<Image, Image> magnify = glow -> gpu.shared().render(64, 64, canvas -> {
            canvas.clear(0xFFFF0000);
            canvas.draw(glow, 0, 0, 64, 64, Paint.DEFAULT);
        });
        Image first = Image.of(16, 16, straight, PixelFormat.RGBA);
        Image second = Image.of(16, 16, premultiplied, PixelFormat.RGBA_PREMULTIPLIED);

        // Red over red: any rim would show as another colour.
        assertClose(gpu + "-rim", magnify.apply(first), Pictures.generate(64, 64, (x, y) -> 0xFFFF0000), 1, 0);
        assertIdentical(gpu + "-glow", magnified(gpu, first), magnified(gpu, second));
    }

    @EachBackend
    void mipmapsAverageWhatLinearSamplingWouldSkip(Gpu gpu) {
        for (int width : new int[] {256, 4800}) {
            Image stripes = Pictures.generate(width, 128, (x, y) -> x % 4 == 0 ? Color.WHITE : Color.BLACK);
            for (double shrink : new double[] {4, 5.5, 16}) {
                Image picture = gpu.shared()
                        .render(8, 8, canvas -> canvas.draw(stripes, 0, 0, width / shrink, 128 / shrink, MIPMAP));
                assertClose(
                        gpu + "-mipmap-" + width + "-" + shrink,
                        picture,
                        Pictures.generate(8, 8, (x, y) -> 0xFF404040),
                        1,
                        0);
            }
        }
    }

    @EachBackend
    void mipmapLevelsBlendInProportion(Gpu gpu) {
        Image image = Pictures.noise(64, 64, 1);
        Image half = Pictures.generate(32, 32, (x, y) -> bilinear(image, 2 * x + 1, 2 * y + 1));
        double shrink = Math.sqrt(2);

        Image actual =
                gpu.shared().render(40, 40, canvas -> canvas.draw(image, 0, 0, 64 / shrink, 64 / shrink, MIPMAP));

        assertClose(
                gpu + "-trilinear",
                actual,
                Pictures.generate(40, 40, (x, y) -> {
                    double u = (x + 0.5) * shrink;
                    double v = (y + 0.5) * shrink;
                    return mix(bilinear(image, u, v), bilinear(half, u / 2, v / 2), 0.5);
                }),
                3,
                0);
    }

    private static Image magnified(Gpu gpu, Image image) {
        return gpu.shared().render(64, 64, canvas -> canvas.draw(image, 0, 0, 64, 64, Paint.DEFAULT));
    }

    private static int bilinear(Image image, double u, double v) {
        double x = Math.max(0, Math.min(image.width() - 1, u - 0.5));
        double y = Math.max(0, Math.min(image.height() - 1, v - 0.5));
        int left = (int) x;
        int top = (int) y;
        int right = (int) Math.ceil(x);
        int bottom = (int) Math.ceil(y);
        return mix(
                mix(image.argb(left, top), image.argb(right, top), x - left),
                mix(image.argb(left, bottom), image.argb(right, bottom), x - left),
                y - top);
    }

    private static int mix(int from, int to, double share) {
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            result |= (int) Math.round((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share) << shift;
        }
        return result;
    }
}
