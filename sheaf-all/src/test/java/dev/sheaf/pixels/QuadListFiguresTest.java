package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.FillRule;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.Material;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.Sampling;
import dev.sheaf.Stroke;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Paths and meshes in a list look as they do on the canvas, whatever the list has been through. */
@ExtendWith(Gpu.Check.class)
class QuadListFiguresTest {
    private static final int SIDE = 160;
    private static final Image TEXTURE = Pictures.generate(64, 64, (x, y) -> Color.argb(255, 4 * x, 4 * y, 200));
    private static final List<Paint> PAINTS = List.of(
            Paint.of(0xFF80C0FF),
            Paint.of(Material.of(0xC0FFC080)),
            Paint.of(Material.of(Gradient.radial(3, 3, 12, Color.WHITE, 0x80008000)))
                    .withSampling(Sampling.MIPMAP),
            Paint.of(Gradient.linear(-9, 0, 9, 9, 0xFFFF0000, 0xFF0000FF)),
            Paint.of(0xFF404000).withBlend(Blend.ADDITIVE));

    /** A square pixel that is turned by 45 degrees sees up to this much more or less of a straight edge, and rounding the rest. */
    private static final int TURNED_PIXEL = 11 + 3;

    private final SplittableRandom random = new SplittableRandom(1);
    private final List<ListedFigure> figures = new ArrayList<>();

    @EachBackend
    void uprightFiguresLookTheSameUnderAnyZoomTintAndBlend(Gpu gpu) {
        scatter(25, false);
        compare(gpu, "upright", Transform.IDENTITY, Paint.DEFAULT, 3);
        assertThat(gpu.shared().stats().drawCalls()).isEqualTo(1);
        for (double zoom : new double[] {0.3, 0.841, 1.189, 1.19, 3}) {
            compare(gpu, "zoom-" + zoom, Transform.scaling(zoom), Paint.of(0xC0FFFF80), 3);
        }
        compare(gpu, "additive", new Transform(0, 1, 1, 0, 0, 0), Paint.DEFAULT.withBlend(Blend.ADDITIVE), 3);
    }

    @EachBackend
    void turnedFiguresLookTheSame(Gpu gpu) {
        scatter(25, true);
        compare(gpu, "turned", Transform.IDENTITY, Paint.DEFAULT, TURNED_PIXEL);
        compare(gpu, "turned-twice", Transform.rotation(0.3).then(Transform.scaling(1.7)), Paint.DEFAULT, TURNED_PIXEL);
    }

    @AnyBackend
    void aCircleKeepsItsAreaAtAnyScaleAndAngle(Gpu gpu) {
        VectorPath circle = VectorPath.builder().circle(9000, -9000, 10).build();
        for (double scale : new double[] {0.25, 0.6, 1, 2.3, 7}) {
            Transform place = Transform.translation(-9000, 9000)
                    .then(Transform.scaling(scale, 0.7 * scale))
                    .then(Transform.rotation(scale))
                    .then(Transform.translation(80.3, 79.6));
            QuadList list = ListedFigure.listOf(List.of(new ListedFigure(circle, null, Paint.DEFAULT, place)));

            Image picture = gpu.shared().render(SIDE, SIDE, canvas -> canvas.draw(list));

            double area = IntStream.range(0, SIDE * SIDE)
                            .map(at -> Color.alpha(picture.argb(at % SIDE, at / SIDE)))
                            .sum()
                    / 255.0;
            assertThat(area / (Math.PI * 70 * scale * scale)).as("at " + scale).isBetween(0.98, 1.02);
        }
    }

    @AnyBackend
    void figuresThatTheCanvasHasToDrawLookTheSame(Gpu gpu) {
        scatter(25, false);
        compare(gpu, "stretched", Transform.scaling(2, 1), Paint.DEFAULT, 3);
        compare(gpu, "screened", Transform.IDENTITY, Paint.DEFAULT.withBlend(Blend.SCREEN), 3);

        figures.add(9, path(false).under(new Transform(1, 0, 1.5, 1, 80, 80)));
        figures.add(3, path(false).under(Transform.scaling(30)));
        figures.add(3, mesh().under(Transform.scaling(1e5)));
        compare(gpu, "sheared-and-large", Transform.IDENTITY, Paint.DEFAULT, 3);
    }

    @AnyBackend
    void aMeshIsStretchedOverItsRectangle(Gpu gpu) {
        Mesh mesh = fan().texture(TEXTURE.region()).copy();
        QuadList list = new QuadList().resize(2);
        list.setMesh(0, mesh, 150, 20, -128, 64, Color.WHITE, Paint.DEFAULT);
        Image expected = gpu.shared().render(SIDE, SIDE, canvas -> {
            canvas.concat(-8, 0, 0, 4, 86, 52);
            canvas.draw(mesh, Paint.DEFAULT);
        });

        for (Blend blend : List.of(Blend.SRC_OVER, Blend.SCREEN)) {
            Consumer<Canvas> drawing = canvas -> canvas.draw(list, 0, 2, Color.WHITE, Paint.DEFAULT.withBlend(blend));
            assertClose("stretched-" + blend, gpu.shared().render(SIDE, SIDE, drawing), expected, 1, 0);
        }
    }

    @AnyBackend
    void aListThatIsEditedAndRoamedLooksLikeAFreshOne(Gpu gpu) {
        Renderer plain = gpu.open(Optimization.RETAIN, Optimization.CULL, Optimization.OCCLUSION);
        for (int i = 0; i < 300; i++) {
            figures.add(anywhere(i % 10 == 1 ? figures.get(i - 1) : any()));
        }
        QuadList list = ListedFigure.listOf(figures);
        Transform view = Transform.IDENTITY;
        for (int frame = 0; frame < 60; frame++) {
            for (int edit = frame % 20 == 19 ? 400 : random.nextInt(4); edit > 0; edit--) {
                edit(list, random.nextInt(figures.size()));
            }
            view = switch (random.nextInt(4)) {
                case 0 ->
                    Transform.rotation(random.nextDouble(7))
                            .then(Transform.scaling(Math.exp(random.nextDouble(-2, 1))));
                case 1 -> view.then(Transform.translation(random.nextDouble(-60, 60), random.nextDouble(-60, 60)));
                default -> view;
            };

            assertIdentical(
                    "roamed-" + frame,
                    gpu.shared().render(SIDE, SIDE, under(view, list)),
                    plain.render(SIDE, SIDE, under(view, ListedFigure.listOf(figures))));
        }
    }

    @AnyBackend
    void aKeptBatchShowsThePathsThatItWasGiven(Gpu gpu) {
        scatter(25, true);
        QuadList list = ListedFigure.listOf(figures);
        Batch kept = new Batch(SIDE, SIDE);
        kept.canvas().draw(list);
        Image before = gpu.shared().render(SIDE, SIDE, canvas -> canvas.draw(list));

        for (int number = 0; number < figures.size(); number++) {
            any().under(figures.get(number).transform()).write(list, number);
            gpu.shared().render(SIDE, SIDE, canvas -> canvas.draw(list));
        }

        assertIdentical("kept-figures", gpu.shared().render(kept), before);
    }

    @AnyBackend
    void threadsShareAListUnderDifferentViews(Gpu gpu) {
        IntStream.range(0, 300).forEach(i -> figures.add(anywhere(any())));
        QuadList list = ListedFigure.listOf(figures);
        List<Transform> views = IntStream.range(0, 12)
                .mapToObj(i -> Transform.scaling(1 + i % 2).then(Transform.translation(40 * i - 150, 90)))
                .toList();

        List<Batch> batches = views.parallelStream()
                .map(view -> {
                    Batch batch = new Batch(SIDE, SIDE);
                    under(view, list).accept(batch.canvas());
                    return batch;
                })
                .toList();

        for (int i = 0; i < views.size(); i++) {
            Image alone = gpu.shared().render(SIDE, SIDE, under(views.get(i), ListedFigure.listOf(figures)));
            assertIdentical("shared-figures-" + i, gpu.shared().render(batches.get(i)), alone);
        }
    }

    @Test
    void saysWhatItHolds() {
        VectorPath near = VectorPath.builder().circle(0, 0, 9).build();
        Mesh triangle = Mesh.triangles(0, 0, 9, 0, 0, 9);

        assertThat(QuadList.holds(near, Stroke.of(2).withDashes(0, 1, 1))).isTrue();
        assertThat(QuadList.holds(near, Stroke.HAIRLINE)).isFalse();
        assertThat(QuadList.holds(near.transformed(Transform.translation(1e6, 0)), null))
                .isFalse();
        assertThat(QuadList.entriesFor(triangle.copy(), Sampling.LINEAR)).isEqualTo(1);
        assertThat(QuadList.entriesFor(fan().copy(), Sampling.LINEAR)).isEqualTo(2);
        assertThat(List.of(
                        triangle,
                        Mesh.lines(0, 0, 9, 9).copy(),
                        Mesh.triangles(0, 0, 9, 0, Float.NaN, 9).copy()))
                .allMatch(mesh -> QuadList.entriesFor(mesh, Sampling.LINEAR) == 0);
        QuadList list = new QuadList().resize(1);
        assertThatThrownBy(() -> list.setPath(0, near, Stroke.HAIRLINE, -1, Paint.DEFAULT))
                .hasMessageContaining("draw it on the canvas");
        assertThatThrownBy(() -> list.setMesh(0, triangle, 0, 0, 9, 9, -1, Paint.DEFAULT))
                .hasMessageContaining("copy()");
        assertThatThrownBy(() -> list.setMesh(0, fan().copy(), 0, 0, 9, 9, -1, Paint.DEFAULT))
                .isInstanceOf(IndexOutOfBoundsException.class);
    }

    private void edit(QuadList list, int number) {
        ListedFigure old = figures.get(number);
        if (random.nextBoolean()) {
            figures.set(number, anywhere(old));
            figures.get(number).place(list, number);
        } else {
            figures.set(number, any().under(old.transform()));
            figures.get(number).write(list, number);
        }
    }

    private ListedFigure anywhere(ListedFigure figure) {
        return figure.under(Transform.scaling(Math.exp(random.nextDouble(-1, 1.5)), random.nextDouble(0.5, 2))
                .then(Transform.rotation(random.nextDouble(7)))
                .then(Transform.translation(random.nextDouble(-300, 300), random.nextDouble(-300, 300))));
    }

    /** Puts figures side by side, so that the errors of their edges do not add up. */
    private void scatter(int count, boolean turned) {
        for (int i = 0; i < count; i++) {
            Transform place =
                    Transform.translation(i % 5 * 32 + 16 + random.nextDouble(), i / 5 * 32 + 16 + random.nextDouble());
            figures.add((i % 3 == 0 ? mesh() : path(false))
                    .under(Transform.scaling(random.nextDouble(0.7, 1.2), i % 2 * 2 - 1)
                            .then(Transform.rotation(turned ? random.nextDouble(7) : 0))
                            .then(place)));
        }
    }

    private ListedFigure any() {
        return random.nextInt(3) == 0 ? mesh() : path(true);
    }

    private ListedFigure path(boolean curved) {
        VectorPath path = VectorPath.builder()
                .polygon(random.doubles(10, -12, 12).toArray())
                .circle(0, 0, curved ? 9 : 0)
                .fillRule(random.nextBoolean() ? FillRule.EVEN_ODD : FillRule.NON_ZERO)
                .build();
        Stroke stroke = Stroke.of(random.nextDouble(1, 3)).withJoin(Stroke.Join.BEVEL);
        stroke = random.nextBoolean() ? stroke.withDashes(0, 7, 3) : stroke;
        return new ListedFigure(path, random.nextInt(3) == 0 ? stroke : null, paint(), Transform.IDENTITY);
    }

    private ListedFigure mesh() {
        Mesh mesh = fan().texture(random.nextBoolean() ? null : TEXTURE.region(8, 8, 48, 48));
        if (random.nextBoolean()) {
            mesh.colors(Color.WHITE, 0xFFFF0000, 0x80008000, Color.WHITE, 0xFF0000FF);
        }
        return new ListedFigure(mesh.copy(), null, paint(), Transform.IDENTITY);
    }

    private Paint paint() {
        return PAINTS.get(random.nextInt(PAINTS.size()));
    }

    private static Mesh fan() {
        return Mesh.triangles(-8, -8, 8, -7, 7, 8, -2, 5, -8, 3)
                .texCoords(0, 0, 1, 0, 1, 1, 0.4f, 0.8f, 0, 0.7f)
                .indices(0, 1, 2, 0, 2, 3, 0, 3, 4);
    }

    private static Consumer<Canvas> under(Transform view, QuadList list) {
        return canvas -> {
            canvas.concat(view);
            canvas.draw(list);
        };
    }

    /** The one pixel in a thousand is for corners, and for centres that a mesh's edge passes within a float's rounding of. */
    private void compare(Gpu gpu, String name, Transform view, Paint ofList, int tolerance) {
        QuadList list = ListedFigure.listOf(figures);
        Image expected = gpu.shared().render(SIDE, SIDE, canvas -> {
            canvas.concat(view);
            for (ListedFigure figure : figures) {
                Paint paint =
                        figure.paint().withColor(Color.multiply(figure.paint().color(), ofList.color()));
                figure.draw(canvas, ofList.blend() == Blend.SRC_OVER ? paint : paint.withBlend(ofList.blend()));
            }
        });
        Image actual = gpu.shared().render(SIDE, SIDE, canvas -> {
            canvas.concat(view);
            canvas.draw(list, 0, list.size(), Color.WHITE, ofList);
        });
        assertClose(gpu + "-figures-" + name, actual, expected, tolerance, 0.001);
    }
}
