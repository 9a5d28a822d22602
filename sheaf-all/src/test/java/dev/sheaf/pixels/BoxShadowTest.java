package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.RoundRect;
import dev.sheaf.Shadow;
import dev.sheaf.Transform;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Compares shadows with a numerical convolution of the box and a Gaussian. */
class BoxShadowTest {
    private static final int SIDE = 96;
    private static final Paint WHITE = Paint.of(Color.WHITE);

    private static final List<RoundRect> BOXES = List.of(
            RoundRect.of(24, 28, 48, 40, 0),
            RoundRect.of(24.3, 28.6, 48, 40, 9),
            RoundRect.of(18, 18, 60, 60, 30),
            new RoundRect(20.5, 26, 56, 44, 36, 3, 18, 0),
            RoundRect.of(45, 20, 3, 50, 1.5));

    @EachBackend
    void anOuterShadowIsTheBlurredBox(Gpu gpu) {
        for (double blur : new double[] {0.5, 1, 3, 10, 25, 70}) {
            for (double spread : new double[] {0, 4, -5}) {
                assertConvolved(gpu, Shadow.of(3, -2.5, blur).withSpread(spread), Transform.IDENTITY);
            }
        }
    }

    @EachBackend
    void anInsetShadowIsWhatTheBlurredBoxLeaves(Gpu gpu) {
        for (double blur : new double[] {0.5, 3, 70}) {
            for (double spread : new double[] {0, 4, -3}) {
                assertConvolved(gpu, new Shadow(3, -2.5, blur, spread, true), Transform.IDENTITY);
            }
        }
    }

    @EachBackend
    void aShadowTurnsAndMirrorsWithTheCanvas(Gpu gpu) {
        Transform turned = Transform.translation(-48, -48)
                .then(Transform.scaling(-1, 1))
                .then(Transform.rotation(0.6))
                .then(Transform.translation(48, 48));
        assertConvolved(gpu, Shadow.of(4, 2, 3), turned);
    }

    @EachBackend
    void aShadowWithNoBlurIsSharp(Gpu gpu) {
        RoundRect box = RoundRect.of(20, 30, 50, 40, 0);
        Image actual = gpu.shared().render(SIDE, SIDE, canvas -> {
            canvas.drawShadow(box, new Shadow(5, 3, 0, 2, true), WHITE);
            canvas.drawShadow(box, new Shadow(4, 45, 0, -2, false), WHITE);
        });
        Image expected = Pictures.generate(SIDE, SIDE, (x, y) -> {
            boolean inset =
                    new Rectangle(20, 30, 50, 40).contains(x, y) && !new Rectangle(27, 35, 46, 36).contains(x, y);
            return inset || new Rectangle(26, 77, 46, 36).contains(x, y) ? Color.WHITE : 0;
        });
        assertClose(gpu + "-sharp-shadow", actual, expected, 0, 0);
    }

    @EachBackend
    void theCornerOfAVastBoxHasTheShadowOfASmallOne(Gpu gpu) {
        for (Shadow shadow : List.of(Shadow.of(2, 3, 4), Shadow.of(2, 3, 4).withInset(true), Shadow.of(2, 3, 0))) {
            Image vast = gpu.shared()
                    .render(SIDE, SIDE, c -> c.drawShadow(RoundRect.of(30.3, 20.6, 1e9, 1e9, 12), shadow, WHITE));
            Image small = gpu.shared()
                    .render(SIDE, SIDE, c -> c.drawShadow(RoundRect.of(30.3, 20.6, 200, 200, 12), shadow, WHITE));
            assertClose(gpu + "-vast-" + shadow, vast, small, 2, 0);
        }
    }

    private static void assertConvolved(Gpu gpu, Shadow shadow, Transform rigid) {
        AffineTransform transform = Java2dPicture.affine(rigid);
        for (RoundRect box : BOXES) {
            Image actual = gpu.shared().render(SIDE, SIDE, canvas -> {
                canvas.clear(Color.BLACK);
                canvas.concat(rigid);
                canvas.drawShadow(box, shadow, WHITE);
            });
            double[] blurred = blur(transform.createTransformedShape(cast(box, shadow)), shadow.blur());
            double[] inside = Java2dPicture.coverage(
                    transform.createTransformedShape(FigureFamily.outline(box)), new Rectangle(SIDE, SIDE));
            Image expected = Pictures.generate(SIDE, SIDE, (x, y) -> {
                int at = y * SIDE + x;
                // On the rim of an inset shadow it is the box's anti-aliasing that shows, which has its own test.
                if (shadow.inset() && isOnRim(inside, x, y)) {
                    return actual.argb(x, y);
                }
                double shade = shadow.inset() ? inside[at] * (1 - blurred[at]) : blurred[at];
                return Color.BLACK | 0x010101 * (int) Math.round(255 * shade);
            });
            assertClose(gpu + "-" + shadow + "-" + BOXES.indexOf(box), actual, expected, 3, 0);
        }
    }

    private static boolean isOnRim(double[] inside, int x, int y) {
        return Math.abs(inside[y * SIDE + x] - 0.5) < 0.4999;
    }

    private static Shape cast(RoundRect box, Shadow shadow) {
        double by = shadow.inset() ? -shadow.spread() : shadow.spread();
        DoubleUnaryOperator grown = radius -> radius == 0 ? 0 : Math.max(radius + by, 0);
        return FigureFamily.outline(new RoundRect(
                box.x() + shadow.offsetX() - by,
                box.y() + shadow.offsetY() - by,
                Math.max(box.width() + 2 * by, 0),
                Math.max(box.height() + 2 * by, 0),
                grown.applyAsDouble(box.topLeft()),
                grown.applyAsDouble(box.topRight()),
                grown.applyAsDouble(box.bottomRight()),
                grown.applyAsDouble(box.bottomLeft())));
    }

    /** Returns the mean, over each pixel, of a blurred shape that lies within the picture. */
    private static double[] blur(Shape shape, double sigma) {
        int fine = 4;
        int side = fine * SIDE;
        double[] samples = Java2dPicture.coverage(
                AffineTransform.getScaleInstance(fine, fine).createTransformedShape(shape), new Rectangle(side, side));
        // The weight of a sample in a pixel, by its distance from the pixel's first sample.
        double[] weights = new double[2 * side];
        for (int i = 0; i < weights.length * fine; i++) {
            double deviations = (Math.floorDiv(i, fine) - side - i % fine) / (fine * sigma);
            weights[i / fine] +=
                    Math.exp(-deviations * deviations / 2) / (fine * fine * sigma * Math.sqrt(2 * Math.PI));
        }
        for (int rows : new int[] {side, SIDE}) {
            double[] transposed = new double[SIDE * rows];
            for (int row = 0; row < rows; row++) {
                for (int pixel = 0; pixel < SIDE; pixel++) {
                    double sum = 0;
                    for (int i = 0; i < side; i++) {
                        sum += samples[row * side + i] * weights[side + i - fine * pixel];
                    }
                    transposed[pixel * rows + row] = sum;
                }
            }
            samples = transposed;
        }
        return samples;
    }
}
