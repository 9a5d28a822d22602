package dev.sheaf.pixels;

import static dev.sheaf.pixels.MirroredList.SIDE;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.ColorFilter;
import dev.sheaf.Edges;
import dev.sheaf.Effect;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.Sampling;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A list has to give the picture of its entries drawn one by one, wherever and however it is drawn. */
@ExtendWith(Gpu.Check.class)
class QuadListTest {
    private static final VectorPath TRIANGLE =
            VectorPath.builder().polygon(4, 4, 92, 20, 30, 92).build();

    private final Gpu gl = Gpu.of(Backend.OPENGL);

    @EachBackend
    void rangesShareADrawCallWithOtherDraws(Gpu gpu) {
        MirroredList first = new MirroredList(1, 200, true);
        MirroredList second = new MirroredList(2, 65, false);
        Paint additive = Paint.of(0xFFFFFF00).withBlend(Blend.ADDITIVE);

        Image expected = gpu.shared().render(SIDE, SIDE, canvas -> {
            first.drawEach(canvas, 0, 64, 0xC0FF8040, Paint.DEFAULT);
            canvas.fillCircle(40, 40, 20, Color.WHITE);
            canvas.concat(0, 1, -1, 0, SIDE, 3);
            second.drawEach(canvas);
            first.drawEach(canvas, 130, 199, Color.WHITE, additive);
        });
        Image actual = gpu.shared().render(SIDE, SIDE, canvas -> {
            canvas.draw(first.list, 0, 64, 0xC0FF8040, Paint.DEFAULT);
            canvas.fillCircle(40, 40, 20, Color.WHITE);
            canvas.concat(0, 1, -1, 0, SIDE, 3);
            canvas.draw(second.list);
            canvas.draw(first.list, 130, 199, Color.WHITE, additive);
        });

        assertIdentical(gpu + "-ranges", actual, expected);
        assertThat(gpu.shared().stats().drawCalls()).isEqualTo(1);
    }

    @Test
    void aPaintMeansTheSameWhetherOrNotTheGpuCanApplyItToAList() {
        List<Paint> paints = List.of(
                Paint.DEFAULT.withFilter(ColorFilter.blend(0x8000FF00, Blend.SRC_ATOP)),
                Paint.DEFAULT.withEdges(Edges.HARD),
                Paint.DEFAULT.withBlend(Blend.SCREEN),
                Paint.DEFAULT.withBlend(Blend.OVERLAY),
                Paint.DEFAULT.withSampling(Sampling.BICUBIC),
                Paint.of(Material.glsl("swap", "vec4 shade(vec2 p) { return vec4(0.5, 0.0, 0.25, 0.5); }")));
        for (int i = 0; i < 2 * paints.size(); i++) {
            Paint paint = paints.get(i / 2);
            MirroredList mirrored = new MirroredList(i, 40, i % 2 == 1 && i < 8);
            assertSame("paint-" + i, gl.shared(), SIDE, (canvas, list) -> {
                canvas.clear(0xFF806040);
                if (list) {
                    canvas.draw(mirrored.list, 0, 40, 0xFFFFC0C0, paint);
                } else {
                    mirrored.drawEach(canvas, 0, 40, 0xFFFFC0C0, paint);
                }
            });
        }
    }

    @Test
    void clipsLayersAndTheStencilApply() {
        MirroredList mirrored = new MirroredList(3, 150, true);
        List<Consumer<Canvas>> openings = List.of(
                canvas -> canvas.clipRect(10, 20, 50, 60),
                canvas -> canvas.clipRoundRect(10.5, 20, 70, 60, 20),
                canvas -> canvas.clip(TRIANGLE),
                canvas -> canvas.clip(TRIANGLE, ClipMode.HARD_INTERSECT),
                canvas -> canvas.saveLayer(Layer.DEFAULT.withOpacity(0.5)),
                canvas -> canvas.saveLayer(Layer.of(Effect.blur(1.5))));
        for (int i = 0; i < openings.size(); i++) {
            Consumer<Canvas> opening = openings.get(i);
            assertSame("within-" + i, gl.shared(), SIDE, (canvas, list) -> {
                opening.accept(canvas);
                draw(mirrored, canvas, list);
                while (canvas.saveCount() > 0) {
                    canvas.restore();
                }
            });
            assertThat(gl.shared().stats().hardClips().stencilled()).isEqualTo(i == 3 ? 1 : 0);
        }
    }

    @Test
    void anOpaqueDrawHidesAListAndAListNeverReordersPastWhatItOverlaps() {
        MirroredList mirrored = new MirroredList(4, 100, false);
        assertSame("covered", gl.shared(), 4 * SIDE, (canvas, list) -> {
            canvas.scale(4, 1);
            draw(mirrored, canvas, list);
            canvas.fillRect(0, 0, 70, 70, 0xFF008080);
            canvas.fillRect(20, 20, 70, 70, Paint.of(0xFF804000).withBlend(Blend.SCREEN));
            canvas.translate(5, 5);
            draw(mirrored, canvas, list);
        });
    }

    @EachBackend
    void aListWithMoreImagesThanSamplersIsDrawnInParts(Gpu gpu) {
        List<Image> images =
                IntStream.range(0, 40).mapToObj(i -> Pictures.noise(16, 16, i)).toList();
        MirroredList mirrored = new MirroredList(5, 150, false, images);
        Renderer unpacked = gpu.open(Optimization.PACK);

        Image actual = unpacked.render(SIDE, SIDE, mirrored::drawList);

        assertThat(unpacked.stats().drawCalls()).isGreaterThan(4);
        assertIdentical(gpu + "-parts", actual, gpu.shared().render(SIDE, SIDE, mirrored::drawEach));
    }

    @Test
    void aPictureThatIsDrawnInPiecesHasTheListInEach() {
        MirroredList mirrored = new MirroredList(6, 100, false);
        assertSame("pieces", gl.open(new Limits(2048, 4)), 4500, (canvas, list) -> {
            for (int x : new int[] {0, 1450, 2950, 4400}) {
                canvas.setTransform(1, 0, 0, 1, x, 0);
                draw(mirrored, canvas, list);
            }
        });
    }

    @Test
    void entriesThatAreTooFarApartForTheGpuStillShow() {
        MirroredList mirrored = new MirroredList(7, 60, true);
        mirrored.list.resize(61).setRoundRect(60, 0, 0, 9, 9, 0, Color.WHITE, Paint.DEFAULT);
        // As an int, this place would wrap into the picture.
        mirrored.list.setTransform(60, 1, 0, 0, 1, 0x1p32, 0x1p32);

        mirrored.assertCurrent("far-apart", gl.shared());

        Batch batch = new Batch(SIDE, SIDE);
        mirrored.drawList(batch.canvas());
        assertThat(batch.size()).as("the near ones are still one record").isEqualTo(1);
    }

    @Test
    void boxesThatAreTurnedShearedOrVastLookAsTheyDoOnTheCanvas() {
        List<Transform> odd = List.of(
                Transform.rotation(0.8).then(Transform.translation(30.3, 40.6)),
                new Transform(1, 0, 8, 1, 0, 0).then(Transform.rotation(0.3)).then(Transform.translation(48, 48)),
                Transform.translation(-5, 0).then(Transform.scaling(1e6)).then(Transform.translation(20.5, 0)));
        for (int i = 0; i < 2 * odd.size(); i++) {
            // The transform is the entry's own, and then the canvas's.
            Transform own = i % 2 == 0 ? odd.get(i / 2) : Transform.IDENTITY;
            Transform outer = i % 2 == 0 ? Transform.IDENTITY : odd.get(i / 2);
            double radius = i < 4 ? 0 : 5;
            QuadList list = new QuadList().resize(3);
            list.setRoundRect(0, 70, 2, 9, 9, 0, 0xFFFF0000, Paint.DEFAULT);
            list.setRoundRect(1, -5, -5, 10, 10, radius, Color.WHITE, Paint.DEFAULT);
            list.setTransform(1, own.a(), own.b(), own.c(), own.d(), own.tx(), own.ty());
            list.setRoundRect(2, 8, 3, 2, 2, 0, 0xFF0000FF, Paint.DEFAULT);
            assertSame("odd-" + i, gl.shared(), SIDE, (canvas, asList) -> {
                // A layer is no larger than the bounds of what is in it.
                canvas.saveLayer(Layer.DEFAULT);
                canvas.concat(outer);
                if (asList) {
                    canvas.draw(list);
                } else {
                    canvas.fillRoundRect(70, 2, 9, 9, 0, 0xFFFF0000);
                    canvas.save();
                    canvas.concat(own);
                    canvas.fillRoundRect(-5, -5, 10, 10, radius, Color.WHITE);
                    canvas.restore();
                    canvas.fillRoundRect(8, 3, 2, 2, 0, 0xFF0000FF);
                }
                canvas.restore();
            });
        }
    }

    @Test
    void refusesWhatItCannotHold() {
        QuadList list = new QuadList().resize(1);
        Paint screen = Paint.DEFAULT.withBlend(Blend.SCREEN);

        assertThatThrownBy(() -> list.resize(-1)).hasMessage("A list holds 0 to 16777216 entries, not -1");
        assertThatThrownBy(() -> list.clear(1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> list.setRoundRect(0, 0, 0, 1, 1, 0, -1, screen))
                .hasMessageContaining("draw the list with that paint");
    }

    private static void draw(MirroredList mirrored, Canvas canvas, boolean asList) {
        if (asList) {
            mirrored.drawList(canvas);
        } else {
            mirrored.drawEach(canvas);
        }
    }

    private static void assertSame(String name, Renderer renderer, int width, BiConsumer<Canvas, Boolean> drawing) {
        Image expected = renderer.render(width, SIDE, canvas -> drawing.accept(canvas, false));
        Pictures.assertMarked(expected);
        assertIdentical("list-" + name, renderer.render(width, SIDE, canvas -> drawing.accept(canvas, true)), expected);
    }
}
