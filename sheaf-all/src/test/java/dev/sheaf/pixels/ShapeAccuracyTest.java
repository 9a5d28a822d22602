package dev.sheaf.pixels;

import static dev.sheaf.pixels.FigureFamily.SIDE;
import static dev.sheaf.pixels.PictureError.assertAgrees;
import static dev.sheaf.testing.Pictures.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.FillRule;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.Stroke;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import java.awt.geom.Ellipse2D;
import java.awt.geom.PathIterator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Pictures of forty random translucent figures, upright and warped, on white and on nothing. */
class ShapeAccuracyTest {
    /** Java2D offsets a whole curve with one cubic, which puts it further from the truth than the tolerance allows. */
    private static final Set<FigureFamily> BEYOND_PLAIN_JAVA2D =
            EnumSet.of(FigureFamily.STROKED_CURVES, FigureFamily.STROKED_ELLIPSES);

    /** The backends share these, which take longer to draw than the pictures under test. */
    private static final Map<Scene, Image> FINE = new HashMap<>();

    private record Scene(FigureFamily family, int seed) {
        static List<Scene> of(Set<FigureFamily> families) {
            return families.stream()
                    .flatMap(family -> IntStream.range(0, 4).mapToObj(seed -> new Scene(family, seed)))
                    .toList();
        }

        List<Figure> figures() {
            return family.scatter(seed, 40, seed % 2 == 1);
        }

        int ground() {
            return seed < 2 ? Color.WHITE : Color.TRANSPARENT;
        }

        Image draw(Gpu gpu, List<Figure> figures) {
            return gpu.shared().render(SIDE, SIDE, canvas -> {
                canvas.clear(ground());
                figures.forEach(figure -> figure.draw(canvas));
            });
        }
    }

    @EachBackend
    void figuresAgreeWithPlainJava2d(Gpu gpu) {
        for (Scene scene : Scene.of(EnumSet.complementOf(EnumSet.copyOf(BEYOND_PLAIN_JAVA2D)))) {
            Image expected = Java2dPicture.plain(SIDE, scene.ground(), scene.figures());
            assertAgrees(gpu + "-plain-" + scene, scene.draw(gpu, scene.figures()), expected);
        }
    }

    @EachBackend
    void figuresAgreeWithSupersampledJava2d(Gpu gpu) {
        for (Scene scene : Scene.of(EnumSet.allOf(FigureFamily.class))) {
            Image expected = FINE.computeIfAbsent(scene, key -> Java2dPicture.fine(SIDE, key.ground(), key.figures()));
            assertAgrees(gpu + "-fine-" + scene, scene.draw(gpu, scene.figures()), expected);
        }
    }

    @AnyBackend
    void aNegativeRadiusMirrorsAnArc(Gpu gpu) {
        // The formula serves the round ones, and a path the others.
        for (int height : new int[] {14, 4}) {
            for (int signs = 1; signs < 4; signs++) {
                int x = signs % 2 == 0 ? 1 : -1;
                int y = signs < 2 ? 1 : -1;
                Image mirrored = gpu.shared().render(64, 64, canvas -> {
                    canvas.concat(x, 0, 0, y, 32, 32);
                    drawArcs(canvas, 14, height);
                });
                Image negative = gpu.shared().render(64, 64, canvas -> {
                    canvas.translate(32, 32);
                    drawArcs(canvas, 14 * x, height * y);
                });
                assertClose("negative-arc", negative, mirrored, 2, 0);
            }
        }
    }

    private static void drawArcs(Canvas canvas, double radiusX, double radiusY) {
        canvas.fillArc(0, 0, radiusX, radiusY, 0.3, 2, Paint.DEFAULT);
        canvas.strokeArc(0, 0, 2 * radiusX, 2 * radiusY, -1, -1.5, Stroke.of(3), Paint.DEFAULT);
    }

    @EachBackend
    void aFormulaAgreesWithTheSameShapeAsAPath(Gpu gpu) {
        for (Scene scene : Scene.of(EnumSet.range(FigureFamily.RECTANGLES, FigureFamily.POINTS))) {
            List<Figure> paths =
                    scene.figures().stream().map(ShapeAccuracyTest::asPath).toList();
            assertAgrees(gpu + "-as-path-" + scene, scene.draw(gpu, scene.figures()), scene.draw(gpu, paths));
        }
    }

    @EachBackend
    void aDotOfAnySizeIsCloseAtEveryPixel(Gpu gpu) {
        for (double radius : new double[] {0.1, 0.3, 0.5, 0.8, 1.3, 2.5, 7}) {
            List<Figure> dots = IntStream.range(0, 64)
                    .mapToObj(i -> new Figure(
                            (canvas, paint) -> canvas.fillCircle(0, 0, radius, paint),
                            new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius),
                            null,
                            Transform.translation(8 + i % 8 * 16.125, 8 + Math.floorDiv(i, 8) * 16.125),
                            Color.WHITE))
                    .toList();
            Image actual = gpu.shared().render(130, 130, canvas -> dots.forEach(dot -> dot.draw(canvas)));
            assertClose(gpu + "-dots-" + radius, actual, Java2dPicture.fine(130, 0, dots), 32, 0);
            // The smallest are fainter than that tolerance.
            assertThat(IntStream.of(actual.toArgb()).map(Color::alpha).sum() / 255.0)
                    .as("the ink of dots of radius %s", radius)
                    .isCloseTo(dots.size() * Math.PI * radius * radius, withinPercentage(25));
        }
    }

    private static Figure asPath(Figure figure) {
        PathIterator segments = figure.shape().getPathIterator(null);
        PathBuilder path = VectorPath.builder()
                .fillRule(
                        segments.getWindingRule() == PathIterator.WIND_EVEN_ODD
                                ? FillRule.EVEN_ODD
                                : FillRule.NON_ZERO);
        for (double[] p = new double[6]; !segments.isDone(); segments.next()) {
            switch (segments.currentSegment(p)) {
                case PathIterator.SEG_MOVETO -> path.moveTo(p[0], p[1]);
                case PathIterator.SEG_LINETO -> path.lineTo(p[0], p[1]);
                case PathIterator.SEG_QUADTO -> path.quadTo(p[0], p[1], p[2], p[3]);
                case PathIterator.SEG_CUBICTO -> path.cubicTo(p[0], p[1], p[2], p[3], p[4], p[5]);
                default -> path.close();
            }
        }
        Stroke stroke = figure.stroke();
        return new Figure(
                stroke == null
                        ? (canvas, paint) -> canvas.fill(path, paint)
                        : (canvas, paint) -> canvas.stroke(path, stroke, paint),
                figure.shape(),
                stroke,
                figure.transform(),
                figure.color());
    }
}
