package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Blend;
import dev.sheaf.BreakReason;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Edges;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.Insides;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;

class BatchingTest {
    private static final Paint NEAREST = Paint.DEFAULT.withSampling(Sampling.NEAREST);

    @EachBackend
    void overlappingSpritesFromNineImagesAreOneDrawInOrder(Gpu gpu) {
        List<Image> images =
                IntStream.range(0, 9).mapToObj(i -> Pictures.noise(8 + i, 8, i)).toList();
        Image expected = Image.blank(256, 256);
        SplittableRandom random = new SplittableRandom(1);

        Image actual = gpu.shared().render(256, 256, canvas -> {
            for (int i = 0; i < 15_000; i++) {
                Image image = images.get(random.nextInt(9));
                int x = random.nextInt(240);
                int y = random.nextInt(248);
                canvas.draw(image, x, y);
                expected.update(x, y, image.width(), image.height(), image.toArgb());
            }
        });

        assertIdentical(gpu + "-nine", actual, expected);
        assertThat(gpu.shared().stats().drawCalls()).isEqualTo(1);
    }

    @EachBackend
    void imagesBlendsSamplingAndClipsInAnyOrderAreOneDraw(Gpu gpu) {
        List<Image> images = IntStream.range(0, 600)
                .mapToObj(i -> Pictures.noise(130, 130, i))
                .toList();

        Renderer renderer = gpu.open();
        Image picture = renderer.render(300, 200, canvas -> {
            for (int i = 0; i < 600; i++) {
                int x = i % 30 * 10;
                int y = i / 30 * 10;
                canvas.save();
                canvas.clipRect(x, y, 10, 10);
                Paint paint = Paint.DEFAULT
                        .withBlend(i % 2 == 0 ? Blend.SRC_OVER : Blend.ADDITIVE)
                        .withSampling(List.of(Sampling.values()).get(i / 2 % 4));
                canvas.draw(images.get(i), x - 3, y - 5, paint);
                canvas.restore();
            }
        });

        assertThat(renderer.stats().drawCalls()).isEqualTo(1);
        assertThat(renderer.stats().pipelineBinds()).isEqualTo(1);
        assertThat(renderer.stats().breaks()).isEmpty();
        for (int i = 0; i < 600; i++) {
            assertThat(Insides.bitmap(picture).pixels()[i / 30 * 3000 + i % 30 * 10] & 0xFFFFFF)
                    .isEqualTo(Insides.bitmap(images.get(i)).pixels()[5 * 130 + 3] & 0xFFFFFF);
        }
    }

    /** A, B and C each fill every sampler slot, so no two can share a draw call. */
    @EachBackend
    void aLaterDrawJoinsAnEarlierRunWithoutPassingWhatItOverlaps(Gpu gpu) {
        int[] colors = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF};
        List<Image> wide = IntStream.range(0, 24)
                .mapToObj(i -> Pictures.generate(2049, 1, (x, y) -> colors[i / 8]))
                .toList();
        int[][] groupAndX = {{0, 0}, {1, 30}, {2, 40}, {0, 80}};

        Image picture = gpu.shared().render(100, 10, canvas -> {
            for (int[] draw : groupAndX) {
                wide.subList(8 * draw[0], 8 * draw[0] + 8)
                        .forEach(image -> canvas.draw(image, draw[1], 0, 20, 10, NEAREST));
            }
        });

        assertThat(IntStream.of(5, 35, 45, 55, 90).map(x -> picture.argb(x, 5)).toArray())
                .containsExactly(colors[0], colors[1], colors[2], colors[2], colors[0]);
        assertThat(gpu.shared().stats().breaks())
                .containsExactly(
                        new FrameStats.BatchBreak(8, BreakReason.TEXTURE_SLOTS),
                        new FrameStats.BatchBreak(16, BreakReason.TEXTURE_SLOTS));
    }

    @EachBackend
    void aDrawJoinsAnEarlierPipelineWithoutPassingWhatItOverlaps(Gpu gpu) {
        Paint a = Paint.of(0xFF0000FF);
        Paint b = Paint.of(0xFF00FF00).withBlend(Blend.PLUS);
        Paint c = Paint.of(0xFFFF0000).withBlend(Blend.SRC);

        Image picture = gpu.shared().render(100, 10, canvas -> {
            canvas.fillRect(0, 0, 20, 10, a);
            canvas.fillRect(30, 0, 20, 10, b);
            canvas.fillRect(40, 0, 20, 10, c);
            canvas.fillRect(80, 0, 20, 10, a);
        });

        assertThat(IntStream.of(5, 35, 45, 55, 90).map(x -> picture.argb(x, 5)).toArray())
                .containsExactly(a.color(), b.color(), c.color(), c.color(), a.color());
        assertThat(gpu.shared().stats().breaks())
                .containsExactly(
                        new FrameStats.BatchBreak(1, BreakReason.PIPELINE),
                        new FrameStats.BatchBreak(2, BreakReason.PIPELINE));
    }

    /** Every table and buffer grows at a power of two or from a size that one of these leaves it. */
    @EachBackend
    void noQuadIsLostAroundAnyBufferSize(Gpu gpu) {
        Renderer renderer = gpu.open();
        for (int power = 4; power <= 17; power++) {
            for (int offset = -1; offset <= 1; offset++) {
                int count = (1 << power) + offset;
                Image actual = renderer.render(512, 257, canvas -> {
                    for (int i = 0; i < count; i++) {
                        canvas.save();
                        canvas.translate(i % 512, i >> 9);
                        canvas.fillRect(0, 0, 1, 1, Color.BLACK | i);
                        canvas.restore();
                    }
                });
                Image expected =
                        Pictures.generate(512, 257, (x, y) -> y * 512 + x < count ? Color.BLACK | (y * 512 + x) : 0);
                assertIdentical(gpu + "-quads-" + count, actual, expected);
                assertThat(renderer.stats().drawCalls()).isEqualTo(1);
            }
        }
    }

    @EachBackend
    void moreRecordsThanOneBindingHoldsTakeASecondDraw(Gpu gpu) {
        Renderer renderer = gpu.open();
        Paint hardBlue = Paint.of(0xFF0000FF).withEdges(Edges.HARD);
        Image picture = renderer.render(3, 1, canvas -> {
            for (int i = 0; i < Run.MAX_SIZE - 1; i++) {
                // Too thin to cover a pixel's centre, which keeps a software driver quick.
                canvas.fillRect(0.3, 0, i == 0 ? 0.5 : 0.1, 1, hardBlue);
            }
            canvas.fillRect(1, 0, 2, 1, 0xFF00FF00);
            canvas.fillRect(2, 0, 1, 1, 0xFFFF0000);
        });

        assertThat(picture.toArgb()).containsExactly(0xFF0000FF, 0xFF00FF00, 0xFFFF0000);
        assertThat(renderer.stats().breaks())
                .containsExactly(new FrameStats.BatchBreak(Run.MAX_SIZE, BreakReason.BUFFER_SIZE));
    }

    /** The shader has a fixed number of samplers, however many the device reports. */
    @EachBackend
    void imagesPastThePagesAndTheSlotsStillDraw(Gpu gpu) {
        Renderer renderer = gpu.open(new Limits(4096, 1));
        List<Image> images = IntStream.range(0, 20)
                .mapToObj(i -> Pictures.generate(1100, 1100, (x, y) -> Color.rgb(i, x % 256, y % 256)))
                .toList();

        Image picture = renderer.render(
                20,
                1,
                canvas -> IntStream.range(0, 20)
                        .forEach(i -> canvas.draw(images.get(i), 7, 9, 1, 1, i, 0, 1, 1, NEAREST)));

        assertIdentical(gpu + "-overflow", picture, Pictures.generate(20, 1, (x, y) -> Color.rgb(x, 7, 9)));
        assertThat(renderer.stats().drawCalls()).isEqualTo(3);
    }

    @EachBackend
    void aGroupScaledToZeroLeavesItsSiblingExact(Gpu gpu) {
        Image image = Pictures.noise(16, 16, 1);

        Image picture = gpu.shared().render(16, 16, canvas -> {
            canvas.draw(image, 0, 0);
            for (int axes = 0; axes < 3; axes++) {
                canvas.save();
                canvas.translate(8, 8);
                canvas.rotate(axes * 0.3);
                canvas.scale(0, axes % 2);
                canvas.draw(Pictures.noise(4, 4, 2), 0, 0);
                canvas.clipRect(0, 0, 10, 10);
                canvas.fillRect(0, 0, 10, 10, Color.WHITE);
                canvas.restore();
            }
            canvas.draw(image.region(0, 0, 4, 4), 0, 0);
        });

        assertIdentical(gpu + "-zero", picture, image);
    }

    @EachBackend
    void statisticsCountTheFrame(Gpu gpu) {
        Renderer renderer = gpu.open();
        Image seen = Pictures.noise(32, 32, 1);
        Image unseen = Pictures.noise(500, 500, 2);
        Consumer<Canvas> drawing = canvas -> {
            for (int i = 0; i < 100; i++) {
                canvas.draw(i < 30 ? seen : unseen, i < 30 ? i : 1000, 0);
            }
        };
        Target target = renderer.createTarget(64, 64);
        // A state, a region, and the clip that clips nothing.
        long tables = 32 + 32 + 64;

        renderer.render(target, drawing);
        assertThat(renderer.stats().uploadedBytes()).isEqualTo(32 * 32 * 4 + 30 * 32 + tables);

        renderer.render(target, drawing);
        renderer.finish();
        FrameStats stats = renderer.stats();
        assertThat(stats.uploadedBytes()).isEqualTo(30 * 32 + tables);
        assertThat(stats.primitives()).isEqualTo(100);
        assertThat(stats.culled()).isEqualTo(70);
        assertThat(stats.cpuTime()).isPositive();
        assertThat(stats.gpuTime()).isPresent();
    }
}
