package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Edges;
import dev.sheaf.Flip;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.NineSlice;
import dev.sheaf.Paint;
import dev.sheaf.RoundRect;
import dev.sheaf.Sampling;
import dev.sheaf.Shadow;
import dev.sheaf.Stroke;
import dev.sheaf.Tiling;
import dev.sheaf.VectorPath;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;

/** Geometry that is far from the origin, vast, or not finite. */
class FarGeometryTest {
    private static final int SIDE = 128;
    private static final int[] COLORS = {0xFFFF4000, 0x800040FF};
    private static final Paint PAINT = Paint.of(0xC02070E0);
    private static final Stroke PEN = Stroke.of(3);
    private static final Image IMAGE = Pictures.noise(8, 8, 1);

    @EachBackend
    void aMapAtZoomTwentyIsAsExactAsOneNearTheOrigin(Gpu gpu) {
        double pixel = 1.0 / (256 << 20);
        for (double turn : new double[] {0, 0.4}) {
            Image near = gpu.shared().render(SIDE, SIDE, canvas -> map(canvas, 0, 0, 1, turn));
            Image inPixels = gpu.shared().render(SIDE, SIDE, canvas -> map(canvas, 2.1e8, 0.9e8, 1, turn));
            Image inWorlds = gpu.shared().render(SIDE, SIDE, c -> map(c, 0.7823456789, 0.3312345678, pixel, turn));
            assertClose(gpu + "-map-pixels-" + turn, inPixels, near, 2, 0);
            assertClose(gpu + "-map-worlds-" + turn, inWorlds, near, 2, 0);
        }
    }

    @EachBackend
    void anAxisInEpochMillisecondsIsAsExactAsOneInPixels(Gpu gpu) {
        Image near = gpu.shared().render(SIDE, SIDE, canvas -> chart(canvas, 0, 1));
        for (double perPixel : new double[] {0.25, 1024, 1 << 26}) {
            Image far = gpu.shared().render(SIDE, SIDE, canvas -> chart(canvas, 1_798_761_600_123.0, perPixel));
            assertClose(gpu + "-epoch-" + perPixel, far, near, 2, 0);
        }
    }

    @EachBackend
    void aVastDrawRecordsOnlyWhatShows(Gpu gpu) {
        List<ObjDoubleConsumer<Canvas>> draws = List.of(
                (c, far) -> c.drawLine(-far, 40 - far / 2, far, 40 + far / 2, PEN, PAINT),
                (c, far) -> c.drawLine(-far, 40 - far / 2, far, 40 + far / 2, Stroke.HAIRLINE, PAINT),
                (c, far) -> c.drawLine(-far, 40.3, far, 40.3, PEN.withDashes(0, 6, 4), PAINT),
                (c, far) -> c.fill(VectorPath.builder().polygon(20, 30, 20 + far, 30, 20 + far, 30 + far), PAINT),
                (c, far) -> c.stroke(
                        VectorPath.builder().polyline(far, 30, 20, 30, 20, far).build(), PEN, PAINT),
                (c, far) -> c.fillRect(20.5, 30.3, far, far, PAINT),
                (c, far) -> c.strokeRect(20.5, 30.3, far, far, PEN, PAINT),
                (c, far) -> c.drawBorder(RoundRect.of(20.5, 30.3, far, far, 0), 1, 2, 3, 4.5, PAINT),
                (c, far) -> c.fillArc(20, 30, far, far, 0.2, 1, PAINT));
        for (int i = 0; i < draws.size(); i++) {
            Batch vast = new Batch(SIDE, SIDE);
            Batch small = new Batch(SIDE, SIDE);
            draws.get(i).accept(vast.canvas(), 1e9);
            draws.get(i).accept(small.canvas(), 1000);
            assertThat(vast.size()).as("records of draw " + i).isBetween(1, SIDE);
            // The two may take different ways, which differ in the one pixel at a corner.
            assertClose(
                    gpu + "-vast-" + i, gpu.shared().render(vast), gpu.shared().render(small), 3, 1e-4);
        }
    }

    @EachBackend
    void theRimOfAVastCircleIsInPlace(Gpu gpu) {
        Image flat = gpu.shared().render(SIDE, SIDE, canvas -> canvas.fillRect(0, 40.3, SIDE, SIDE, PAINT));
        for (double radius : new double[] {1e6, 1e9, 1e12}) {
            Image round =
                    gpu.shared().render(SIDE, SIDE, canvas -> canvas.fillCircle(64, 40.3 + radius, radius, PAINT));
            assertClose(gpu + "-rim-" + radius, round, flat, 16, 0);
        }
    }

    @EachBackend
    void spritesAndClipsLookTheSameFarFromTheOrigin(Gpu gpu) {
        Image image = Pictures.noise(16, 16, 1);
        Function<Double, Image> at = far -> gpu.shared().render(64, 64, canvas -> {
            canvas.scale(2);
            canvas.translate(-far, far);
            canvas.clipRect(far + 2.125, 1 - far, 25, 25);
            canvas.draw(image, far + 1.125, 0.375 - far);
            canvas.draw(image.region(), far + 12.125, 9.375 - far, 16, 16, 0.5, Flip.NONE, Color.WHITE, Paint.DEFAULT);
        });

        assertIdentical(gpu + "-1e6", at.apply(1e6), at.apply(0.0));
        assertIdentical(gpu + "-1e12", at.apply(1e12), at.apply(0.0));
    }

    @EachBackend
    void aRectangleMayBeAsLargeAsADouble(Gpu gpu) {
        for (double size : new double[] {1e4, 1e9, Double.MAX_VALUE, Double.POSITIVE_INFINITY}) {
            Image picture = gpu.shared().render(4, 2, canvas -> {
                canvas.clipRect(0, 1, size, size);
                canvas.fillRect(2, 0, size, size, Color.WHITE);
            });
            assertThat(picture.toArgb())
                    .as("size %s", size)
                    .containsExactly(0, 0, 0, 0, 0, 0, Color.WHITE, Color.WHITE);
        }
    }

    @EachBackend
    void aVastTurnedRectangleCoversWhatAShortOneDoes(Gpu gpu) {
        Function<Double, Image> bar = length -> gpu.shared().render(100, 100, canvas -> {
            canvas.translate(50, 50);
            canvas.rotate(0.3);
            canvas.fillRect(-length / 2, -5, length, 10, Color.WHITE);
        });

        assertClose(gpu + "-1e8", bar.apply(1e8), bar.apply(200.0), 0, 0.001);
        assertClose(gpu + "-1e30", bar.apply(1e30), bar.apply(200.0), 0, 0.001);
    }

    @EachBackend
    void wholeNumbersPastAFloatsPrecisionStayExact(Gpu gpu) {
        Image image = Pictures.noise(2, 1, 1);

        assertIdentical(
                gpu + "-ints",
                gpu.shared().render(2, 1, canvas -> {
                    canvas.translate(-20_000_003, 0);
                    canvas.draw(image.region(), 20_000_003, 0, 2, 1, 0, Flip.NONE, Color.WHITE, Paint.DEFAULT);
                }),
                image);
    }

    @EachBackend
    void aDrawThatIsNotFiniteIsDroppedAndHarmsNoOther(Gpu gpu) {
        RoundRect box = new RoundRect(10, 10, 50, 50, 1, 2, 3, 4);
        List<ObjDoubleConsumer<Canvas>> draws = List.of(
                (c, bad) -> c.fillRoundRect(bad, 5, 50, 50, 4, PAINT),
                (c, bad) -> c.strokeRect(5, 5, bad, 50, PEN, PAINT),
                (c, bad) -> c.fillCircle(5, 5, bad, PAINT),
                (c, bad) -> c.strokeEllipse(5, bad, 20, 20, PEN, PAINT),
                (c, bad) -> c.fillArc(50, 50, 20, 20, bad, 1, PAINT),
                (c, bad) -> c.fillArc(50, 50, 20, 20, bad, 7, PAINT),
                (c, bad) -> c.fillArc(bad, 50, 20, 20, 0, 1, PAINT),
                (c, bad) -> c.strokeArc(50, 50, 20, 20, 0, bad, PEN, PAINT),
                (c, bad) -> c.drawLine(5, 5, bad, 50, PEN, PAINT),
                (c, bad) -> c.drawLine(5, bad, 50, 50, Stroke.HAIRLINE, PAINT),
                (c, bad) -> c.drawPoint(bad, 5, PEN, PAINT),
                (c, bad) -> c.drawBorder(box, 1, Math.abs(bad), 1, 1, PAINT),
                (c, bad) -> c.fill(new RoundRect(5, 5, bad, 50, 1, 2, 3, 4), PAINT),
                (c, bad) -> c.drawShadow(RoundRect.of(5, 5, bad, 50, 3), Shadow.of(0, 0, 3), PAINT),
                (c, bad) -> c.drawShadow(RoundRect.of(5, 5, bad, 50, 3), new Shadow(0, 0, 0, 2, true), PAINT),
                (c, bad) -> c.fill(VectorPath.builder().polygon(5, 5, 50, 5, bad, 50), PAINT),
                (c, bad) -> c.draw(NineSlice.of(IMAGE.region(), 2, 2, 2, 2), 5, 5, bad, 50, PAINT),
                (c, bad) -> c.draw(IMAGE, 5, 5, bad, 50, PAINT.withEdges(Edges.SMOOTH)),
                (c, bad) -> c.draw(IMAGE, bad, 5, 50, 50, PAINT.withSampling(Sampling.BICUBIC)),
                (c, bad) -> everythingUnder(c, bad, 0, 0, 1),
                (c, bad) -> everythingUnder(c, 1, 2, 2, 4),
                (c, bad) -> everythingUnder(c, 0, 0, 0, 0));
        Batch batch = new Batch(SIDE, SIDE);
        for (double bad : new double[] {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY}) {
            for (int i = 0; i < draws.size(); i++) {
                draws.get(i).accept(batch.canvas(), bad);
                assertThat(batch.size())
                        .as("records after draw %d with %s", i, bad)
                        .isZero();
            }
        }
        map(batch.canvas(), 0, 0, 1, 0);
        assertIdentical(
                gpu + "-after-bad-draws",
                gpu.shared().render(batch),
                gpu.shared().render(SIDE, SIDE, canvas -> map(canvas, 0, 0, 1, 0)));
    }

    private static void everythingUnder(Canvas canvas, double a, double b, double c, double d) {
        canvas.save();
        canvas.concat(a, b, c, d, 20, 20);
        map(canvas, 0, 0, 1, 0);
        canvas.restore();
    }

    /** Draws a bit of everything, about a point and in units of which a pixel is {@code u}. */
    private static void map(Canvas canvas, double x, double y, double u, double turn) {
        canvas.translate(20.25, 0.5);
        canvas.rotate(turn);
        canvas.scale(1 / u);
        canvas.translate(-x, -y);
        Stroke pen = Stroke.of(3 * u).withCap(Stroke.Cap.ROUND);
        VectorPath road = VectorPath.builder()
                .moveTo(x, y + 10 * u)
                .cubicTo(x + 150 * u, y, x, y + 90 * u, x + 90 * u, y + 110 * u)
                .lineTo(x + 5 * u, y + 70 * u)
                .build();
        canvas.fill(
                road,
                Paint.of(Gradient.linear(x, y, x + 20 * u, y + 9 * u, COLORS).withTiling(Tiling.MIRROR)));
        canvas.stroke(road, pen.withDashes(0, 9 * u, 6 * u), PAINT);
        canvas.stroke(road, Stroke.HAIRLINE, PAINT);
        canvas.fillCircle(
                x + 70 * u, y + 30 * u, 14 * u, Paint.of(Gradient.radial(x + 70 * u, y + 30 * u, 14 * u, COLORS)));
        canvas.strokeArc(x + 70 * u, y + 30 * u, 20 * u, 20 * u, 1, 4, pen, PAINT);
        RoundRect box = new RoundRect(x + 10 * u, y + 80 * u, 40 * u, 30 * u, 9 * u, 0, 4 * u, 12 * u);
        canvas.drawShadow(box, Shadow.of(2 * u, 3 * u, 3 * u), PAINT);
        canvas.drawBorder(box, u, 2 * u, 3 * u, 4 * u, Paint.of(Gradient.sweep(x + 30 * u, y + 95 * u, 0, 6, COLORS)));
        canvas.strokeRoundRect(x + 60 * u, y + 60 * u, 30 * u, 20 * u, 5 * u, Stroke.HAIRLINE, PAINT);
        canvas.drawLine(x, y + 50 * u, x + 100 * u, y + 57 * u, pen, PAINT);
        canvas.drawLine(x, y + 40 * u, x + 100 * u, y + 5 * u, Stroke.HAIRLINE, PAINT);
    }

    /** Draws a chart whose x starts at a time, with {@code u} milliseconds to a pixel. */
    private static void chart(Canvas canvas, double start, double u) {
        canvas.scale(1 / u, -1);
        canvas.translate(-start, -SIDE);
        double[] xy = new double[40];
        for (int i = 0; i < xy.length; i += 2) {
            xy[i] = start + 3.5 * i * u;
            xy[i + 1] = 70 + 30 * Math.sin(i * i);
        }
        Paint fade = Paint.of(Gradient.linear(start, 0, start + SIDE * u, 0, COLORS));
        canvas.fill(VectorPath.builder().polygon(xy), fade);
        canvas.stroke(VectorPath.builder().polyline(xy).build(), Stroke.HAIRLINE, PAINT);
        for (int bar = 0; bar < 8; bar++) {
            canvas.fillRect(start + (15 * bar + 2.25) * u, 3.3, 9.5 * u, 4.1 * bar, fade);
            canvas.drawLine(start + 15.25 * bar * u, 0, start + 15.25 * bar * u, SIDE, Stroke.HAIRLINE, PAINT);
            canvas.fillEllipse(start + 15 * bar * u, 115, 5 * u, 5, PAINT);
        }
        canvas.drawLine(start, 105.2, start + 100 * u, 105.2, Stroke.of(2), PAINT);
    }
}
