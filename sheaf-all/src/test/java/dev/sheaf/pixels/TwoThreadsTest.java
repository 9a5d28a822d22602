package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.GlyphBitmap;
import dev.sheaf.GlyphSource;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.Rect;
import dev.sheaf.ShapedText;
import dev.sheaf.ThreadGuard.Turn;
import dev.sheaf.gpu.DeviceCode;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.internal.recording.Insides;
import dev.sheaf.scene.CanvasNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.SpriteNode;
import dev.sheaf.scene3d.Camera3D;
import dev.sheaf.scene3d.Material3D;
import dev.sheaf.scene3d.Mesh3D;
import dev.sheaf.scene3d.MeshNode3D;
import dev.sheaf.scene3d.Node3D;
import dev.sheaf.scene3d.Scene3D;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import dev.sheaf.testing.Threads;
import java.lang.reflect.Method;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Threads may take turns with a canvas or a scene. Two at once lose nothing in silence, and the next frame is right. */
@Timeout(300)
class TwoThreadsTest {
    private static final String REFUSAL = "One thread at a time";
    private static final int SIDE = 64;
    private static final int ROUNDS = Integer.getInteger("sheaf.races", 20);
    private static final Image DOT = Pictures.noise(1, 1, 1);

    /** Each fills the pixel of a number, so their order does not matter. */
    private static final List<ObjIntConsumer<Canvas>> DRAWS = List.of(
            (canvas, i) ->
                    canvas.draw(DOT.region(), (float) x(i), y(i), 1, 1, 0, Flip.NONE, Color.WHITE, Paint.DEFAULT),
            (canvas, i) -> canvas.draw(DOT, x(i), y(i)),
            (canvas, i) -> canvas.fillRect(x(i), y(i), 1, 1, Color.BLACK | i),
            (canvas, i) -> canvas.fill(new PathBuilder().circle(x(i) + 0.5, y(i) + 0.5, 0.4), Paint.DEFAULT));

    @Test
    @SuppressWarnings("try")
    void everyCallIsRefusedWhileAnotherThreadIsInOne() {
        String changes = Arbitrary.DRAWS
                + "|clip.*|captureClip|clear|save|saveLayer|restore|run|snapshot|translate|scale|rotate|concat|setTransform";
        for (Method call : Arbitrary.methods(Canvas.class, changes)) {
            Object[] arguments = call.getName().equals("restore") ? new Object[0] : Arbitrary.tameArguments(call);
            for (Batch batch : List.of(new Batch(SIDE, SIDE), Batch.replayable(SIDE, SIDE))) {
                try (Turn turn = Insides.recording(batch).guard().enter()) {
                    assertThatThrownBy(
                                    () -> Threads.onAnother(() -> Arbitrary.invoke(call, batch.canvas(), arguments)),
                                    "%s",
                                    call)
                            .hasMessageContaining(REFUSAL);
                    assertThatThrownBy(() -> Threads.onAnother(batch::clear)).hasMessageContaining(REFUSAL);
                }
                assertThat(batch.size()).as(call.toString()).isZero();
                assertThatIllegalStateException().isThrownBy(batch::plan).withMessageContaining(REFUSAL);
                batch.clear();
                assertThat(batch.plan()).isEmpty();
            }
        }
    }

    @AnyBackend
    void threadsThatTakeTurnsDrawWhatOneDoes(Gpu gpu) {
        Object lock = new Object();
        for (ObjIntConsumer<Canvas> draw : DRAWS) {
            Consumer<Canvas> underLock = canvas -> assertThat(race(i -> {
                        synchronized (lock) {
                            draw.accept(canvas, i);
                        }
                    }))
                    .isZero();
            assertIdentical("turns", gpu.shared().render(SIDE, SIDE, underLock), alone(gpu, draw));
        }
    }

    @AnyBackend
    void aRaceGivesTheWholePictureOrIsRefused(Gpu gpu) {
        Renderer renderer = gpu.shared();
        for (ObjIntConsumer<Canvas> draw : DRAWS) {
            Image expected = alone(gpu, draw);
            List<Batch> batches = List.of(new Batch(SIDE, SIDE), Batch.replayable(SIDE, SIDE));
            for (int round = 0; round < ROUNDS; round++) {
                Batch batch = batches.get(round % 2);
                batch.clear();
                if (race(i -> draw.accept(batch.canvas(), i)) > 0) {
                    assertThatThrownBy(() -> renderer.render(batch)).hasMessageContaining(REFUSAL);
                    batch.clear();
                    IntStream.range(0, SIDE * SIDE).forEach(i -> draw.accept(batch.canvas(), i));
                }
                assertIdentical("race", renderer.render(batch), expected);
            }
        }
    }

    @AnyBackend
    void aFrameIsRefusedThoughTheThreadKeptQuietAndItsCanvasIsNotUsedAgain(Gpu gpu) {
        Renderer renderer = gpu.shared();
        Canvas[] kept = new Canvas[1];
        try (Target target = renderer.createTarget(1, 1)) {
            assertThatThrownBy(() -> renderer.render(target, canvas -> {
                        kept[0] = canvas;
                        duringACall(
                                canvas,
                                () -> assertThatThrownBy(() -> Threads.onAnother(canvas::save))
                                        .hasMessageContaining(REFUSAL));
                    }))
                    .hasMessageContaining(REFUSAL);
            for (int frame = 0; frame < 3; frame++) {
                renderer.render(target, canvas -> {
                    assertThat(canvas).isNotSameAs(kept[0]);
                    canvas.draw(DOT, 0, 0);
                });
                assertIdentical("after-refusal", target.read(), DOT);
            }
        }
    }

    @AnyBackend
    void aBatchThatChangesWhileItIsRenderedIsRefused(Gpu gpu) {
        Batch batch = new Batch(4, 4);
        batch.canvas().run((DeviceCode) frame -> batch.canvas().draw(DOT, 0, 0));
        try (Target target = gpu.shared().createTarget(4, 4)) {
            assertThatThrownBy(() -> gpu.shared().render(batch)).hasMessageContaining("while it was being rendered");
            assertThatThrownBy(() -> gpu.shared().render(target, batch))
                    .hasMessageContaining("while it was being rendered");
        }
    }

    @AnyBackend
    void aSceneRefusesASecondThreadAndThenShowsWhatItsNodesSay(Gpu gpu) {
        Scene scene = new Scene();
        Node dot = scene.add(new SpriteNode(DOT));
        Node other = scene.add(new SpriteNode(DOT)).setPosition(9, 9);
        List<Runnable> calls = List.of(
                () -> dot.setPosition(5, 5),
                () -> dot.setScale(8),
                () -> dot.setZ(1),
                () -> other.setVisible(false),
                () -> dot.add(new Node()),
                () -> new Node().add(dot),
                dot::remove,
                () -> scene.advance(1),
                () -> scene.nodeAt(0, 0),
                () -> scene.draw(new Batch(1, 1).canvas()));
        AtomicInteger refused = new AtomicInteger();
        Node meddler = scene.add(new CanvasNode(canvas -> calls.forEach(call -> {
            assertThatThrownBy(() -> Threads.onAnother(call)).hasMessageContaining(REFUSAL);
            refused.incrementAndGet();
        })));
        gpu.shared().render(SIDE, SIDE, scene::draw);
        assertThat(refused).hasValue(calls.size());
        meddler.remove();

        Scene fresh = new Scene();
        Stream.of(dot, other).forEach(node -> fresh.add(copyOf(node)));
        assertIdentical(
                "scene",
                gpu.shared().render(SIDE, SIDE, scene::draw),
                gpu.shared().render(SIDE, SIDE, fresh::draw));
    }

    @AnyBackend
    void nodesThatThreadsRaceToMoveAreDrawnWhereTheySay(Gpu gpu) {
        Scene scene = new Scene();
        List<SpriteNode> nodes = Stream.generate(() -> scene.add(new SpriteNode(DOT)))
                .limit(SIDE * SIDE)
                .toList();
        for (int round = 0; round < ROUNDS / 4; round++) {
            int turn = round;
            race(i -> nodes.get(i).setPosition(x(i + turn), y(i)).setTint(Color.BLACK | (i + turn) * 4099));
            Scene fresh = new Scene();
            nodes.forEach(node -> fresh.add(copyOf(node)));
            assertIdentical(
                    "scene-race",
                    gpu.shared().render(SIDE, SIDE, scene::draw),
                    gpu.shared().render(SIDE, SIDE, fresh::draw));
        }
    }

    @Test
    void meshesThatThreadsRaceToHideAreCountedAsTheySay() {
        Scene3D scene = new Scene3D();
        Mesh3D box = Mesh3D.box(1, 1, 1);
        List<MeshNode3D> nodes = Stream.generate(() -> scene.add(new MeshNode3D(box, Material3D.DEFAULT)))
                .limit(SIDE * SIDE)
                .toList();
        for (int round = 0; round < ROUNDS; round++) {
            boolean visible = round % 2 == 1;
            race(i -> nodes.get(i).setVisible(visible));
            assertThat(scene.instanceCount()).isEqualTo(visible ? nodes.size() : 0);
        }
    }

    @AnyBackend
    void a3DSceneRefusesASecondThreadWhileTheDeviceReadsIt(Gpu gpu) {
        Scene3D scene = new Scene3D();
        Node3D box = scene.add(new MeshNode3D(Mesh3D.box(1, 1, 1), Material3D.DEFAULT));
        Consumer<Canvas> view = canvas -> scene.draw(canvas, new Camera3D().lookAt(2, 2, 3, 0, 0, 0));
        Image expected = gpu.shared().render(SIDE, SIDE, view);
        Batch batch = new Batch(SIDE, SIDE);
        view.accept(batch.canvas());
        AtomicBoolean refused = new AtomicBoolean();
        CompletableFuture<Void> mover = Threads.start(() -> {
            while (!refused.get()) {
                if (catchThrowable(() -> box.setVisible(true)) != null) {
                    refused.set(true);
                }
            }
        });
        while (!refused.get()) {
            Throwable failure = catchThrowable(() -> gpu.shared().render(batch));
            if (failure != null) {
                refused.set(true);
                assertThat(failure).hasMessageContaining(REFUSAL);
            }
        }
        mover.join();

        assertThat(expected.argb(SIDE / 2, SIDE / 2)).isNotZero();
        assertIdentical("scene3d-race", gpu.shared().render(SIDE, SIDE, view), expected);
    }

    /** Has two threads share the numbers of all pixels, and returns how many were refused. Any other failure is thrown. */
    private static int race(IntConsumer call) {
        AtomicInteger waiting = new AtomicInteger(2);
        AtomicInteger refused = new AtomicInteger();
        IntConsumer half = first -> {
            for (waiting.decrementAndGet(); waiting.get() > 0; ) {
                Thread.onSpinWait();
            }
            for (int i = first; i < SIDE * SIDE; i += 2) {
                try {
                    call.accept(i);
                } catch (IllegalStateException refusal) {
                    assertThat(refusal).hasMessageContaining(REFUSAL);
                    refused.incrementAndGet();
                }
            }
        };
        CompletableFuture<Void> other = Threads.start(() -> half.accept(1));
        half.accept(0);
        other.join();
        return refused.get();
    }

    private static void duringACall(Canvas canvas, Runnable meanwhile) {
        GlyphSource source = new GlyphSource() {
            @Override
            public Rect bounds(int glyph) {
                return Rect.of(0, -1, 1, 1);
            }

            @Override
            public @Nullable GlyphBitmap rasterize(int glyph, double size, double offsetX, double offsetY) {
                meanwhile.run();
                return null;
            }
        };
        canvas.draw(ShapedText.builder().run(source, 8).add(0, 0, 0).build(8), 0, 4, Color.WHITE);
    }

    private static Image alone(Gpu gpu, ObjIntConsumer<Canvas> draw) {
        return gpu.shared()
                .render(SIDE, SIDE, canvas -> IntStream.range(0, SIDE * SIDE).forEach(i -> draw.accept(canvas, i)));
    }

    private static Node copyOf(Node dot) {
        return new SpriteNode(DOT)
                .setPosition(dot.x(), dot.y())
                .setScale(dot.scaleX())
                .setTint(dot.tint())
                .setZ(dot.z())
                .setVisible(dot.isVisible());
    }

    private static int x(int pixel) {
        return pixel % SIDE;
    }

    private static int y(int pixel) {
        return pixel / SIDE;
    }
}
