package dev.sheaf;

import static dev.sheaf.PathFixtures.TOLERANCE;
import static dev.sheaf.PathFixtures.fill;
import static dev.sheaf.PathFixtures.line;
import static dev.sheaf.PathFixtures.outline;
import static dev.sheaf.PathFixtures.pick;
import static dev.sheaf.PathFixtures.scribble;
import static dev.sheaf.PathFixtures.star;
import static dev.sheaf.PathFixtures.stroke;
import static dev.sheaf.PathFixtures.window;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.sheaf.Stroke.Cap;
import dev.sheaf.Stroke.Join;
import dev.sheaf.internal.path.Contours;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Paths that reach outside the window: they must look the same in it, and cost only what shows. */
class PathCullingTest {
    private static final Stroke DASHED = Stroke.of(6).withJoin(Join.ROUND).withDashes(2, 13, 7);

    private final Random random = new Random(4);

    @Test
    void cullingChangesNothingInTheWindow() {
        for (int i = 0; i < 30; i++) {
            VectorPath path = scribble(VectorPath.builder().circle(128, 900, 800), random, 6, -900, 1100)
                    .build();
            Transform turn = Transform.rotation(i / 100.0);
            for (Stroke stroke : Arrays.asList(null, Stroke.of(30).withCap(Cap.SQUARE), DASHED, Stroke.HAIRLINE)) {
                Contours culled = outline(path, stroke, turn, window(0), 1e-3);
                Contours whole = outline(path, stroke, turn, window(1e6), 1e-3);

                assertThat(GreyPicture.of(culled).greatestDifference(GreyPicture.of(whole)))
                        .as("%d %s", i, stroke)
                        .isLessThan(0.01);
                assertThat(culled.pointCount()).isLessThan(whole.pointCount());
            }
        }
    }

    @Test
    void skippingBlocksChangesNothingInTheWindow() {
        PathBuilder builder = VectorPath.builder();
        for (int ring = 0; ring < 60; ring++) {
            double radius = random.nextDouble(20, 3000);
            double direction = random.nextDouble(7);
            double distance = ring % 3 == 0 ? radius : random.nextDouble(3000);
            int sides = random.nextInt(3, ring % 2 == 0 ? 400 : 9);
            double cx = 128 + distance * Math.cos(direction);
            double cy = 128 + distance * Math.sin(direction);
            // Half of the rings through the window start in it, and some rings wind backwards.
            double start = ring % 4 == 0 ? direction + Math.PI : 0;
            double step = (random.nextBoolean() ? 2 : -2) * Math.PI / sides;
            builder.moveTo(cx + radius * Math.cos(start), cy + radius * Math.sin(start));
            for (int i = 1; i < sides; i++) {
                builder.lineTo(cx + radius * Math.cos(start + i * step), cy + radius * Math.sin(start + i * step));
            }
            if (random.nextBoolean()) {
                builder.close();
            }
        }
        VectorPath path = builder.build();

        for (Stroke stroke : Arrays.asList(null, Stroke.of(9), DASHED)) {
            Contours culled = outline(path, stroke, Transform.IDENTITY, window(0), TOLERANCE);
            Contours whole = outline(path, stroke, Transform.IDENTITY, window(1e6), TOLERANCE);

            assertThat(GreyPicture.greatestDifference(GreyPicture.meanWinding(culled), GreyPicture.meanWinding(whole)))
                    .isLessThan(1e-6);
            assertThat(culled.pointCount()).isPositive().isLessThan(whole.pointCount() / 8);
        }
    }

    @Test
    void aCircleOfABillionPixelsIsTrueWhereItShows() {
        double radius = 1e9;
        double angle = 4;
        double cx = 128 - radius * Math.cos(angle);
        double cy = 128 - radius * Math.sin(angle);
        VectorPath circle = VectorPath.builder().circle(cx, cy, radius).build();
        // Here it is a line, to a hundred-thousandth of a pixel.
        Transform place = Transform.rotation(angle).then(Transform.translation(128, 128));
        VectorPath side = VectorPath.builder().rect(-500, -500, 500, 1000).build();
        Stroke inPhase = DASHED.withDashes(2 + (radius * angle - 500) % 20, 13, 7);

        assertSame(fill(circle, Transform.IDENTITY), fill(side, place), 20);
        assertSame(stroke(circle, Stroke.of(5)), stroke(line(0, -500, 0, 500), Stroke.of(5), place), 30);
        assertSame(stroke(circle, DASHED), stroke(line(0, -500, 0, 500), inPhase, place), 250);
    }

    @Test
    void dashesKeepTheirPhaseAlongAnEndlessLine() {
        assertSame(stroke(line(-2e12, 50, 2e12, 50), DASHED), stroke(line(-20, 50, 300, 50), DASHED), 200);
    }

    @Test
    void aMapAtZoom20LooksAsItDoesNearTheOrigin() {
        double scale = 0x1p28;
        Transform toDevice = Transform.translation(-0.5123456789, -0.3398765432).then(Transform.scaling(scale));
        VectorPath near = star(random, true);
        VectorPath far = near.transformed(toDevice.inverse().orElseThrow());
        Stroke farDashes = DASHED.withWidth(6 / scale).withDashes(2 / scale, 13 / scale, 7 / scale);

        assertSame(fill(far, toDevice), fill(near, Transform.IDENTITY), 100);
        assertSame(stroke(far, farDashes, toDevice), stroke(near, DASHED), 400);
    }

    @Test
    void anAxisInEpochMillisecondsLooksAsItDoesNearTheOrigin() {
        Transform toDevice = Transform.translation(-1.7e12, 0).then(Transform.scaling(1e-4, 1));
        PathBuilder builder = VectorPath.builder().moveTo(-100_000, 128);
        for (int x = -100_000; x < 100_000; x += 20) {
            builder.quadTo(x + 10, random.nextDouble(256), x + 20, random.nextDouble(100, 150));
        }
        VectorPath near = builder.build();
        VectorPath far = near.transformed(toDevice.inverse().orElseThrow());

        assertSame(fill(far, toDevice), fill(near, Transform.IDENTITY), 300);
        assertSame(stroke(far, Stroke.HAIRLINE, toDevice), stroke(near, Stroke.HAIRLINE), 700);
        // The pen is squashed to an upright line, so it covers its width in every column.
        Contours squashed = stroke(far, Stroke.of(4).withJoin(Join.BEVEL), toDevice);
        assertThat(GreyPicture.of(squashed).area()).isCloseTo(4 * 256, withinPercentage(0.1));
        assertThat(squashed.pointCount()).isLessThan(600);
    }

    @Test
    void absurdNumbersGiveFinitePointsOrARefusal() {
        double[] sizes = {0, Double.MIN_VALUE, 1e-300, 1e-160, 1e-9, 1, 100, 1e9, 1e17, 1e29, 1e160, Double.MAX_VALUE};
        int drawn = 0;
        for (int i = 0; i < 1500; i++) {
            double[] c = random.ints(8, 0, sizes.length)
                    .mapToDouble(k -> sizes[k] * random.nextInt(-1, 2))
                    .toArray();
            VectorPath path = VectorPath.builder()
                    .moveTo(c[0], c[1])
                    .cubicTo(c[2], c[3], 9, 50, c[4], 7)
                    .arcTo(c[5], 3, 1, true, false, 40, 40)
                    .close()
                    .build();
            Transform toDevice = Transform.scaling(i % 2 == 0 ? 1 : c[6], i % 2 == 0 ? 1 : c[7]);
            Stroke solid = Stroke.of(random.nextInt(3) * 2.0).withJoin(pick(random, Join.values()));
            for (Stroke stroke : Arrays.asList(null, solid, solid.withDashes(c[7], Math.abs(c[6]) / 4, 3))) {
                try {
                    Contours contours = outline(path, stroke, toDevice, window(0), TOLERANCE);
                    drawn += Math.min(1, contours.count());
                    assertThat(Arrays.stream(contours.xy(), 0, 2 * contours.pointCount())
                                    .allMatch(Double::isFinite))
                            .as("%d %s", i, stroke)
                            .isTrue();
                } catch (IllegalArgumentException refusal) {
                    assertThat(refusal).hasMessageContaining("limit is");
                }
            }
        }
        assertThat(drawn).isGreaterThan(1000);
    }

    private static void assertSame(Contours actual, Contours expected, int mostPoints) {
        assertThat(GreyPicture.of(expected).area()).isGreaterThan(100);
        assertThat(GreyPicture.of(actual).greatestDifference(GreyPicture.of(expected)))
                .isLessThan(1.0 / 255);
        assertThat(actual.pointCount()).isLessThanOrEqualTo(mostPoints);
    }
}
