package dev.sheaf;

import static dev.sheaf.PathFixtures.TOLERANCE;
import static dev.sheaf.PathFixtures.fill;
import static dev.sheaf.PathFixtures.line;
import static dev.sheaf.PathFixtures.matrix;
import static dev.sheaf.PathFixtures.pick;
import static dev.sheaf.PathFixtures.scribble;
import static dev.sheaf.PathFixtures.star;
import static dev.sheaf.PathFixtures.stroke;
import static dev.sheaf.PathFixtures.window;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.sheaf.Stroke.Cap;
import dev.sheaf.Stroke.Join;
import dev.sheaf.internal.path.Contours;
import dev.sheaf.internal.path.Outliner;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Matrix;
import java.awt.geom.Line2D;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The shape of outlines that lie inside the window. */
class OutlinerTest {
    private final Random random = new Random(3);

    @Test
    void fillsLookLikeJava2ds() {
        for (int i = 0; i < 8; i++) {
            VectorPath path = i % 2 == 0 ? star(random, false) : scribble(random, 4, 0, 256);
            Transform turn = aboutCentre(Transform.scaling(1.2, -0.7).then(Transform.rotation(i)));

            GreyPicture.of(fill(path, turn))
                    .assertLike(GreyPicture.of(Java2dPaths.transformed(Java2dPaths.shape(path), turn)), "fill " + i);
        }
    }

    @Test
    void chordsStayWithinTheTolerance() {
        for (int i = 0; i < 40; i++) {
            VectorPath path = scribble(VectorPath.builder(), random, 2, 0, 4 + 6 * i)
                    .close()
                    .build();
            List<Line2D> truth = Java2dPaths.chords(path);
            Contours contours = fill(path, Transform.IDENTITY);
            double[] xy = contours.xy();
            for (int at = 2; at < 2 * contours.pointCount(); at += 2) {
                assertThat(Java2dPaths.distance(truth, xy[at], xy[at + 1])).isLessThan(TOLERANCE);
                assertThat(Java2dPaths.distance(truth, (xy[at - 2] + xy[at]) / 2, (xy[at - 1] + xy[at + 1]) / 2))
                        .isLessThan(TOLERANCE);
            }
        }
    }

    /** Plain chords would be two thirds of the tolerance inside, on average. */
    @ParameterizedTest
    @CsvSource({"1,12", "4,16", "20,32", "100,64"})
    void circlesKeepTheirAreaWithFewChords(double radius, int chords) {
        Contours disc = fill(VectorPath.builder().circle(128, 128, radius).build(), Transform.IDENTITY);
        Contours dot = stroke(line(128, 128, 128, 128), Stroke.of(2 * radius).withCap(Cap.ROUND));

        assertThat(disc.pointCount()).isLessThanOrEqualTo(chords);
        assertThat(Math.sqrt(GreyPicture.of(disc).area() / Math.PI)).isCloseTo(radius, within(TOLERANCE / 10));
        assertThat(Math.sqrt(GreyPicture.of(dot).area() / Math.PI)).isCloseTo(radius, within(TOLERANCE / 10));
    }

    @ParameterizedTest
    @EnumSource
    void strokesLookLikeJava2ds(Cap cap) {
        for (Join join : Join.values()) {
            for (double width : new double[] {1, 5, 14}) {
                Stroke solid = Stroke.of(width).withCap(cap).withJoin(join).withMiterLimit(random.nextDouble(1, 5));
                for (Stroke stroke : List.of(solid, solid.withDashes(random.nextDouble(99), 31, 18, 9))) {
                    VectorPath path = star(random, random.nextBoolean());

                    GreyPicture.of(stroke(path, stroke))
                            .assertLike(GreyPicture.of(Java2dPaths.stroked(path, stroke)), stroke.toString());
                }
            }
        }
    }

    @Test
    void aStrokeIsTransformedWithItsPathButAHairlineIsNot() {
        VectorPath path = star(random, true);
        Transform skew = aboutCentre(new Transform(1, 0.1, 0.4, -0.3, 0, 0));
        Stroke stroke = Stroke.of(12).withJoin(Join.ROUND);

        GreyPicture.of(stroke(path, stroke, skew))
                .assertLike(GreyPicture.of(Java2dPaths.transformed(Java2dPaths.stroked(path, stroke), skew)), "skewed");
        GreyPicture.of(stroke(path, Stroke.HAIRLINE, skew))
                .assertLike(GreyPicture.of(Java2dPaths.stroked(path.transformed(skew), Stroke.of(1))), "hairline");
    }

    /** With round caps and joins, a stroke is exactly the points within half its width of the path. */
    @Test
    void aRoundStrokeHasNoHolesHoweverTightThePath() {
        for (int i = 0; i < 120; i++) {
            VectorPath path = tangle(i);
            double radius = random.nextDouble(1, 40);
            GreyPicture coverage = GreyPicture.of(
                    stroke(path, Stroke.of(2 * radius).withCap(Cap.ROUND).withJoin(Join.ROUND)));
            List<Line2D> chords = Java2dPaths.chords(path);
            for (int j = 0; j < 200; j++) {
                int x = random.nextInt(70, 186);
                int y = random.nextInt(70, 186);
                double outside = Java2dPaths.distance(chords, x + 0.5, y + 0.5) - radius;
                if (Math.abs(outside) > Math.sqrt(0.5) + 2 * TOLERANCE) {
                    assertThat(coverage.at(x, y))
                            .as("path %d at %d, %d", i, x, y)
                            .isCloseTo(outside < 0 ? 1 : 0, within(0.01));
                }
            }
        }
    }

    @Test
    void noStrokeWindsBackwards() {
        for (int i = 0; i < 360; i++) {
            Stroke stroke = Stroke.of(random.nextDouble(1, 80))
                    .withCap(pick(random, Cap.values()))
                    .withJoin(pick(random, Join.values()));
            double[] winding =
                    GreyPicture.meanWinding(stroke(tangle(i), i % 5 == 0 ? stroke.withDashes(0, 7, 4) : stroke));

            assertThat(Arrays.stream(winding).min().orElseThrow())
                    .as("path %d, %s", i, stroke)
                    .isGreaterThan(-1.0 / 255);
        }
    }

    @ParameterizedTest
    @EnumSource
    void simpleShapesDoNotOverlapThemselves(Join join) {
        VectorPath path = VectorPath.builder()
                .rect(10.3, 10.3, 60, 40)
                .polygon(100, 20, 200, 30, 140, 90)
                .circle(60, 150, 30)
                .roundRect(120, 120, 100, 70, 12)
                .build();

        double[] winding = GreyPicture.meanWinding(stroke(path, Stroke.of(9).withJoin(join)));
        assertThat(Arrays.stream(winding).max().orElseThrow()).isCloseTo(1, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.5, 8})
    void aSampledCurveDoesNotOverlapItself(double step) {
        PathBuilder wave = VectorPath.builder();
        for (int i = 0; i * step < 250; i++) {
            wave.lineTo(i * step, 128 + 60 * Math.sin(i * step / 20));
        }

        double[] winding =
                GreyPicture.meanWinding(stroke(wave.build(), Stroke.of(8).withJoin(Join.ROUND)));
        assertThat(Arrays.stream(winding).max().orElseThrow()).isCloseTo(1, within(1e-9));
    }

    @Test
    void aPenWiderThanAClosedShapeFillsIt() {
        for (double width = 21; width < 60; width += 3) {
            VectorPath square = VectorPath.builder().rect(100, 100, 20, 20).build();

            assertThat(GreyPicture.of(stroke(square, Stroke.of(width))).at(110, 110))
                    .isCloseTo(1, within(1e-9));
        }
    }

    @Test
    void straightStrokesTakeTheFewestPoints() {
        assertThat(stroke(VectorPath.builder().rect(9, 9, 50, 50).build(), Stroke.of(4))
                        .pointCount())
                .isEqualTo(8);
        assertThat(stroke(line(9, 9, 80, 40), Stroke.of(4).withCap(Cap.SQUARE)).pointCount())
                .isEqualTo(4);
    }

    @Test
    void aButtCapIsSquareToTheTrueTangent() {
        VectorPath quarter =
                VectorPath.builder().arc(100, 100, 50, 50, 0, Math.PI / 2).build();
        GreyPicture coverage = GreyPicture.of(stroke(quarter, Stroke.of(80)));

        assertThat(coverage.area()).isCloseTo(80 * 25 * Math.PI, withinPercentage(0.1));
        for (int along = 111; along < 189; along++) {
            assertThat(coverage.at(along, 100) - coverage.at(along, 99)).isCloseTo(1, within(1e-9));
            assertThat(coverage.at(100, along) - coverage.at(99, along)).isCloseTo(1, within(1e-9));
        }
    }

    @Test
    void aSubpathWithNoLengthIsOnlyItsCaps() {
        VectorPath dots = VectorPath.builder()
                .moveTo(20, 20)
                .close()
                .polyline(60, 60, 60, 60)
                .moveTo(99, 99)
                .build();

        assertThat(GreyPicture.of(stroke(dots, Stroke.of(6).withCap(Cap.SQUARE)))
                        .area())
                .isCloseTo(72, within(1e-9));
        assertThat(stroke(dots, Stroke.of(6)).count()).isZero();
    }

    @Test
    void dashesWithNoLengthAreDots() {
        Stroke dotted = Stroke.of(4).withCap(Cap.SQUARE).withDashes(0, 0, 10);

        assertThat(GreyPicture.of(stroke(line(10, 10, 70, 90), dotted)).area()).isCloseTo(10 * 16, within(1e-9));
        assertThat(stroke(line(10, 10, 70, 90), dotted.withCap(Cap.BUTT)).count())
                .isZero();
    }

    @Test
    void theLastDashOfALoopJoinsTheFirst() {
        Contours contours = stroke(
                VectorPath.builder().rect(20, 20, 40, 40).build(), Stroke.of(6).withDashes(-30, 20, 20));

        assertThat(contours.count()).isEqualTo(4);
        assertThat(GreyPicture.of(contours).at(17, 17)).isCloseTo(1, within(1e-9));
    }

    @Test
    void capsThatFillAGapDoNotDarkenTheEdge() {
        Stroke stroke = Stroke.of(5).withCap(Cap.SQUARE).withDashes(0, 2, 1);

        assertThat(GreyPicture.of(stroke(line(10, 10, 90, 10), stroke)).area()).isCloseTo(85 * 5, within(1e-9));
    }

    @Test
    void dashesFarFinerThanAPixelBecomeTheirTone() {
        Stroke stroke = Stroke.of(4).withDashes(0, 1e-9, 3e-9);
        Contours contours = stroke(line(0, 10, 200, 10), stroke);

        assertThat(contours.pointCount()).isLessThanOrEqualTo(1600);
        assertThat(GreyPicture.of(contours).area()).isCloseTo(200, within(1e-6));
        assertThat(GreyPicture.of(contours).at(77, 10)).isCloseTo(0.25, within(1e-6));
        assertThat(stroke(line(0, 10, 200, 10), stroke.withCap(Cap.ROUND)).count())
                .isOne();
    }

    @Test
    void anOutlineThatIsTooLargeIsRefused() {
        VectorPath circle = VectorPath.builder().circle(0, 0, 1e9).build();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> circle.stroked(Stroke.of(1).withDashes(0, 1), 0.1))
                .withMessageContaining("limit is 4194304");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> circle.stroked(Stroke.of(1), 1e-9))
                .withMessageContaining("limit is 4194304");
    }

    @Test
    void allocatesNothingOnceWarm() {
        Outliner outliner = new Outliner();
        Contours out = new Contours();
        PathBuilder builder = VectorPath.builder();
        Matrix toDevice = matrix(Transform.scaling(3));
        Box window = window(0);
        Stroke dashed = Stroke.of(3).withCap(Cap.ROUND).withDashes(0, 4, 5);
        Runnable frame = () -> {
            builder.reset().roundRect(5, 5, 900, 50, 9).arc(9, 9, 500, 40, 0, 4).cubicTo(0, 0, 80, 9, 3, 70);
            outliner.fill(builder.data, toDevice, window, TOLERANCE, out);
            outliner.stroke(builder.data, Stroke.HAIRLINE, toDevice, window, TOLERANCE, out);
            outliner.stroke(builder.data, dashed, toDevice, window, TOLERANCE, out);
        };
        long least = Garbage.least(frame);

        assertThat(out.count()).isPositive();
        assertThat(least).isZero();
    }

    /** Returns a small path. On a coarse grid it has cusps, reversals, repeated points and curves that are lines. */
    private VectorPath tangle(int index) {
        double size = random.nextDouble(0.05, 1) * random.nextDouble(40);
        if (index % 3 == 0) {
            return scribble(random, 1 + index % 7, 128 - size, 128 + size);
        }
        double[] c = random.ints(12, -1, 2)
                .mapToDouble(i -> 128 + size * i + (index % 3 - 1) * random.nextDouble(1e-3))
                .toArray();
        PathBuilder builder = VectorPath.builder().moveTo(c[0], c[1]).cubicTo(c[2], c[3], c[4], c[5], c[6], c[7]);
        builder.lineTo(c[8], c[9]).lineTo(c[10], c[11]);
        return (random.nextBoolean() ? builder.close() : builder).build();
    }

    private static Transform aboutCentre(Transform transform) {
        return Transform.translation(-128, -128).then(transform).then(Transform.translation(128, 128));
    }
}
