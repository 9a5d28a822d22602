package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.recording.PassTable;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CanvasTest {
    private final Image image = Image.blank(16, 16);
    private final Batch batch = new Batch(100, 100);
    private final Canvas canvas = batch.canvas();

    @Test
    void aRecordIs32Bytes() {
        canvas.draw(image, 0, 0);

        assertThat(batch.recording().quads().length() * Integer.BYTES).isEqualTo(32);
    }

    @Test
    void dropsWhatLiesOutsideThePictureOrTheClip() {
        canvas.draw(image, -16, 0);
        canvas.draw(image, 100, 0);
        canvas.draw(image, -15, -15);
        canvas.draw(image, 99, 99);
        canvas.clipRect(0, 0, 50, 50);
        canvas.draw(image, 50, 10);

        assertThat(batch.size()).isEqualTo(2);
        assertThat(batch.culled()).isEqualTo(3);
    }

    @Test
    void keepsASpriteThatOnlyItsRotationBringsIntoView() {
        canvas.draw(image.region(), -45f, 50f, 2f, 100f, (float) Math.PI / 2, Flip.NONE, Color.WHITE, Paint.DEFAULT);

        assertThat(batch.size()).isEqualTo(1);
    }

    @Test
    void aCulledDrawTakesNoRowInAnyTable() {
        canvas.translate(500, 0);
        canvas.draw(image, 0, 0);

        assertThat(batch.recording().regions().size()).isZero();
        assertThat(batch.recording().states().rows().rows()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void dropsWhatIsNotFinite(boolean cull) {
        Batch other = new Batch(100, 100, cull);
        for (int good = 0; good < 3; good++) {
            other.canvas().draw(image, 1, 1);
        }
        for (float bad : new float[] {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY}) {
            for (int at = 0; at < Canvas.SPRITE_FLOATS; at++) {
                float[] sprite = {10, 10, 5, 5, 0};
                sprite[at] = bad;
                other.canvas().drawAll(image.region(), sprite, null, 0, 1, Paint.DEFAULT);
            }
        }

        assertThat(other.size()).isEqualTo(3);
        assertThat(other.culled()).isEqualTo(15);
    }

    @Test
    void floatsDoublesAndArraysWriteTheSameRecords() {
        SplittableRandom random = new SplittableRandom(1);
        ImageRegion[] regions = new ImageRegion[3000];
        Arrays.setAll(regions, i -> i % 2 == 0 ? image.region() : image.region(random.nextInt(8), 0, 8, 8));
        float[] s = new float[regions.length * Canvas.SPRITE_FLOATS];
        for (int i = 0; i < s.length; i++) {
            s[i] = random.nextFloat(-60, 160);
        }
        int[] tints = random.ints(regions.length).toArray();
        Paint paint = Paint.of(0xC080FF40).withBlend(Blend.ADDITIVE);
        for (double shift : new double[] {0.3, 1e5}) {
            List<Batch> batches =
                    Stream.generate(() -> new Batch(100, 100)).limit(3).toList();
            batches.forEach(each -> each.canvas().translate(shift, 0));
            float offset = (float) -shift;
            float[] moved = s.clone();
            for (int i = 0, at = 0; i < regions.length; i++, at += Canvas.SPRITE_FLOATS) {
                float x = s[at] + offset;
                moved[at] = x;
                batches.get(0)
                        .canvas()
                        .draw(regions[i], x, s[at + 1], s[at + 2], s[at + 3], s[at + 4], Flip.NONE, tints[i], paint);
                batches.get(1)
                        .canvas()
                        .draw(
                                regions[i],
                                (double) x,
                                s[at + 1],
                                s[at + 2],
                                s[at + 3],
                                s[at + 4],
                                Flip.NONE,
                                tints[i],
                                paint);
            }
            batches.get(2).canvas().drawAll(regions, moved, tints, 0, regions.length, paint);

            assertThat(batches.get(0).size()).isBetween(1000, 2999);
            assertThat(records(batches.get(0)))
                    .isEqualTo(records(batches.get(1)))
                    .isEqualTo(records(batches.get(2)));
        }
    }

    @Test
    void equalRegionsShareARow() {
        for (int i = 0; i < 10_000; i++) {
            canvas.draw(image.region(i % 8, i / 8 % 8, 4, 4), 0, 0);
            canvas.draw(image, i % 8, i / 8 % 8, 4, 4, 0, 0, 4, 4, Paint.DEFAULT);
        }

        assertThat(batch.recording().regions().size()).isEqualTo(64);
    }

    @Test
    void restoreBringsBackTheTransformAndTheClip() {
        canvas.translate(10, 20);
        canvas.save();
        canvas.scale(2);
        canvas.clipRect(0, 0, 10, 5);
        assertThat(visibleBox()).containsExactly(0, 0, 10, 5);

        canvas.restore();

        assertThat(canvas.transform()).isEqualTo(new Transform(1, 0, 0, 1, 10, 20));
        assertThat(visibleBox()).containsExactly(-10, -20, 90, 80);
    }

    @Test
    void anEmptyClipOrAZeroScaleShowsNothing() {
        canvas.save();
        canvas.clipRect(200, 0, 10, 10);
        canvas.fillRect(-1000, -1000, 2000, 2000, Color.WHITE);
        assertThat(visibleBox()).containsOnly(0);
        canvas.restore();
        canvas.scale(0);

        assertThat(visibleBox()).containsOnly(0);
        assertThat(batch.size()).isZero();
    }

    @Test
    void anUpdateAfterADrawCopiesOnlyWhatWasDrawn() {
        Image sheet = Image.blank(1024, 1024);
        canvas.draw(sheet.region(8, 8, 4, 2), 0, 0);
        canvas.draw(sheet.region(1000, 1000, 3, 3), 0, 0);

        sheet.update(500, 500, 1, 1, new int[] {Color.WHITE});
        assertThat(bitmapOf(0)).isSameAs(sheet.bitmap());

        sheet.update(9, 9, 1, 1, new int[] {Color.WHITE});
        assertThat(bitmapOf(0).pixels()).hasSize(8).containsOnly(0);
        assertThat(bitmapOf(1).pixels()).hasSize(9);
    }

    @Test
    void anEllipseInAColourIsOneInThatPaint() {
        Batch painted = new Batch(100, 100);
        painted.canvas().fillEllipse(50, 40, 30, 25, Paint.of(0x80FF4020));
        canvas.fillEllipse(50, 40, 30, 25, 0x80FF4020);

        assertThat(records(batch)).isNotEmpty().isEqualTo(records(painted));
    }

    @Test
    void restoresSavesAndLayersToACount() {
        canvas.save();
        canvas.translate(3, 4);
        canvas.saveLayer(Layer.DEFAULT);
        canvas.save();
        canvas.scale(2);
        canvas.restoreToCount(1);

        assertThat(canvas.saveCount()).isOne();
        assertThat(canvas.transform()).isEqualTo(Transform.translation(3, 4));
        assertThat(batch.plan()).isEmpty();
    }

    @Test
    void theResultOfAWideEffectIsNoLargerThanThePicture() {
        Effect filter = Effect.filter(ColorFilter.SRGB_TO_LINEAR);
        for (Layer layer : List.of(
                Layer.of(Effect.dropShadow(1, 1, 5000, Color.BLACK)),
                Layer.of(Effect.blur(5000), filter, Effect.dilate(1, 1)),
                Layer.of(Effect.dilate(0, 70)),
                Layer.of(Effect.offset(500, 0), Effect.blur(2), filter))) {
            canvas.saveLayer(layer);
            canvas.fillRect(8, 8, 40, 40, Color.WHITE);
            canvas.restore();
        }

        PassTable passes = batch.recording().passes();
        assertThat(IntStream.range(0, passes.count()).mapToObj(passes::get))
                .hasSizeGreaterThan(20)
                .allSatisfy(pass -> assertThat(List.of(pass.bounds.width(), pass.bounds.height()))
                        .allMatch(side -> side >= 1 && side <= 102));
    }

    @Test
    void aRefusedDrawLeavesNoSaveBehind() {
        Material greedy = Material.glsl(
                "greedy", "uniform sampler2D a, b, c, d, e, f, g; vec4 shade(vec2 p) { return vec4(1.0); }");
        Batch planes = Batch.replayable(9, 9);
        planes.canvas().translate(1, 2);
        planes.setStencil(Stencil.markPlane(0));
        batch.setStencil(Stencil.content(0));

        assertThatThrownBy(() -> canvas.draw(planes)).hasMessageContaining("either depths or planes");
        assertThatThrownBy(() -> canvas.draw(Image.blank(9000, 1), 5, 5, Paint.of(greedy)))
                .hasMessageContaining("greedy reads 7");
        assertThat(canvas.saveCount()).isZero();
        assertThat(canvas.transform()).isEqualTo(Transform.IDENTITY);
    }

    @Test
    void namesEachMisuse() {
        assertThatThrownBy(() -> canvas.restoreToCount(-1)).hasMessageContaining("got -1");
        assertThatThrownBy(() -> Mesh.points(1, 2).limit(2, 0).bounds()).hasMessageContaining("needs 4 numbers");
        assertThatThrownBy(canvas::restore).hasMessage("restore() has no matching save()");
        assertThatThrownBy(() -> canvas.drawAll(image.region(), new float[9], null, 0, 2, Paint.DEFAULT))
                .hasMessage("Cannot draw 2 sprites from index 0: the sprites array has room for 1");
        assertThatThrownBy(() -> canvas.drawAll(image.region(), new float[10], new int[1], 0, 2, Paint.DEFAULT))
                .hasMessageContaining("the tints array has room for 1");
        assertThatThrownBy(() -> canvas.draw(image, 8, 8, 9, 1, 0, 0, 1, 1, Paint.DEFAULT))
                .hasMessageContaining("not inside the 16 x 16 image");
        assertThatThrownBy(() -> Paint.DEFAULT.withOpacity(1.5)).hasMessage("Opacity runs from 0 to 1, but got 1.5");
        assertThatThrownBy(() -> Color.rgb(0, 256, 0)).hasMessageContaining("green 256");
        assertThatThrownBy(() -> new Batch(0, 5)).hasMessageContaining("0 x 5");
        assertThat(batch.size()).isZero();
    }

    private Bitmap bitmapOf(int region) {
        Area area = new Area();
        batch.recording().regions().readPixels(region, area);
        return batch.recording().regions().snapshot(region).locate(area);
    }

    private double[] visibleBox() {
        return new double[] {canvas.visibleLeft(), canvas.visibleTop(), canvas.visibleRight(), canvas.visibleBottom()};
    }

    private static int[] records(Batch of) {
        return Arrays.copyOf(
                of.recording().quads().array(), of.recording().quads().length());
    }
}
