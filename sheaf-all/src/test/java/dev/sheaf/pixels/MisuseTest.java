package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.lwjgl.egl.EGL10.eglGetProcAddress;
import static org.lwjgl.system.JNI.callV;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Clip;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.DeviceCode;
import dev.sheaf.gpu.Readback;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.Target;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.FaultyDriver;
import dev.sheaf.testing.Garbage;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import dev.sheaf.testing.Threads;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Each mistake of a caller's has a clear error or a defined result, and the next frame is right. */
@Timeout(300)
class MisuseTest {
    private static final int SIDE = 32;
    private static final Image IMAGE = Pictures.noise(16, 16, 1);
    private static final Consumer<Canvas> GOOD = canvas -> {
        canvas.draw(IMAGE, 2, 2);
        canvas.saveLayer(Layer.DEFAULT.withOpacity(0.5));
        canvas.draw(IMAGE, 12, 12);
        canvas.restore();
    };

    @EachBackend
    void aFrameThatFailsSaysWhyAndTheNextIsRight(Gpu gpu) {
        Image expected = gpu.open().render(SIDE, SIDE, GOOD);
        Renderer renderer = gpu.shared();
        try (Target target = renderer.createTarget(SIDE, SIDE);
                Target foreign = gpu.open().createTarget(4, 4)) {
            Clip stale = new Batch(SIDE, SIDE).canvas().captureClip();
            Map<String, Consumer<Canvas>> mistakes = new LinkedHashMap<>();
            mistakes.put("mine", canvas -> {
                throw new ArithmeticException("mine");
            });
            mistakes.put(
                    "restore() has no matching save()",
                    canvas -> IntStream.range(0, 3).forEach(i -> canvas.restore()));
            mistakes.put("saveLayer() has no matching restore()", canvas -> {});
            mistakes.put("another canvas", canvas -> canvas.setClip(stale));
            mistakes.put("another renderer's target", closing(canvas -> canvas.draw(foreign.image(), 0, 0)));
            mistakes.put("left a pass open", plugin(frame -> frame.commands().beginPass(frame.surface(), null, null)));
            mistakes.put("cannot call the renderer", plugin(frame -> target.read()));
            mistakes.put("in a pass", plugin(frame -> {
                frame.commands().beginPass(frame.surface(), new float[4], null);
                throw new AssertionError("in a pass");
            }));
            mistakes.put(
                    "good only while the drawing",
                    closing(canvas -> canvas.run((DeviceCode) frame -> canvas.draw(IMAGE, 0, 0))));
            mistakes.forEach((message, mistake) -> {
                Consumer<Canvas> drawing = canvas -> {
                    canvas.draw(Pictures.noise(8, 8, 2), 0, 0);
                    canvas.save();
                    canvas.rotate(0.2);
                    canvas.saveLayer(Layer.DEFAULT.withOpacity(0.5));
                    canvas.clipRect(0, 0, 20, 20);
                    mistake.accept(canvas);
                };
                assertThatThrownBy(() -> renderer.render(target, drawing)).hasMessageContaining(message);
                renderer.render(target, GOOD);
                assertIdentical(gpu + "-target-after-" + message, target.read(), expected);
                assertThatThrownBy(() -> renderer.render(SIDE, SIDE, drawing)).hasMessageContaining(message);
                assertIdentical(gpu + "-after-" + message, renderer.render(SIDE, SIDE, GOOD), expected);
            });
        }
    }

    @AnyBackend
    void aDrawingThatThrowsLeavesTheTargetAndAnOpenSaveEndsWithItsFrame(Gpu gpu) {
        Renderer renderer = gpu.shared();
        try (Target target = renderer.createTarget(16, 16)) {
            for (int frame = 0; frame < 3; frame++) {
                renderer.render(target, canvas -> {
                    canvas.draw(IMAGE, 0, 0);
                    canvas.save();
                    canvas.scale(2);
                    canvas.clipRect(0, 0, 1, 1);
                });
            }
            assertThatIllegalStateException()
                    .isThrownBy(() -> renderer.render(target, canvas -> {
                        canvas.clear(Color.BLACK);
                        canvas.restore();
                    }));
            assertIdentical("untouched", target.read(), IMAGE);
        }
    }

    @AnyBackend
    void aProgressListenerThatCallsItsRendererIsToldSo(Gpu gpu) {
        List<Renderer> own = new ArrayList<>();
        try (Renderer renderer = Renderer.offscreen(
                gpu.options().withProgress(share -> own.get(0).finish()))) {
            own.add(renderer);

            assertThatIllegalStateException()
                    .isThrownBy(() -> renderer.render(9000, 1, canvas -> {}))
                    .withMessageStartingWith("A progress listener cannot call the renderer");
            assertThatIllegalStateException()
                    .isThrownBy(() -> renderer.run(frame -> renderer.finish()))
                    .withMessageStartingWith("GPU code cannot call the renderer");
            assertIdentical("after-progress", renderer.render(16, 16, canvas -> canvas.draw(IMAGE, 0, 0)), IMAGE);
        }
    }

    @Test
    void aDebugListenerThatCallsItsRendererIsRefusedAndTheFrameGoesOn() {
        List<Renderer> own = new ArrayList<>();
        List<Throwable> refusals = new ArrayList<>();
        RendererOptions options =
                Gpu.of(Backend.OPENGL).options().withDebug(message -> refusals.add(catchThrowable(own.get(0)::close)));
        try (Renderer renderer = Renderer.offscreen(options)) {
            own.add(renderer);

            renderer.run(frame -> callV(-1, eglGetProcAddress("glEnable")));

            assertThat(refusals).singleElement().asString().contains("A debug listener cannot call a renderer");
            assertIdentical("after-debug", renderer.render(16, 16, canvas -> canvas.draw(IMAGE, 0, 0)), IMAGE);
        }
    }

    @AnyBackend
    void aCanvasThatIsKeptRefusesToDrawOrClip(Gpu gpu) {
        Renderer renderer = gpu.shared();
        try (Target target = renderer.createTarget(SIDE, SIDE)) {
            List<Canvas> kept = new ArrayList<>();
            for (Method call :
                    Arbitrary.methods(Canvas.class, Arbitrary.DRAWS + "|clip.*|clear|saveLayer|restore|run|snapshot")) {
                Object[] arguments = call.getName().equals("restore") ? new Object[0] : Arbitrary.tameArguments(call);
                renderer.render(target, GOOD.andThen(Canvas::save).andThen(canvas -> kept.add(0, canvas)));
                assertThatIllegalStateException()
                        .as(call.toString())
                        .isThrownBy(() -> Arbitrary.invoke(call, kept.get(0), arguments))
                        .withMessageContaining("good only while the drawing");
            }
            assertIdentical("kept-canvas", target.read(), gpu.open().render(SIDE, SIDE, GOOD));
        }
    }

    @AnyBackend
    void aSecondThreadIsRefusedAndMayTakeOverAfterwards(Gpu gpu) {
        Renderer renderer = gpu.open();
        Target target = renderer.createTarget(SIDE, SIDE);
        List<Runnable> calls = everyCall(renderer, target);
        renderer.render(target, canvas -> {
            GOOD.accept(canvas);
            for (Runnable call :
                    Stream.concat(calls.stream(), Stream.of(target::close)).toList()) {
                assertThatThrownBy(() -> Threads.onAnother(call)).hasMessageContaining("One thread at a time");
            }
        });
        Threads.onAnother(
                () -> assertIdentical("taken-over", target.read(), gpu.shared().render(SIDE, SIDE, GOOD)));
    }

    @EachBackend
    void threadsThatRaceGetTheirOwnPicturesOrARefusal(Gpu gpu) {
        Renderer renderer = gpu.shared();
        List<Runnable> racers = IntStream.range(0, 2)
                .<Runnable>mapToObj(seed -> () -> {
                    Image own = Pictures.noise(8, 8, seed);
                    for (int drawn = 0; drawn < 50; ) {
                        try {
                            assertIdentical(
                                    gpu + "-race", renderer.render(8, 8, canvas -> canvas.draw(own, 0, 0)), own);
                            drawn++;
                        } catch (IllegalStateException refusal) {
                            assertThat(refusal).hasMessageContaining("One thread at a time");
                            LockSupport.parkNanos(50_000);
                        }
                    }
                })
                .toList();
        racers.stream().map(Threads::start).toList().forEach(CompletableFuture::join);
    }

    @EachBackend
    void whatIsClosedInsideAFrameEndsThatFrame(Gpu gpu) {
        Renderer renderer = gpu.open();
        Target target = renderer.createTarget(SIDE, SIDE);
        Target drawn = renderer.createTarget(SIDE, SIDE);
        renderer.render(drawn, GOOD);
        renderer.render(target, canvas -> {
            canvas.draw(drawn.image(), 0, 0);
            drawn.close();
        });
        assertThat(renderer.stats().missingImages()).isEqualTo(1);
        assertThatThrownBy(() -> renderer.render(target, canvas -> target.close()))
                .hasMessage("The target is closed");
        assertIdentical(
                gpu + "-after-closing",
                renderer.render(SIDE, SIDE, GOOD),
                gpu.shared().render(SIDE, SIDE, GOOD));

        Target last = renderer.createTarget(SIDE, SIDE);
        List<Runnable> calls = everyCall(renderer, last);
        assertThatThrownBy(() -> renderer.render(last, GOOD.andThen(canvas -> Threads.onAnother(renderer::close))))
                .hasMessage("The renderer is closed");
        calls.forEach(call -> assertThatThrownBy(call::run).hasMessage("The renderer is closed"));
        renderer.close();
        last.close();
    }

    @EachBackend
    void whatIsDroppedUnclosedIsFreed(Gpu gpu) {
        FaultyDriver driver = gpu.faultyDriver();
        List<Renderer> renderers = new ArrayList<>(List.of(Renderer.open(driver, gpu.options())));
        Image kept = imageOfDroppedTarget(renderers.get(0));
        imageOfDroppedTarget(renderers.get(0));
        long both = driver.bytes();
        Garbage.collectUntil(() -> {
            renderers.get(0).finish();
            return driver.bytes() < both;
        });
        assertIdentical(gpu + "-kept-image", renderers.get(0).render(16, 16, canvas -> canvas.draw(kept, 0, 0)), IMAGE);

        renderers.clear();
        Garbage.collectUntil(() -> driver.closed() == 1);
        assertThat(driver.bytes()).isZero();
    }

    private static Image imageOfDroppedTarget(Renderer renderer) {
        Target target = renderer.createTarget(16, 16);
        renderer.render(target, canvas -> canvas.draw(IMAGE, 0, 0));
        target.read();
        return target.image();
    }

    private static List<Runnable> everyCall(Renderer renderer, Target target) {
        Readback readback = target.readAsync();
        Batch batch = new Batch(SIDE, SIDE);
        return List.of(
                () -> renderer.render(1, 1, GOOD),
                () -> renderer.render(batch),
                () -> renderer.render(target, GOOD),
                () -> renderer.render(target, batch),
                () -> renderer.renderOver(target, GOOD, (x, y, width, height) -> {}),
                () -> renderer.createTarget(1, 1),
                () -> renderer.run(frame -> {}),
                renderer::finish,
                renderer::stats,
                target::read,
                target::readAsync,
                target::handle,
                readback::refresh,
                readback::isReady,
                readback::toImage);
    }

    private static Consumer<Canvas> plugin(DeviceCode code) {
        return closing(canvas -> canvas.run(code));
    }

    /** Closes the layer that the mistake is made in. */
    private static Consumer<Canvas> closing(Consumer<Canvas> mistake) {
        return mistake.andThen(Canvas::restore);
    }
}
