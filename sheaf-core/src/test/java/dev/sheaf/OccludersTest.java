package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.sheaf.internal.pixels.GpuPixels;
import dev.sheaf.internal.recording.Insides;
import dev.sheaf.internal.recording.Quad;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What hides, and exactly which pixels. Beneath each drawing lies a dot for every pixel, of which the hidden are dropped. */
class OccludersTest {
    private static final int SIDE = 64;
    private static final Paint RED = Paint.of(0xFFFF0000);
    private static final Paint HARD = RED.withEdges(Edges.HARD);
    private static final Gradient RAMP = Gradient.linear(0, 0, 20, 0, Color.BLACK, Color.WHITE);
    private static final Image OPAQUE = image(Color.WHITE);
    private static final RoundRect BOX = RoundRect.of(8, 8, 48, 48, 0);

    @Test
    void aRectangleHidesThePixelsThatItCoversWholly() {
        assertThat(hiddenBy(c -> c.fillRect(3, 5, 40, 30, RED))).isEqualTo(pixels(3, 5, 43, 35));
        assertThat(hiddenBy(c -> c.fillRect(43, 35, -40, -30, RED))).isEqualTo(pixels(3, 5, 43, 35));
        assertThat(hiddenBy(c -> c.fillRect(3.1, 5.9, 40.8, 29.2, RED))).isEqualTo(pixels(4, 6, 43, 35));
        assertThat(hiddenBy(c -> c.fill(RED))).isEqualTo(pixels(0, 0, SIDE, SIDE));
    }

    /** After a few draws, a region that is known to be see-through is written with no look at whether it hides. */
    @Test
    void spritesThatAreDrawnOftenHideOnlyWhereTheyAreOpaque() {
        ImageRegion glass = image(0x80FFFFFF).region();

        BitSet hidden = hiddenBy(canvas -> {
            for (float x : new float[] {1, 2, 3, 4}) {
                canvas.draw(glass, x, 1f, 59f, 59f, 0f, Flip.NONE, Color.WHITE, Paint.DEFAULT);
                canvas.draw(OPAQUE.region(), x, 1f, 59f, 59f, 0f, Flip.NONE, 0x80FFFFFF, Paint.DEFAULT);
                canvas.draw(OPAQUE.region(), x, 5f, 50f, 50f, 0f, Flip.NONE, Color.WHITE, Paint.DEFAULT);
            }
        });

        assertThat(hidden).isEqualTo(pixels(1, 5, 54, 55));
    }

    @Test
    void aHardOneHidesThoseWhoseCentresItCovers() {
        assertThat(hiddenBy(c -> c.fillRect(3.4, 5.6, 40.2, 29.8, HARD))).isEqualTo(pixels(3, 6, 44, 35));
        assertThat(hiddenBy(c -> c.fillRect(3.5, 5.5, 40, 30, HARD))).isEqualTo(pixels(3, 5, 43, 35));
        assertThat(hiddenBy(c -> c.draw(OPAQUE, 3.5, 5.5, 40, 30, RED.withSampling(Sampling.NEAREST_TIES_DOWN))))
                .isEqualTo(pixels(4, 6, 44, 36));
        assertThat(hiddenBy(c -> c.fillRect(3.5 + Quad.TIE, 5, 40, 30, HARD)))
                .as("where rounding decides")
                .isEqualTo(pixels(4, 5, 43, 35));
    }

    @Test
    void shapesHideMuchOfTheirInsideAndNothingElseUnderAnyTransform() {
        Paint gradient = Paint.of(RAMP);
        RoundRect uneven = new RoundRect(-22, -18, 44, 36, 12, 0, 5, 2);
        Shape rectangle = new Rectangle2D.Double(-22, -18, 44, 36);
        Path2D unevenShape = new Path2D.Double();
        unevenShape.append(new Arc2D.Double(-22, -18, 24, 24, 180, -90, Arc2D.OPEN), false);
        unevenShape.lineTo(22, -18);
        unevenShape.append(new Arc2D.Double(12, 8, 10, 10, 0, -90, Arc2D.OPEN), true);
        unevenShape.append(new Arc2D.Double(-22, 14, 4, 4, 270, -90, Arc2D.OPEN), true);

        assertHidesInside(rectangle, 0.85, c -> c.fillRect(-22, -18, 44, 36, gradient));
        assertHidesInside(
                new RoundRectangle2D.Double(-22, -18, 44, 36, 12, 12),
                0.7,
                c -> c.fillRoundRect(-22, -18, 44, 36, 6, RED));
        assertHidesInside(unevenShape, 0.55, c -> c.fill(uneven, RED));
        assertHidesInside(new Ellipse2D.Double(-22, -18, 44, 36), 0.5, c -> c.fillEllipse(0, 0, 22, 18, gradient));
        assertHidesInside(unevenShape, 0.55, c -> {
            c.clip(uneven);
            c.fillRect(-99, -99, 198, 198, RED);
        });
        assertHidesInside(new Ellipse2D.Double(-22, -18, 44, 36), 0.5, c -> {
            c.clipEllipse(0, 0, 22, 18);
            c.fillRect(-99, -99, 198, 198, RED);
        });
    }

    @Test
    void aTurnedSpriteHidesItsMiddle() {
        BitSet hidden = hiddenBy(c -> c.draw(OPAQUE.region(), 8.0, 12, 48, 40, 0.3, Flip.NONE, Color.WHITE, RED));

        assertInside(hidden, AffineTransform.getRotateInstance(0.3, 32, 32), new Rectangle2D.Double(8, 12, 48, 40));
        assertThat(hidden.cardinality()).isGreaterThan(24 * 24);
    }

    static Stream<Named<Paint>> opaquePaints() {
        ImagePattern pattern = ImagePattern.of(OPAQUE);
        return Stream.of(
                named("linear", Paint.of(RAMP)),
                named("mirrored", Paint.of(RAMP.withTiling(Tiling.MIRROR))),
                named("radial", Paint.of(Gradient.radial(9, 9, 5, Color.BLACK, Color.WHITE))),
                named("sweep", Paint.of(Gradient.sweep(9, 9, 0, 1, Color.BLACK, Color.WHITE))),
                named("pattern", Paint.of(pattern.withTiling(Tiling.REPEAT, Tiling.MIRROR))),
                named("bicubic", Paint.of(pattern.withTiling(Tiling.CLAMP)).withSampling(Sampling.BICUBIC)),
                named("built-in material", Paint.of(Material.of(RAMP))),
                named("translucent, but replacing", Paint.of(0x10FFFFFF).withBlend(Blend.SRC)));
    }

    @ParameterizedTest
    @MethodSource("opaquePaints")
    void anOpaquePaintHides(Paint paint) {
        assertThat(hiddenBy(c -> c.fillRect(8, 8, 48, 48, paint))).isEqualTo(pixels(8, 8, 56, 56));
    }

    static Stream<Named<Paint>> otherPaints() {
        ImagePattern pattern = ImagePattern.of(OPAQUE);
        return Stream.of(
                named("colour", Paint.of(0xFEFF0000)),
                named("opacity", Paint.of(RAMP).withOpacity(0.995)),
                named("additive", RED.withBlend(Blend.ADDITIVE)),
                named("additive gradient", Paint.of(RAMP).withBlend(Blend.ADDITIVE)),
                named("blend unit", RED.withBlend(Blend.DST_OVER)),
                named("shader blend", RED.withBlend(Blend.DIFFERENCE)),
                named("filter", RED.withFilter(ColorFilter.blend(0x80FFFFFF, Blend.DST_IN))),
                named("stop", Paint.of(Gradient.linear(0, 0, 9, 0, Color.BLACK, 0xFE000000, Color.BLACK))),
                named("decal gradient", Paint.of(RAMP.withTiling(Tiling.DECAL))),
                named("conical", Paint.of(Gradient.conical(9, 9, 1, 40, 9, 5, Color.BLACK, Color.WHITE))),
                named("decal across", Paint.of(pattern.withTiling(Tiling.DECAL, Tiling.REPEAT))),
                named("decal down", Paint.of(pattern.withTiling(Tiling.MIRROR, Tiling.DECAL))),
                named("pattern", Paint.of(ImagePattern.of(image(0xFEFFFFFF)))),
                named("material's opacity", Paint.of(Material.of(RAMP).setOpacity(0.9))),
                named("material", Paint.of(Material.glsl("white", "vec4 shade(vec2 p) { return vec4(1.0); }"))));
    }

    /** An opaque draw elsewhere comes first, so that nothing that is remembered of its paint may stand for this one. */
    @ParameterizedTest
    @MethodSource("otherPaints")
    void anyOtherPaintHidesNothing(Paint paint) {
        assertThat(hiddenBy(c -> {
                    c.fillRect(0, 0, SIDE, 8, Paint.of(RAMP));
                    c.fillRect(8, 8, 48, 48, paint);
                    c.fillRoundRect(8, 8, 48, 48, 3, paint);
                    c.fill(VectorPath.builder().rect(0, 8, SIDE, 56), paint);
                }))
                .isEqualTo(pixels(0, 0, SIDE, 8));
    }

    static Stream<Named<Consumer<Canvas>>> otherDraws() {
        Image onGpu = Insides.onGpu(32, 32, new GpuPixels() {});
        return Stream.of(
                named("stroke", c -> c.strokeRoundRect(8, 8, 48, 48, 4, Stroke.of(9), RED)),
                named("ring", c -> c.strokeCircle(32, 32, 24, Stroke.of(9), RED)),
                named("border", c -> c.drawBorder(BOX, 9, 3, 20, 0, RED)),
                named("slice", c -> c.fillArc(32, 32, 30, 30, 0, 6, RED)),
                named("shadow", c -> c.drawShadow(BOX, Shadow.of(0, 0, 9), RED)),
                named("mesh", c -> c.draw(Mesh.triangles(0, 0, 200, 0, 0, 200), RED)),
                named("image", c -> c.draw(image(0xFEFFFFFF), 0, 0)),
                named("tint", c -> c.draw(OPAQUE.region(), 0, 0, 40, 40, 0, Flip.NONE, 0xFEFFFFFF, RED)),
                named("additive image", c -> c.draw(OPAQUE, 0, 0, RED.withBlend(Blend.ADDITIVE))),
                named("target", c -> c.draw(onGpu, 0, 0)),
                named("target as a pattern", c -> c.fill(Paint.of(ImagePattern.of(onGpu)))),
                named("not a number", c -> c.fillRect(0, 0, Double.NaN, 50, RED)),
                named("too small to pay", c -> c.fillRect(0, 0, 15, 15, RED)),
                named("in a layer", c -> {
                    c.saveLayer(Layer.DEFAULT.withOpacity(0.5));
                    c.fill(RED);
                    c.restore();
                }));
    }

    @ParameterizedTest
    @MethodSource("otherDraws")
    void whatCannotBeProvedOpaqueHidesNothing(Consumer<Canvas> drawing) {
        assertThat(hiddenBy(drawing)).isEqualTo(new BitSet());
    }

    @Test
    void anOccluderHidesOnlyWithinItsClip() {
        VectorPath triangle = VectorPath.builder().polygon(40, 0, 60, 0, 50, 60).build();

        assertThat(hiddenWithin(c -> c.clipRect(3.4, 5.6, 40, 30))).isEqualTo(pixels(4, 6, 43, 35));
        assertThat(hiddenWithin(c -> c.clipRect(3.4, 5.6, 40, 30, ClipMode.HARD_INTERSECT)))
                .isEqualTo(pixels(3, 6, 43, 36));
        assertThat(hiddenWithin(c -> c.clipRect(39.7, 9, 9, 9, ClipMode.DIFFERENCE)))
                .isEqualTo(pixels(0, 18, SIDE, SIDE));
        for (ClipMode mode : List.of(ClipMode.INTERSECT, ClipMode.HARD_INTERSECT.expendable())) {
            assertThat(hiddenWithin(c -> c.clip(triangle, mode))).isEqualTo(new BitSet());
            assertThat(hiddenWithin(c -> c.clip(image(0x70FFFFFF).region(), 0, 0, 50, 50, mode)))
                    .isEqualTo(new BitSet());
        }
        BitSet beside = hiddenWithin(c -> c.clip(triangle, ClipMode.HARD_DIFFERENCE));
        assertInside(beside, new AffineTransform(), new Rectangle2D.Double(0, 0, 40, SIDE));
        assertThat(beside.cardinality()).isGreaterThan(30 * SIDE);
    }

    @ParameterizedTest
    @EnumSource(Sampling.class)
    void aTileHidesIfItsOwnPixelsAreOpaque(Sampling sampling) {
        Paint paint = Paint.DEFAULT.withSampling(sampling);
        Image sheet = image(Color.WHITE);
        sheet.update(12, 12, 1, 1, new int[] {0xFEFFFFFF});

        assertThat(hiddenBy(c -> c.draw(sheet.region(0, 0, 12, 30), 8, 8, 48, 48, paint)))
                .isEqualTo(pixels(8, 8, 56, 56));
        assertThat(hiddenBy(c -> c.draw(sheet, 13, 5, 17, 17, 8, 8, 48, 48, paint)))
                .isEqualTo(pixels(8, 8, 56, 56));
        assertThat(hiddenBy(c -> {
                    c.draw(sheet.region(0, 0, 12.1, 30), 8, 8, 48, 48, paint);
                    c.draw(sheet.region(12.9, 5, 17, 17), 8, 8, 48, 48, paint);
                    c.draw(sheet, 0, 0, paint);
                }))
                .isEqualTo(new BitSet());
    }

    @Test
    void spritesInBulkHideToo() {
        float[] sprites = {0, 0, 16, 16, 0, 16, 0, 16, 16, 0, 32, 0, 16, 16, 0, 48, 0, 16, 16, 0};
        int[] tints = {Color.WHITE, Color.WHITE, Color.BLACK, 0xFEFFFFFF};

        assertThat(hiddenBy(c -> c.drawAll(OPAQUE.region(), sprites, tints, 0, 4, Paint.DEFAULT)))
                .isEqualTo(pixels(0, 0, 48, 16));
    }

    @Test
    void aDrawHidesByThePixelsThatItsImageHadThen() {
        Image image = image(Color.WHITE);
        Paint pattern = Paint.of(ImagePattern.of(image));
        Consumer<Canvas> both = c -> {
            c.draw(image, 0, 0);
            c.fillRect(32, 0, 32, 32, pattern);
        };

        assertThat(hiddenBy(c -> {
                    both.accept(c);
                    image.update(31, 31, 1, 1, new int[] {Color.TRANSPARENT});
                    c.translate(0, 32);
                    both.accept(c);
                }))
                .isEqualTo(pixels(0, 0, SIDE, 32));
        assertThat(hiddenBy(both)).isEqualTo(new BitSet());

        assertThat(hiddenBy(c -> {
                    both.accept(c);
                    image.update(31, 31, 1, 1, new int[] {Color.WHITE});
                    both.accept(c);
                }))
                .as("pixels that have just changed are not read")
                .isEqualTo(new BitSet());
        assertThat(hiddenBy(both)).isEqualTo(pixels(0, 0, SIDE, 32));
    }

    /** Asserts that a drawing about the origin hides a share of its shape when upright, and never a pixel outside it. */
    private static void assertHidesInside(Shape shape, double share, Consumer<Canvas> drawing) {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 40; i++) {
            AffineTransform place = AffineTransform.getTranslateInstance(31 + random.nextDouble(), 31.9);
            place.rotate(i < 8 ? i * Math.PI / 2 : random.nextDouble(7));
            place.shear(i < 24 ? 0 : random.nextDouble(-0.5, 0.5), 0);
            place.scale(i % 2 == 0 ? 1 : -1, i < 16 ? 1 : random.nextDouble(0.8, 1.3));
            BitSet hidden = hiddenBy(c -> {
                double[] m = new double[6];
                place.getMatrix(m);
                c.concat(m[0], m[1], m[2], m[3], m[4], m[5]);
                drawing.accept(c);
            });

            assertInside(hidden, place, shape);
            long whole =
                    IntStream.range(0, SIDE * SIDE).filter(inside(place, shape)).count();
            assertThat(hidden.cardinality()).isGreaterThan((int) (whole * (i < 8 ? share : 0.02)));
        }
    }

    private static void assertInside(BitSet hidden, AffineTransform place, Shape shape) {
        assertThat(hidden.stream().filter(inside(place, shape).negate())).isEmpty();
    }

    private static IntPredicate inside(AffineTransform place, Shape shape) {
        Shape placed = place.createTransformedShape(shape);
        return pixel -> placed.contains(pixel % SIDE, Math.floorDiv(pixel, SIDE), 1, 1);
    }

    private static BitSet hiddenWithin(Consumer<Canvas> clip) {
        return hiddenBy(clip.andThen(c -> c.fill(RED)));
    }

    private static BitSet hiddenBy(Consumer<Canvas> drawing) {
        Batch batch = new Batch(SIDE, SIDE);
        for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
            batch.canvas().fillRect(pixel % SIDE, Math.floorDiv(pixel, SIDE), 1, 1, 0x80FFFFFF);
        }
        drawing.accept(batch.canvas());
        batch.occlude();
        BitSet hidden = pixels(0, 0, SIDE, SIDE);
        batch.plan().stream()
                .flatMap(run -> run.draws().stream())
                .forEach(draw -> hidden.clear(draw.firstPrimitive(), draw.firstPrimitive() + draw.primitiveCount()));
        return hidden;
    }

    private static BitSet pixels(int left, int top, int right, int bottom) {
        BitSet pixels = new BitSet();
        IntStream.range(top, bottom).forEach(y -> pixels.set(y * SIDE + left, y * SIDE + right));
        return pixels;
    }

    private static Image image(int color) {
        return Image.ofArgb(32, 32, IntStream.range(0, 32 * 32).map(i -> color).toArray());
    }
}
