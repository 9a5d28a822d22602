package dev.sheaf.pixels;

import static dev.sheaf.pixels.Races.DOT;
import static dev.sheaf.pixels.Races.REFUSAL;
import static dev.sheaf.pixels.Races.ROUNDS;
import static dev.sheaf.pixels.Races.SIDE;
import static dev.sheaf.pixels.Races.race;
import static dev.sheaf.pixels.Races.x;
import static dev.sheaf.pixels.Races.y;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Threads;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Threads may take turns with a canvas. Two at once lose nothing in silence, and the next frame is right. */
@Timeout(300)
class CanvasThreadsTest {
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
}
