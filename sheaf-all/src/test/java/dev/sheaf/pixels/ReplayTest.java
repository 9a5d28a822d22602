package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Clip;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Draw;
import dev.sheaf.Flip;
import dev.sheaf.Font;
import dev.sheaf.GpuCode;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Layer;
import dev.sheaf.Mesh;
import dev.sheaf.NineSlice;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.Perspective;
import dev.sheaf.QuadList;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;
import dev.sheaf.Shadow;
import dev.sheaf.Stroke;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A replayed batch against its calls made afresh. */
class ReplayTest {
    private static final Image NOISE = Pictures.noise(8, 8, 1);
    private static final VectorPath STAR =
            VectorPath.builder().polygon(10, 0, 16, 19, 0, 7, 20, 7, 4, 19).build();

    private static final List<Transform> VIEWS = List.of(
            Transform.IDENTITY,
            Transform.translation(7.25, -3.5),
            Transform.scaling(3.5).then(Transform.translation(-60, -20)),
            Transform.rotation(0.4).then(Transform.scaling(1.3, 0.8)).then(Transform.translation(30, 0)));

    @EachBackend
    void itLooksAsItsCallsWouldUnderAnyTransformAndClip(Gpu gpu) {
        Batch batch = Batch.replayable(40, 40);
        draw(batch.canvas());

        for (Transform view : VIEWS) {
            Image expected = render(gpu, view, ReplayTest::draw);

            // A list composes its transforms in floats, and the canvas in doubles.
            assertClose(gpu + "-replay", render(gpu, view, canvas -> canvas.draw(batch)), expected, 1, 0);
            assertThat(IntStream.of(expected.toArgb()).distinct().count()).isGreaterThan(200);
        }
        assertIdentical(
                gpu + "-replay-itself", gpu.shared().render(batch), gpu.shared().render(40, 40, ReplayTest::draw));
    }

    @EachBackend
    void aCopyAndABatchThatHoldsAReplayLookTheSame(Gpu gpu) {
        Batch batch = Batch.replayable(40, 40);
        draw(batch.canvas());
        batch.canvas().save();
        batch.canvas().clipRect(0, 0, 1, 1);
        Batch copy = batch.copy();
        copy.canvas().fillRect(90, 2, 9, 9, Color.BLACK);
        Batch outer = Batch.replayable(1, 1);
        outer.canvas().draw(copy);
        batch.clear();

        Image expected = render(gpu, Transform.IDENTITY, canvas -> {
            draw(canvas);
            canvas.fillRect(90, 2, 9, 9, Color.BLACK);
        });
        assertClose(
                gpu + "-replay-copy", render(gpu, Transform.IDENTITY, canvas -> canvas.draw(outer)), expected, 1, 0);
        assertThat(render(gpu, Transform.IDENTITY, canvas -> canvas.draw(batch)).toArgb())
                .containsOnly(0);
    }

    @EachBackend
    void itsSpritesAreUploadedOnce(Gpu gpu) {
        Batch batch = Batch.replayable(64, 64);
        for (int i = 0; i < 5000; i++) {
            batch.canvas().save();
            batch.canvas().translate(i % 64, i / 64.0);
            batch.canvas().draw(NOISE, 0, 0, 1, 1, Paint.DEFAULT);
            batch.canvas().restore();
        }
        render(gpu, Transform.IDENTITY, canvas -> canvas.draw(batch));

        render(gpu, VIEWS.get(3), canvas -> canvas.draw(batch));

        FrameStats stats = gpu.shared().stats();
        assertThat(stats.primitives()).isEqualTo(5000);
        assertThat(stats.drawCalls()).isEqualTo(1);
        assertThat(stats.uploadedBytes()).isLessThan(1000);
    }

    @EachBackend
    void clearingKeepsTheClipAndFillsTheBatchsOwnSize(Gpu gpu) {
        Batch batch = Batch.replayable(3, 1);
        batch.canvas().fillRect(0, 0, 9, 1, Color.WHITE);
        batch.canvas().clipRect(2, 0, 2, 1);
        batch.canvas().clear(Color.BLACK);
        batch.canvas().fillRect(0, 0, 9, 1, Color.WHITE);

        Image picture = gpu.shared().render(5, 1, canvas -> canvas.draw(batch));

        assertThat(picture.toArgb()).containsExactly(Color.BLACK, Color.BLACK, Color.WHITE, Color.WHITE, 0);
    }

    @Test
    void onlyAnotherReplayableBatchCanBeDrawn() {
        Batch batch = Batch.replayable(1, 1);

        assertThatThrownBy(() -> batch.canvas().draw(new Batch(1, 1))).hasMessageContaining("Batch.replayable()");
        assertThatThrownBy(() -> batch.canvas().draw(batch)).hasMessageContaining("not on its own");
    }

    /** A call that the script missed would draw on the batch, and be lost from its replay. */
    @Test
    void everyCallThatDrawsOrClipsIsReplayed() throws ReflectiveOperationException {
        List<Method> calls = Stream.of(Canvas.class.getMethods())
                .filter(method -> method.getName().matches("(draw|fill|stroke|clip|text|run).*"))
                .toList();

        for (Method call : calls) {
            Batch batch = Batch.replayable(64, 64);
            Batch replay = new Batch(64, 64, false);
            call.invoke(batch.canvas(), argumentsFor(call));
            if (call.getName().startsWith("clip")) {
                batch.canvas().fill(Paint.DEFAULT);
            }
            replay.canvas().draw(batch);

            assertThat(batch.draws()).as("%s", call).isNotEmpty();
            assertThat(replay.draws().stream().map(Draw::clip).distinct())
                    .as("%s", call)
                    .containsExactlyElementsOf(
                            batch.draws().stream().map(Draw::clip).distinct().toList());
        }
        assertThat(calls).hasSizeGreaterThan(50);
    }

    private static Object[] argumentsFor(Method call) {
        QuadList list = new QuadList().resize(2);
        list.setRoundRect(1, 0, 0, 9, 9, 1, Color.WHITE, Paint.DEFAULT);
        Batch other = Batch.replayable(9, 9);
        other.canvas().fillRect(0, 0, 9, 9, Color.WHITE);
        List<Object> samples = List.of(
                NOISE,
                NOISE.region(),
                new ImageRegion[] {NOISE.region(), NOISE.region(), NOISE.region()},
                "text",
                Font.standard(),
                Font.standard().shape("text"),
                STAR,
                VectorPath.builder().append(STAR),
                Paint.DEFAULT,
                Stroke.of(2),
                RoundRect.of(1, 1, 9, 9, 2),
                Shadow.of(1, 1, 1),
                ClipMode.INTERSECT,
                Flip.NONE,
                Perspective.IDENTITY,
                Mesh.triangles(0, 0, 9, 0, 0, 9),
                NineSlice.of(NOISE.region(), 2, 2, 2, 2),
                list,
                other,
                (GpuCode) context -> {},
                new double[] {3, 3},
                new float[] {0, 0, 0, 0, 0, 1, 1, 5, 5, 0, 1, 1, 5, 5, 0},
                new int[] {-1, -1, -1});
        Object[] arguments = new Object[call.getParameterCount()];
        int doubles = 0;
        int ints = 0;
        for (int i = 0; i < arguments.length; i++) {
            Class<?> type = call.getParameterTypes()[i];
            if (type == double.class) {
                arguments[i] = 1.0 + doubles++;
            } else if (type == float.class) {
                arguments[i] = 2f;
            } else if (type == int.class) {
                arguments[i] = ++ints;
            } else {
                arguments[i] =
                        samples.stream().filter(type::isInstance).findFirst().orElseThrow();
            }
        }
        return arguments;
    }

    private static Image render(Gpu gpu, Transform view, Consumer<Canvas> drawing) {
        return gpu.shared().render(128, 64, canvas -> {
            canvas.clipRect(2, 1, 120, 60);
            canvas.concat(view);
            drawing.accept(canvas);
        });
    }

    /** Most of it lies outside the batch's own size. */
    private static void draw(Canvas canvas) {
        PathBuilder changing = VectorPath.builder().circle(50, 30, 9);
        canvas.draw(NOISE.region(), 3, 3, 24, 24, 0, Flip.HORIZONTAL, 0xC0FFFFFF, Paint.DEFAULT);
        canvas.fillRoundRect(20, 10, 40, 20, 6, 0x8000A0FF);
        canvas.fill(changing, Paint.of(Gradient.linear(40, 0, 60, 0, 0xFFFF0000, 0x400000FF)));
        changing.reset();
        canvas.save();
        canvas.translate(60, 8);
        canvas.scale(2);
        canvas.clip(STAR);
        Clip star = canvas.captureClip();
        canvas.fillCircle(10, 10, 8, 0xFF20C040);
        canvas.restore();
        canvas.drawLine(0, 50, 100, 44, Stroke.HAIRLINE, Color.BLACK);
        canvas.save();
        canvas.setClip(star);
        canvas.saveLayer(Layer.DEFAULT.withOpacity(0.5));
        canvas.draw(NOISE, 70, 0, 32, 32, Paint.DEFAULT);
        canvas.restore();
        canvas.restore();
        canvas.saveLayer(
                Layer.DEFAULT.withPerspective(Perspective.camera(20, 45, 90).rotateY(0.5), Rect.of(4, 34, 32, 20)));
        canvas.translate(6, 35);
        canvas.fill(STAR, 0xFFC08000);
        canvas.fillRect(20, 2, 6, 12, 0xFF8000C0);
        canvas.restore();
    }
}
