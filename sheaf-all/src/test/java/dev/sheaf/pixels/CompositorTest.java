package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.ColorFilter;
import dev.sheaf.Effect;
import dev.sheaf.Flip;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.Transform;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.TargetFormat;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.ExtendWith;

/** The compositor's picture is the rasteriser's, but for rounding and ties: at most 0.1% of pixels are off by more than 4. */
@ExtendWith(Gpu.Check.class)
class CompositorTest {
    private static final int WIDTH = 150;
    private static final int HEIGHT = 100;

    /** So many records are worth compositing, however small. */
    private static final int CROWD = 7000;

    /** It is smooth, so that where a pixel is sampled matters less than whether it is. */
    private static final Image WAVE = Pictures.generate(16, 16, (x, y) -> Color.argb(255, 8 * x, 8 * y, 200));

    @EachBackend
    void spritesOfEveryKindAgreeWithTheRasteriser(Gpu gpu) {
        for (int count : new int[] {CROWD, 40_000}) {
            compare(gpu, "sprites-" + count, 1, canvas -> {
                canvas.clear(0x80304050);
                scatter(canvas, count, count == CROWD ? 9 : 2);
            });
        }
    }

    @EachBackend
    void turnedTilesLeaveNoSeamAndNoPixelTwice(Gpu gpu) {
        Image grey = Pictures.generate(1, 1, (x, y) -> 0x80FFFFFF);
        // Under the first two, every corner lies on a pixel's centre.
        for (Transform turn : List.of(
                new Transform(1, 1, -1, 1, 0.5, 0.5),
                new Transform(-1, 1, 1, 1, 0.5, 0.5),
                Transform.rotation(0.3).then(Transform.scaling(1.3)))) {
            Image picture = gpu.compositing().render(WIDTH, HEIGHT, canvas -> {
                canvas.concat(turn);
                for (int i = 0; i < 300 * 300; i++) {
                    canvas.draw(grey, i % 300 - 150, Math.floorDiv(i, 300) - 150);
                }
            });

            assertThat(gpu.compositing().stats().composited()).isEqualTo(1);
            assertIdentical(gpu + "-seams", picture, Pictures.generate(WIDTH, HEIGHT, (x, y) -> 0x80FFFFFF));
        }
    }

    @EachBackend
    void aPileOfSmallSpritesIsLeftToTheRasteriser(Gpu gpu) {
        Consumer<Canvas> pile = canvas -> {
            canvas.clear(0xFF304050);
            canvas.translate(40, 40);
            canvas.scale(0.1);
            scatter(canvas, CROWD, 30);
        };

        Image picture = gpu.compositing().render(WIDTH, HEIGHT, pile);

        assertThat(gpu.compositing().stats().composited()).isEqualTo(1);
        assertIdentical(
                gpu + "-pile", picture, gpu.open(Optimization.COMPOSITOR).render(WIDTH, HEIGHT, pile));
    }

    @AnyBackend
    void aTileTakesAnyNumberOfRecordsInOrder(Gpu gpu) {
        // They are too large to count as a pile, and each leaves its right edge showing.
        compare(gpu, "deep", 1, canvas -> {
            SplittableRandom random = new SplittableRandom(1);
            for (int i = 0; i < 3000; i++) {
                canvas.fillRect(0, 0, WIDTH - Math.floorDiv(i, 30), 16 + i % 30, random.nextInt() | 0xF0000000);
            }
        });
    }

    @AnyBackend
    void aRunThatIsTooLongForOneDispatchIsDrawnInParts(Gpu gpu) {
        compare(gpu, "parts", 1, canvas -> scatter(canvas, (1 << 18) + 40_000, 0.3));
    }

    @EachBackend
    void itKeepsWhatTheRasteriserDrewAndLeavesItsOwnToIt(Gpu gpu) {
        Paint multiply = Paint.of(0xFF80FFC0).withBlend(Blend.MODULATE);
        compare(gpu, "between", 2, canvas -> {
            canvas.clear(0xFFC08040);
            canvas.fillRect(0, 0, WIDTH, 60, multiply);
            scatter(canvas, CROWD + 500, 1.5);
            canvas.fillRect(0, 0, 90, HEIGHT, multiply);
            scatter(canvas, CROWD + 1000, 1);
        });
    }

    @AnyBackend
    void shapesPathsPaintsClipsAndListsAgreeWithTheRasteriser(Gpu gpu) {
        Paint pattern = Paint.of(ImagePattern.of(WAVE)).withFilter(ColorFilter.blend(0x40FF0000, Blend.SRC_ATOP));
        for (int seed = 0; seed < 4; seed++) {
            Batch batch = new Batch(WIDTH, HEIGHT);
            SplittableRandom random = new SplittableRandom(seed);
            RandomDraws draws = new RandomDraws(random, batch);
            draws.range = RandomDraws.Range.CROWDED;
            Canvas canvas = batch.canvas();
            // They show nothing, but make the run long.
            for (int i = 0; i < CROWD; i++) {
                canvas.fillRect(i % WIDTH, i % HEIGHT, 1, 1, 0x01000000);
            }
            draws.pinVariant();
            canvas.draw(RandomScene.IMAGES.get(0), 0, 90);
            QuadList list = new MirroredList(seed, 60, true).list;
            list.setRoundRect(
                    59, 60, 50, 70, 40, 9, Color.WHITE, Paint.of(Gradient.radial(80, 60, 30, Color.WHITE, 0xFF0080FF)));
            canvas.draw(list);
            for (int i = 0; i < 40; i++) {
                canvas.save();
                canvas.translate(random.nextDouble(WIDTH), random.nextDouble(HEIGHT));
                canvas.rotate(i % 2 * random.nextDouble(6));
                if (i % 3 == 0) {
                    draws.clip(-20, -20, 50, 40, false);
                }
                if (i % 8 == 0) {
                    canvas.fillRoundRect(-20, -10, 40, 20, 5, pattern);
                }
                draws.drawShape(-15, -15, random.nextDouble(5, 40), random.nextDouble(5, 40));
                canvas.restore();
            }

            Image picture = gpu.compositing().render(batch);

            assertThat(gpu.compositing().stats().composited())
                    .isEqualTo(gpu.compositing().stats().drawCalls());
            assertClose(gpu + "-rich-" + seed, picture, gpu.shared().render(batch), 4, 0.001);
        }
    }

    @EachBackend
    void blendsThatReadWhatLiesBeneathShareOneRunThoughTheyOverlap(Gpu gpu) {
        Blend[] blends = {Blend.OVERLAY, Blend.DARKEN, Blend.HARD_LIGHT, Blend.SRC, Blend.DIFFERENCE, Blend.SRC_IN};
        compare(gpu, "blends", 1, canvas -> {
            SplittableRandom random = new SplittableRandom(3);
            canvas.clear(0xF0C08040);
            canvas.clipRoundRect(4, 4, WIDTH - 8, HEIGHT - 8, 20);
            for (int i = 0; i < 60; i++) {
                Paint paint = Paint.of(random.nextInt() | 0xC0000000).withBlend(blends[i % blends.length]);
                canvas.fillCircle(random.nextDouble(WIDTH), random.nextDouble(HEIGHT), 15, paint);
            }
        });
        assertThat(gpu.compositing().stats().drawCalls()).isEqualTo(1);
        assertThat(gpu.shared().stats().drawCalls()).isGreaterThan(5);
    }

    @AnyBackend
    void aLargeBlurAgreesWithTheRasteriser(Gpu gpu) {
        Consumer<Canvas> drawing = canvas -> {
            canvas.saveLayer(Layer.of(Effect.blur(2)));
            canvas.scale(2.5);
            scatter(canvas, 200, 20);
            canvas.restore();
        };
        Image picture = gpu.compositing().render(360, 240, drawing);
        assertThat(gpu.compositing().stats().composited()).as("both directions").isGreaterThanOrEqualTo(2);
        assertClose(gpu + "-blur", picture, gpu.shared().render(360, 240, drawing), 4, 0.001);
    }

    @AnyBackend
    void imagesThatArePartlyHiddenStayInOneRun(Gpu gpu) {
        Consumer<Canvas> windows = canvas -> {
            for (int i = 0; i < 6; i++) {
                canvas.draw(WAVE, 70.3 * i, 50.6 * i, 600, 450, Paint.DEFAULT);
            }
        };

        Image picture = gpu.compositing().render(1024, 768, windows);

        FrameStats stats = gpu.compositing().stats();
        assertThat(stats.occluded()).isEqualTo(5);
        assertThat(stats.drawCalls()).isEqualTo(stats.composited()).isEqualTo(1);
        assertClose(gpu + "-windows", picture, gpu.shared().render(1024, 768, windows), 1, 0);
    }

    @AnyBackend
    void itIsChosenOnlyWhereItWins(Gpu gpu) {
        Renderer renderer = gpu.compositing();
        renderer.render(WIDTH, HEIGHT, canvas -> scatter(canvas, 100, 9));
        assertThat(renderer.stats().composited())
                .as("a few sprites on a small picture")
                .isZero();

        renderer.render(1024, 768, canvas -> scatter(canvas, 100, 9));
        assertThat(renderer.stats().composited())
                .as("the same, where it spares a large clear")
                .isEqualTo(1);

        try (Target halfFloats = renderer.createTarget(WIDTH, HEIGHT, TargetFormat.HALF_FLOAT)) {
            renderer.render(halfFloats, canvas -> scatter(canvas, CROWD, 1));
            assertThat(renderer.stats().composited()).as("half floats").isZero();
        }
        try (Renderer usual = Renderer.offscreen(RendererOptions.DEFAULT.withBackend(gpu.backend()))) {
            usual.render(WIDTH, HEIGHT, canvas -> scatter(canvas, CROWD, 1));
            assertThat(usual.device().software() && usual.stats().composited() > 0)
                    .as("a software driver")
                    .isFalse();
        }
    }

    private static void compare(Gpu gpu, String name, int runs, Consumer<Canvas> drawing) {
        Image picture = gpu.compositing().render(WIDTH, HEIGHT, drawing);
        assertThat(gpu.compositing().stats().composited()).as(name).isEqualTo(runs);
        assertClose(gpu + "-" + name, picture, gpu.shared().render(WIDTH, HEIGHT, drawing), 4, 0.001);
    }

    /** Draws sprites that are upright or turned, mirrored, flipped and additive, some of them over the picture's edge. */
    private static void scatter(Canvas canvas, int count, double reach) {
        SplittableRandom random = new SplittableRandom(count);
        Paint[] paints = {Paint.DEFAULT, Paint.DEFAULT, Paint.DEFAULT.withBlend(Blend.ADDITIVE)};
        Flip[] flips = Flip.values();
        for (int i = 0; i < count; i++) {
            canvas.draw(
                    WAVE.region(),
                    random.nextDouble(-1, WIDTH),
                    random.nextDouble(-1, HEIGHT),
                    reach * random.nextDouble(-1, 1),
                    reach * random.nextDouble(0.5, 1),
                    i % 2 * random.nextDouble(7),
                    flips[i % flips.length],
                    random.nextInt() | 0x80000000,
                    paints[i % paints.length]);
        }
    }
}
