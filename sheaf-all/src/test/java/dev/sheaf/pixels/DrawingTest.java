package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Blend;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Edges;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Geometry, colour and clips, against their formulas. */
class DrawingTest {
    private static final Paint NEAREST = Paint.DEFAULT.withSampling(Sampling.NEAREST);

    @EachBackend
    void tintOpacityAndBlendsFollowTheirFormulas(Gpu gpu) {
        SplittableRandom random = new SplittableRandom(1);
        Image source = Pictures.generate(64, 64, (x, y) -> random.nextInt());
        Image ground = Pictures.noise(64, 64, 2);
        for (Blend blend : List.of(Blend.SRC_OVER, Blend.ADDITIVE)) {
            Image actual = gpu.shared().render(64, 64, canvas -> {
                canvas.draw(ground, 0, 0);
                canvas.draw(source, 0, 0, Paint.of(0xFFFF8040).withOpacity(0.6).withBlend(blend));
            });
            Image expected = Pictures.generate(64, 64, (x, y) -> {
                int over = source.argb(x, y);
                double alpha = Color.alpha(over) / 255.0 * 0.6;
                int result = Color.BLACK;
                for (int shift = 0; shift < 24; shift += 8) {
                    double light = (over >> shift & 0xFF) * (0xFF8040 >> shift & 0xFF) / 255.0 * alpha;
                    double kept = (ground.argb(x, y) >> shift & 0xFF) * (blend == Blend.SRC_OVER ? 1 - alpha : 1);
                    result |= (int) Math.min(255, Math.round(light + kept)) << shift;
                }
                return result;
            });
            assertClose(gpu + "-" + blend, actual, expected, 2, 0);
        }
    }

    @EachBackend
    void aGlowOnATransparentGroundIsNotLost(Gpu gpu) {
        Image picture = gpu.shared()
                .render(
                        1,
                        1,
                        canvas ->
                                canvas.fillRect(0, 0, 1, 1, Paint.of(0x80FF0000).withBlend(Blend.ADDITIVE)));

        assertThat(picture.argb(0, 0)).isEqualTo(0x80FF0000);
    }

    @EachBackend
    void clearReplacesEverything(Gpu gpu) {
        Image image = Pictures.noise(1, 1, 1);
        Image picture = gpu.shared().render(2, 1, canvas -> {
            canvas.draw(Pictures.noise(2, 1, 2), 0, 0);
            canvas.draw(image, 0, 0);
            canvas.clipRect(1, 0, 1, 1);
            canvas.clear(0x33FF5500);
            canvas.draw(image, 1, 0);
        });

        assertThat(picture.toArgb()).containsExactly(0x33FF5500, image.argb(0, 0));
    }

    @EachBackend
    void flipsAndQuarterTurnsMovePixelsExactly(Gpu gpu) {
        Image image = Pictures.noise(7, 7, 1);
        for (int bits = 0; bits < 8; bits++) {
            boolean horizontal = (bits & 1) != 0;
            boolean vertical = (bits & 2) != 0;
            boolean diagonal = (bits & 4) != 0;
            Flip flip = Flip.of(horizontal, vertical, diagonal);
            assertIdentical(gpu + "-" + flip, sprite(gpu, image, 0, flip), Pictures.generate(7, 7, (x, y) -> {
                int across = horizontal ? 6 - x : x;
                int down = vertical ? 6 - y : y;
                return diagonal ? image.argb(down, across) : image.argb(across, down);
            }));
        }
        Flip[] turns = {Flip.NONE, Flip.DIAGONAL_HORIZONTAL, Flip.HORIZONTAL_VERTICAL, Flip.DIAGONAL_VERTICAL};
        for (int quarters : new int[] {-3, 1, 2, 3, 4, 7, 4_000_001}) {
            assertIdentical(
                    gpu + "-quarters-" + quarters,
                    sprite(gpu, image, quarters * Math.PI / 2, Flip.NONE),
                    sprite(gpu, image, 0, turns[quarters & 3]));
        }
    }

    @EachBackend
    void turnedSpritesUnderNestedClipsCoverThePixelsThatJava2dComputes(Gpu gpu) {
        for (int seed = 0; seed < 60; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            List<java.awt.Shape> shapes = new ArrayList<>();
            Image actual = gpu.shared().render(100, 100, canvas -> {
                AffineTransform transform = new AffineTransform();
                canvas.translate(50, 50);
                transform.translate(50, 50);
                for (int depth = random.nextInt(4); depth >= 0; depth--) {
                    double angle = new double[] {0, Math.PI / 6, Math.PI / 2, random.nextDouble(7)}[random.nextInt(4)];
                    double stretch = random.nextDouble(0.7, 1.4);
                    canvas.rotate(angle);
                    canvas.scale(stretch, 1);
                    transform.rotate(angle);
                    transform.scale(stretch, 1);
                    Rectangle2D r =
                            new Rectangle2D.Double(random.nextDouble(-35, -10), random.nextDouble(-35, -10), 55, 50);
                    if (depth > 0) {
                        canvas.clipRect(r.getX(), r.getY(), r.getWidth(), r.getHeight(), ClipMode.HARD_INTERSECT);
                    } else {
                        double turn = random.nextDouble(-7, 7);
                        ImageRegion white =
                                Image.ofArgb(1, 1, new int[] {Color.WHITE}).region();
                        canvas.draw(white, r.getX(), r.getY(), 55, 50, turn, Flip.NONE, Color.WHITE, NEAREST);
                        transform.rotate(turn, r.getCenterX(), r.getCenterY());
                    }
                    shapes.add(transform.createTransformedShape(r));
                }
            });
            // A centre within 1/100 of a pixel of an edge may fall on either side.
            Image expected = Pictures.generate(100, 100, (x, y) -> {
                Rectangle2D centre = new Rectangle2D.Double(x + 0.49, y + 0.49, 0.02, 0.02);
                if (shapes.stream().allMatch(shape -> shape.contains(centre))) {
                    return Color.WHITE;
                }
                return shapes.stream().allMatch(shape -> shape.intersects(centre)) ? actual.argb(x, y) : 0;
            });
            assertIdentical(gpu + "-clips-" + seed, actual, expected);
        }
    }

    @EachBackend
    void abuttingClipsAndHardRectanglesLeaveNoGapAndDoNotOverlap(Gpu gpu) {
        for (boolean clip : new boolean[] {true, false}) {
            Image picture = gpu.shared().render(175, 4, canvas -> {
                canvas.scale(1.25);
                for (int i = 0; i < 20; i++) {
                    canvas.save();
                    if (clip) {
                        canvas.clipRect(7 * i, 0, 7, 4, ClipMode.HARD_INTERSECT);
                    }
                    canvas.fillRect(
                            clip ? 0 : 7 * i,
                            0,
                            clip ? 140 : 7,
                            4,
                            Paint.of(0x80FFFFFF).withEdges(clip ? Edges.AUTO : Edges.HARD));
                    canvas.restore();
                }
            });
            assertThat(picture.toArgb()).containsOnly(0x80FFFFFF);
        }
    }

    private static Image sprite(Gpu gpu, Image image, double rotation, Flip flip) {
        return gpu.shared()
                .render(
                        7,
                        7,
                        canvas -> canvas.draw(image.region(), 0, 0, 7, 7, rotation, flip, Color.WHITE, Paint.DEFAULT));
    }
}
