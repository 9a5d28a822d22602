package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;

import dev.sheaf.Color;
import dev.sheaf.FillRule;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.BasicStroke;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Where a path crosses or covers itself, every single pixel has the area that its rule fills. */
class PathOverlapTest {
    private static final int SIDE = 96;

    @EachBackend
    void crossingsAreExact(Gpu gpu) {
        for (int seed = 0; seed < 8; seed++) {
            assertExact(
                    gpu, "scribble-" + seed, seed % 2 == 0 ? FillRule.NON_ZERO : FillRule.EVEN_ODD, random(seed, 20));
        }
    }

    @EachBackend
    void crossingsOfManyPolygonsInBandsAreExact(Gpu gpu) {
        double[][] polygons = new double[12][];
        for (int i = 0; i < polygons.length; i++) {
            // Four bands, out of order. Each has a triangle, one inside it, and one across its side.
            double y = i * 3 % 4 * 23 + 2.3;
            polygons[i] = i < 4
                    ? new double[] {5.2, y, 90.4, y + 1, 40.7, y + 20}
                    : i < 8
                            ? new double[] {35.1, y + 4, 55.6, y + 5, 42.2, y + 12}
                            : new double[] {9.5, y + 18, 20.3, y + 2, 30.8, y + 19};
        }

        assertExact(gpu, "bands", FillRule.NON_ZERO, polygons);
        assertExact(gpu, "bands-even-odd", FillRule.EVEN_ODD, polygons);
    }

    @EachBackend
    void edgesThatCoincideCountOnce(Gpu gpu) {
        double[] triangle = {10.3, 8.6, 85.2, 30.4, 25.7, 88.1};
        double[] larger = {10.3, 8.6, 85.2, 30.4, 80.5, 80.5, 25.7, 88.1};

        assertExact(gpu, "twice", FillRule.NON_ZERO, triangle, triangle, triangle);
        assertExact(gpu, "cancelled", FillRule.EVEN_ODD, triangle, larger);
    }

    @EachBackend
    void neighboursThatWindOppositeWaysLeaveNoSeam(Gpu gpu) {
        double[] clockwise = {10.3, 8.6, 85.2, 30.4, 25.7, 88.1};
        double[] anticlockwise = {85.2, 30.4, 25.7, 88.1, 90.5, 90.5};

        assertExact(gpu, "neighbours", FillRule.NON_ZERO, clockwise, anticlockwise);
    }

    @EachBackend
    void aStrokeThatRunsBackOverItselfIsNoHeavier(Gpu gpu) {
        double[] thereAndBack = {8.2, 10.7, 88.4, 70.1, 8.2, 10.7, 88.4, 70.1};
        Stroke stroke = Stroke.of(0.6).withJoin(Stroke.Join.BEVEL);
        VectorPath path = VectorPath.builder().polyline(thereAndBack).build();

        Image actual = gpu.shared().render(SIDE, SIDE, canvas -> canvas.stroke(path, stroke, Color.WHITE));

        BasicStroke basic = new BasicStroke(0.6f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL);
        assertCovers(gpu + "-retraced", actual, basic.createStrokedShape(shapeOf(FillRule.NON_ZERO, thereAndBack)));
    }

    @EachBackend
    void aGridOfThousandsOfCrossingsIsExact(Gpu gpu) {
        int side = 600;
        PathBuilder grid = VectorPath.builder();
        for (int at = 0; at < side; at += 6) {
            grid.moveTo(at + 2, 0).lineTo(at + 2, side).moveTo(0, at + 2).lineTo(side, at + 2);
        }

        Image actual = gpu.shared().render(side, side, canvas -> canvas.stroke(grid, Stroke.of(1), Paint.DEFAULT));

        // Each line covers half of two pixels, and a pixel at a crossing is left a quarter.
        Image expected = Pictures.generate(side, side, (x, y) -> {
            double uncovered = (x % 6 == 1 || x % 6 == 2 ? 0.5 : 1) * (y % 6 == 1 || y % 6 == 2 ? 0.5 : 1);
            return Color.withOpacity(Color.WHITE, 1 - uncovered);
        });
        assertClose(gpu + "-grid", actual, expected, 1, 0);
    }

    private static void assertExact(Gpu gpu, String name, FillRule rule, double[]... polygons) {
        PathBuilder path = VectorPath.builder().fillRule(rule);
        Stream.of(polygons).forEach(path::polygon);

        Image actual = gpu.shared().render(SIDE, SIDE, canvas -> canvas.fill(path, Paint.DEFAULT));

        assertCovers(gpu + "-" + name, actual, shapeOf(rule, polygons));
    }

    /** The reference has 32 rows of samples in a pixel, so it may itself be off by 4. */
    private static void assertCovers(String name, Image actual, Shape shape) {
        double[] coverage = Java2dPicture.coverage(shape, new Rectangle(SIDE, SIDE));
        Image expected = Pictures.generate(
                SIDE, SIDE, (x, y) -> Color.withOpacity(Color.WHITE, Math.min(1, coverage[y * SIDE + x])));
        assertClose(name, actual, expected, 6, 0);
    }

    private static Shape shapeOf(FillRule rule, double[]... lines) {
        Path2D shape = new Path2D.Double(rule == FillRule.EVEN_ODD ? Path2D.WIND_EVEN_ODD : Path2D.WIND_NON_ZERO);
        for (double[] xy : lines) {
            shape.moveTo(xy[0], xy[1]);
            for (int at = 2; at < xy.length; at += 2) {
                shape.lineTo(xy[at], xy[at + 1]);
            }
        }
        return shape;
    }

    private static double[] random(long seed, int corners) {
        return new SplittableRandom(seed).doubles(2L * corners, -5, SIDE + 5).toArray();
    }
}
