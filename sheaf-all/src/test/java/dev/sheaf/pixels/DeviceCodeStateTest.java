package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.sheaf.Image;
import dev.sheaf.gpu.DeviceCode;
import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;

/** What a renderer does for a plug-in beside drawing: uploads, kept state, scratch memory and figures. */
class DeviceCodeStateTest {
    private final List<String> events = new CopyOnWriteArrayList<>();

    private final class State implements AutoCloseable {
        private final String name;

        State(String name) {
            this.name = name;
            events.add("made " + name);
        }

        @Override
        public void close() {
            events.add("closed " + name);
        }
    }

    @EachBackend
    void uploadsOfAnySizeKeepTheirOrderAcrossFramesInFlight(Gpu gpu) {
        Renderer renderer = gpu.shared();
        SplittableRandom random = new SplittableRandom(1);
        int[] expected = new int[700_000];
        int[] source = random.ints(expected.length).toArray();
        renderer.run(frame -> frame.upload(buffer(frame, expected), 0, expected, 0, expected.length));

        for (int round = 0; round < 12; round++) {
            renderer.run(frame -> {
                for (int longest : new int[] {1, 3, 1000, expected.length, 70}) {
                    int count = random.nextInt(longest);
                    int from = random.nextInt(expected.length - count);
                    int to = random.nextInt(expected.length - count);
                    frame.upload(buffer(frame, expected), 4L * to, source, from, count);
                    System.arraycopy(source, from, expected, to, count);
                }
            });
        }

        GpuBuffer[] filled = new GpuBuffer[1];
        renderer.run(frame -> filled[0] = buffer(frame, expected));
        assertThat(Arrays.mismatch(renderer.read(filled[0]), expected)).isEqualTo(-1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> renderer.run(frame -> frame.upload(filled[0], 4, source, 0, source.length)))
                .withMessageContaining("2800000 bytes at 4 of 2800000");
        renderer.run(frame -> frame.discard(expected, GpuBuffer.class));
        assertThat(filled[0].isOpen()).isFalse();
    }

    @EachBackend
    void pixelsReachTheirRectangle(Gpu gpu) {
        // They are more than one piece of staging memory holds. Greys are the same in either order of channels.
        int[] pixels = IntStream.range(0, 601 * 500)
                .map(i -> 0xFF000000 | 0x010101 * (i % 251))
                .toArray();
        DeviceCode code = frame -> {
            try (GpuTexture texture = frame.device().createTexture(TextureSpec.color(610, 510))) {
                frame.upload(texture, 0, 0, 7, 3, 601, 500, pixels);
                frame.commands().copy(texture, 7, 3, frame.surface(), 0, 0, 601, 500);
            }
        };

        Image picture = gpu.shared().render(601, 500, canvas -> canvas.run(code));

        assertIdentical(gpu + "-upload", picture, Pictures.generate(601, 500, (x, y) -> pixels[y * 601 + x]));
    }

    @AnyBackend
    void stateIsKeptByIdentityAndClosedWithItsKeyOrItsRenderer(Gpu gpu) {
        Renderer renderer = gpu.open(Optimization.CULL);
        List<List<String>> keys = new ArrayList<>(List.of(new ArrayList<>(), new ArrayList<>()));
        DeviceCode keep = frame -> {
            assertThat(frame.uses(Optimization.CULL)).isFalse();
            for (int i = 0; i < keys.size(); i++) {
                String name = "state " + i;
                assertThat(frame.keep(keys.get(i), State.class, (current, key) -> new State(name)).name)
                        .isEqualTo(name);
            }
        };
        renderer.run(keep);
        renderer.run(keep);
        assertThat(events).containsExactly("made state 0", "made state 1");

        keys.remove(1);
        for (int attempt = 0; attempt < 1000 && events.size() == 2; attempt++) {
            System.gc();
            renderer.run(keep);
        }
        assertThat(events).endsWith("made state 1", "closed state 1");

        renderer.close();
        assertThat(events).endsWith("closed state 1", "closed state 0");
        assertThat(keys).hasSize(1);
    }

    @AnyBackend
    void scratchMemoryFollowsTheLargestNeedAndIsGivenBack(Gpu gpu) {
        Renderer renderer = gpu.open();
        GpuBuffer[] large = new GpuBuffer[1];
        renderer.run(frame -> large[0] = frame.scratch(0, 1 << 20));
        renderer.run(frame -> {
            for (int i = 0; i < 1000; i++) {
                assertThat(frame.scratch(0, 16)).isSameAs(large[0]);
            }
        });

        for (int i = 0; i < 300; i++) {
            renderer.run(frame -> {});
        }

        assertThat(large[0].isOpen()).isFalse();
    }

    @EachBackend
    void countersOnTheGpuReachTheFigures(Gpu gpu) {
        Renderer renderer = gpu.shared();
        int[] counters = new int[3000];
        for (int round = 1; round <= 5; round++) {
            Arrays.fill(counters, round);
            renderer.run(frame -> {
                frame.upload(buffer(frame, counters), 0, counters, 0, counters.length);
                frame.countInstances(20_000, 7);
                frame.countVisible(buffer(frame, counters), 10);
                frame.countVisible(buffer(frame, counters), 3000);
            });
            long late = renderer.stats().visibleInstances();
            if (round > 2) {
                assertThat(late).isIn(3010L * round + 7, 3010L * (round - 1) + 7, 3010L * (round - 2) + 7);
            }
        }

        renderer.finish();

        assertThat(renderer.stats().instances()).isEqualTo(20_000);
        assertThat(renderer.stats().visibleInstances()).isEqualTo(3010 * 5 + 7);
        renderer.run(frame -> frame.discard(counters, GpuBuffer.class));
        assertThat(renderer.stats().visibleInstances()).isZero();
    }

    @EachBackend
    void misuseIsRefusedAndNeverHangs(Gpu gpu) {
        DeviceFrame[] leaked = new DeviceFrame[1];
        try (Renderer onThisThread = Renderer.on(gpu.openDevice(), gpu.options())) {
            for (Renderer renderer : List.of(gpu.shared(), onThisThread)) {
                List<Runnable> calls =
                        List.of(renderer::finish, renderer::close, () -> renderer.render(1, 1, canvas -> {}));
                for (Runnable call : calls) {
                    assertThatIllegalStateException()
                            .isThrownBy(() -> renderer.run(frame -> call.run()))
                            .withMessageContaining("cannot call the renderer");
                }
                assertThatIllegalStateException()
                        .isThrownBy(() -> renderer.run(DeviceFrame::surface))
                        .withMessageContaining("no picture");
                renderer.run(frame -> leaked[0] = frame);
                assertThatIllegalStateException()
                        .isThrownBy(leaked[0]::commands)
                        .withMessageContaining("only while");
            }
        }
    }

    private static GpuBuffer buffer(DeviceFrame frame, int[] key) {
        return frame.keep(
                key,
                GpuBuffer.class,
                (current, words) -> current.device().createBuffer(4L * words.length, Memory.DEVICE));
    }
}
