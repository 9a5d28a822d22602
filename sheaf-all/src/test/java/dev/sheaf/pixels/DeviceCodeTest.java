package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Batch;
import dev.sheaf.BlendFactors;
import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.gpu.DeviceCode;
import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.joml.Matrix4d;

/** A plug-in's place in a picture. This one fills the upper half of the view that its arguments give with red. */
class DeviceCodeTest {
    private static final int RED = 0xFFFF0000;
    private static final double[] VIEW = {4, 4, 24, 32};

    private static final PipelineSpec SPEC = new PipelineSpec(
            new Shader("half.vert", Shader.Stage.VERTEX, """
                    STORAGE(0) readonly buffer View { mat4 toClip; };
                    void main() {
                        gl_Position = CLIP_POSITION(toClip * vec4(VERTEX_INDEX % 2 * 2 - 1, VERTEX_INDEX / 2, 0.5, 1.0));
                    }
                    """),
            new Shader("red.frag", Shader.Stage.FRAGMENT, """
                    layout(location = 0) out vec4 color;
                    void main() { color = vec4(1.0, 0.0, 0.0, 1.0); }
                    """),
            new Bindings(1, 0),
            List.of(),
            Format.RGBA8,
            BlendFactors.OVER,
            null);

    private static final class Fill implements DeviceCode {
        private final double[] view = new double[4];
        private final Matrix4d toClip = new Matrix4d();
        private final int[] words = new int[16];

        @Override
        public void encode(DeviceFrame frame) {
            frame.readArguments(view);
            frame.place(view[0], view[1], view[2], view[3], toClip.identity());
            for (int i = 0; i < words.length; i++) {
                words[i] = Float.floatToIntBits((float) toClip.get(i / 4, i % 4));
            }
            GpuBuffer indices = frame.keep(SPEC, GpuBuffer.class, Fill::indices);
            Pipeline pipeline = frame.keep(
                    SPEC, Pipeline.class, (current, spec) -> current.device().createPipeline(spec));
            Commands commands = frame.commands();
            commands.beginPass(frame.surface(), null, null);
            frame.setScissor();
            commands.bindPipeline(pipeline);
            commands.bindIndices(indices);
            frame.bindWords(0, words, 0, words.length);
            commands.drawIndexed(0, 3);
            commands.drawIndexed(3, 3);
            commands.endPass();
            frame.countDraws(2, 1);
            frame.countInstances(5, 1);
        }

        private static GpuBuffer indices(DeviceFrame frame, Object key) {
            GpuBuffer indices = frame.device().createBuffer(24, Memory.DEVICE, BufferUse.INDEX);
            frame.upload(indices, 0, new int[] {0, 1, 2, 2, 1, 3}, 0, 6);
            return indices;
        }
    }

    private final Fill fill = new Fill();

    @EachBackend
    void itDrawsInItsPlaceUnderAnyClipAndTransform(Gpu gpu) {
        Image expected = gpu.shared()
                .render(192, 40, canvas -> Drawings.fillInEachState(canvas, c -> c.fillRect(4, 4, 24, 16, RED)));

        Image picture =
                gpu.shared().render(192, 40, canvas -> Drawings.fillInEachState(canvas, c -> c.run(fill, VIEW)));

        assertIdentical(gpu + "-device-code", picture, expected);
        assertThat(expected.argb(26, 10)).isEqualTo(RED);
    }

    @EachBackend
    void argumentsAreCopiedAlsoByABatchThatIsReplayed(Gpu gpu) {
        double[] view = {0, 0, 4, 8};
        Batch batch = Batch.replayable(16, 4);
        batch.canvas().run(fill, view);

        Image picture = gpu.shared().render(16, 4, canvas -> {
            view[0] = 6;
            canvas.run(fill, view);
            view[0] = 12;
            canvas.run(fill, view);
            canvas.draw(batch);
            view[0] = 1;
        });

        assertIdentical(gpu + "-arguments", picture, Pictures.generate(16, 4, (x, y) -> x % 6 < 4 ? RED : 0));
        assertThat(gpu.shared().stats())
                .extracting(
                        FrameStats::drawCalls,
                        FrameStats::pipelineBinds,
                        FrameStats::instances,
                        FrameStats::visibleInstances)
                .containsExactly(6, 3, 15L, 3L);
    }

    @EachBackend
    void itRunsForEachPieceOfALargePicture(Gpu gpu) {
        Renderer renderer = gpu.open(new Limits(2048, 256));

        Image picture = renderer.render(4096, 24, canvas -> canvas.run(fill, new double[] {2034, 4, 24, 32}));

        assertIdentical(
                gpu + "-device-code-pieces",
                picture,
                Pictures.generate(4096, 24, (x, y) -> x >= 2034 && x < 2058 && y >= 4 && y < 20 ? RED : 0));
        assertThat(renderer.stats().instances()).isEqualTo(5);
    }

    @EachBackend
    void whatItThrowsReachesTheCallerAndNoUploadIsLost(Gpu gpu) {
        Renderer renderer = gpu.shared();
        Image fresh = Pictures.noise(16, 16, 2);
        GpuBuffer[] buffer = new GpuBuffer[1];
        DeviceCode upload = frame -> {
            buffer[0] = frame.device().createBuffer(8, Memory.DEVICE);
            frame.upload(buffer[0], 0, new int[] {1, 2, 3}, 1, 2);
        };
        DeviceCode forgetful = frame -> frame.commands().beginPass(frame.surface(), null, null);
        DeviceCode failing = frame -> {
            forgetful.encode(frame);
            throw new ArithmeticException("mine");
        };
        try (Target target = renderer.createTarget(16, 16)) {
            assertThatThrownBy(() -> renderer.render(target, canvas -> {
                        canvas.run(upload);
                        canvas.saveLayer(Layer.DEFAULT.withOpacity(0.5));
                        canvas.draw(fresh, 0, 0);
                        canvas.run(failing);
                        canvas.restore();
                    }))
                    .isInstanceOf(ArithmeticException.class)
                    .hasMessage("mine");
            assertThatThrownBy(() -> renderer.render(target, canvas -> canvas.run(forgetful)))
                    .hasMessageContaining("left a pass open");

            renderer.render(target, canvas -> canvas.draw(fresh, 0, 0));
            assertIdentical(gpu + "-device-code-after", target.read(), fresh);
            assertThat(renderer.read(buffer[0])).containsExactly(2, 3);
            renderer.run(frame -> buffer[0].close());
        }
    }

    @AnyBackend
    void steadyFramesMakeNoBufferWhenTheGpuFallsBehind(Gpu gpu) {
        AtomicBoolean behind = new AtomicBoolean();
        AtomicInteger buffers = new AtomicInteger();
        Supplier<Device> watched = () -> {
            Device device = gpu.openDevice();
            return (Device) Proxy.newProxyInstance(
                    Device.class.getClassLoader(), new Class<?>[] {Device.class}, (proxy, method, arguments) -> {
                        buffers.addAndGet(method.getName().equals("createBuffer") ? 1 : 0);
                        return behind.get() && method.getName().equals("isFinished")
                                ? (Object) false
                                : method.invoke(device, arguments);
                    });
        };
        try (Renderer renderer = Renderer.open(watched, gpu.options());
                Target target = renderer.createTarget(16, 16)) {
            for (int frame = 0; frame < 100; frame++) {
                renderer.render(target, canvas -> canvas.run(fill, VIEW));
                renderer.finish();
            }
            buffers.set(0);
            behind.set(true);
            for (int frame = 0; frame < 4; frame++) {
                renderer.render(target, canvas -> canvas.run(fill, VIEW));
            }
            assertThat(buffers).hasValue(0);
        }
    }

    @EachBackend
    void steadyFramesAllocateNothing(Gpu gpu) {
        Renderer renderer = gpu.shared();
        Consumer<Canvas> drawing = canvas -> {
            canvas.run(fill, VIEW);
            canvas.translate(3, 1);
            canvas.run(fill, VIEW);
        };
        try (Target target = renderer.createTarget(16, 16)) {
            SteadyFrames.assertNoAllocation(renderer, () -> renderer.render(target, drawing));
        }
    }
}
