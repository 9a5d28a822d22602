package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.BreakReason;
import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Threads;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The central promise: neither an optimisation, nor a thread, nor what was drawn before changes a pixel. */
class SamePictureTest {
    @EachBackend
    void eachOptimisationChangesNoPixel(Gpu gpu) {
        List<Renderer> others = Stream.concat(
                        Stream.of(Optimization.values())
                                .filter(each -> each != Optimization.COMPOSITOR)
                                .map(gpu::open),
                        Stream.of(gpu.open(Optimization.values())))
                .toList();
        for (int seed = 0; seed < 40; seed++) {
            Image expected = RandomScene.render(gpu.shared(), seed);
            for (int i = 0; i < others.size(); i++) {
                assertIdentical(gpu + "-off-" + i + "-seed-" + seed, RandomScene.render(others.get(i), seed), expected);
            }
        }
    }

    /** The other switches meet these clips one at a time in {@link MixedScenesTest}. */
    @AnyBackend
    void neitherTheStencilNorOcclusionChangesAPixelInClips(Gpu gpu) {
        Renderer unstencilled = gpu.open(Optimization.STENCIL);
        Renderer unoccluded = gpu.open(Optimization.OCCLUSION);
        Renderer plain = gpu.open(Optimization.values());
        long occluded = 0;
        for (int seed = 0; seed < 20; seed++) {
            Batch batch = RandomScene.recordClipped(seed, true);
            Image expected = plain.render(RandomScene.recordClipped(seed, false));

            assertIdentical(gpu + "-clipped-" + seed, gpu.shared().render(batch), expected);
            assertIdentical(gpu + "-unstencilled-" + seed, unstencilled.render(batch), expected);
            batch.occlude();
            assertIdentical(gpu + "-unoccluded-" + seed, unoccluded.render(batch), expected);

            occluded += gpu.shared().stats().occluded();
            assertThat(unoccluded.stats().occluded()).isZero();
            assertThat(gpu.shared().stats().hardClips().stencilled()).isPositive();
            assertThat(unstencilled.stats().hardClips().stencilled()).isZero();
        }
        assertThat(occluded).isGreaterThan(20);
    }

    @EachBackend
    void eachSwitchSwitchesSomethingOff(Gpu gpu) {
        FrameStats on = statsOf(gpu.open());

        assertThat(statsOf(gpu.open(Optimization.CULL)).culled()).isLessThan(on.culled());
        assertThat(statsOf(gpu.open(Optimization.REORDER)).drawCalls()).isGreaterThan(on.drawCalls());
        assertThat(statsOf(gpu.open(Optimization.PACK)).drawCalls()).isGreaterThan(on.drawCalls());
        FrameStats unmerged = statsOf(gpu.open(Optimization.MERGE));
        assertThat((long) unmerged.drawCalls()).isEqualTo(on.primitives() - on.culled());
        assertThat(unmerged.breaks())
                .hasSize(unmerged.drawCalls() - 1)
                .allMatch(b -> b.reason() == BreakReason.MERGING_OFF);
    }

    /** Each is held to the next, which compares every pair. */
    @EachBackend
    void backendsAgree(Gpu gpu) {
        List<Backend> all = List.of(Backend.values());
        Gpu next = Gpu.of(all.get((all.indexOf(gpu.backend()) + 1) % all.size()));
        for (int seed = 0; seed < 40; seed++) {
            assertClose(
                    gpu + "-vs-" + next + "-" + seed,
                    RandomScene.render(gpu.shared(), seed),
                    RandomScene.render(next.shared(), seed),
                    3,
                    0.001);
        }
    }

    @EachBackend
    void eightRenderersOnEightThreadsDrawAsOne(Gpu gpu) throws Exception {
        Batch batch = new Batch(RandomScene.WIDTH, RandomScene.HEIGHT);
        RandomScene.drawing(99).accept(batch.canvas());
        CyclicBarrier start = new CyclicBarrier(8);
        Callable<List<Image>> task = () -> {
            start.await();
            try (Renderer renderer = Renderer.offscreen(gpu.options())) {
                return pictures(renderer, batch);
            }
        };
        ExecutorService threads = Executors.newFixedThreadPool(8);
        List<Future<List<Image>>> results = threads.invokeAll(Collections.nCopies(8, task));
        threads.shutdown();

        List<Image> expected = pictures(gpu.shared(), batch);
        for (Future<List<Image>> result : results) {
            for (int i = 0; i < expected.size(); i++) {
                assertIdentical(gpu + "-threads-" + i, result.get().get(i), expected.get(i));
            }
        }
    }

    @EachBackend
    void aRendererOutlivesTheThreadThatOpenedIt(Gpu gpu) {
        AtomicReference<Renderer> opened = new AtomicReference<>();
        Threads.onAnother(() -> opened.set(gpu.open()));

        assertIdentical(gpu + "-moved", RandomScene.render(opened.get(), 3), RandomScene.render(gpu.shared(), 3));
    }

    @EachBackend
    void aPictureInPiecesIsThePictureWhole(Gpu gpu) {
        Renderer small = gpu.open(new Limits(2100, 4));
        Consumer<Canvas> drawing = canvas -> {
            for (int i = 0; i < 40; i++) {
                canvas.save();
                canvas.translate(120 * i, 0);
                RandomScene.draw(canvas, i);
                canvas.restore();
            }
        };

        Image pieces = small.render(5000, 120, drawing);

        assertClose(gpu + "-pieces", pieces, gpu.shared().render(5000, 120, drawing), 2, 0.0005);
        assertThat(small.stats().breaks())
                .filteredOn(b -> b.reason() == BreakReason.NEXT_PIECE)
                .hasSize(2);
    }

    private static List<Image> pictures(Renderer renderer, Batch shared) {
        return Stream.concat(
                        IntStream.range(0, 6).mapToObj(seed -> RandomScene.render(renderer, seed)),
                        Stream.of(renderer.render(shared)))
                .toList();
    }

    private static FrameStats statsOf(Renderer renderer) {
        renderer.render(1600, 120, canvas -> {
            for (int i = 0; i < 10; i++) {
                RandomScene.draw(canvas, i);
                canvas.translate(160, 0);
            }
        });
        return renderer.stats();
    }
}
