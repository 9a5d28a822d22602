package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.Target;
import dev.sheaf.internal.recording.Insides;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import java.util.SplittableRandom;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;

/** Small paths are binned by whichever threads are free, which must never show. */
class PathThreadsTest {
    private static final int SIDE = 200;

    /** More than may be waiting at once. */
    private static final int PATHS = 2500;

    @EachBackend
    void pathsThatAreBinnedLaterLookLikeThoseBinnedAtOnce(Gpu gpu) {
        Batch atOnce = new Batch(SIDE, SIDE);
        draw(atOnce.canvas(), 1, Insides.recording(atOnce)::finish);

        assertIdentical(
                gpu + "-later",
                gpu.shared().render(SIDE, SIDE, canvas -> draw(canvas, 1, () -> {})),
                gpu.shared().render(atOnce));
    }

    @EachBackend
    void aPoolThatIsBusyElsewhereHoldsNothingUp(Gpu gpu) {
        Image expected = gpu.shared().render(SIDE, SIDE, canvas -> draw(canvas, 2, () -> {}));
        CountDownLatch done = new CountDownLatch(1);
        for (int i = 0; i < ForkJoinPool.getCommonPoolParallelism(); i++) {
            ForkJoinPool.commonPool().execute(() -> await(done));
        }
        try {
            assertIdentical(
                    gpu + "-busy", gpu.shared().render(SIDE, SIDE, canvas -> draw(canvas, 2, () -> {})), expected);
        } finally {
            done.countDown();
        }
    }

    @EachBackend
    void pathsThatAreClearedAwayLeaveNoTrace(Gpu gpu) {
        Image expected = gpu.shared().render(SIDE, SIDE, canvas -> draw(canvas, 4, () -> {}));
        try (Target target = gpu.shared().createTarget(SIDE, SIDE)) {
            for (int frame = 0; frame < 3; frame++) {
                gpu.shared().render(target, canvas -> {
                    draw(canvas, 3, () -> {});
                    canvas.clear(Color.TRANSPARENT);
                    draw(canvas, 4, () -> {});
                });
            }

            assertIdentical(gpu + "-cleared", target.read(), expected);
        }
    }

    private static void draw(Canvas canvas, long seed, Runnable afterEach) {
        SplittableRandom random = new SplittableRandom(seed);
        PathBuilder path = VectorPath.builder();
        for (int i = 0; i < PATHS; i++) {
            double x = random.nextDouble(-5, SIDE);
            double y = random.nextDouble(-5, SIDE);
            double[] d = random.doubles(6, -9, 9).toArray();
            path.reset().moveTo(x, y).cubicTo(x + d[0], y + d[1], x + d[2], y + d[3], x + d[4], y + d[5]);
            if (i % 2 == 0) {
                canvas.fill(path, Paint.of(random.nextInt()));
            } else {
                canvas.stroke(path.build(), Stroke.HAIRLINE, random.nextInt());
            }
            afterEach.run();
        }
    }

    private static void await(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
