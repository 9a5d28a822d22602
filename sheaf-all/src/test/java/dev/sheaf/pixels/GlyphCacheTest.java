package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.ShapedText;
import dev.sheaf.Transform;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.internal.glyph.GlyphCache;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import dev.sheaf.testing.Threads;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The cache of glyphs is bounded, saves the work that it should, and never shows in a picture. */
@ExtendWith(Gpu.Check.class)
class GlyphCacheTest {
    /** A square of this many glyphs a side, each of 96 pixels, is a quarter more than the cache usually holds. */
    private static final int FLOOD = 45;

    private final MadeUpFace face = new MadeUpFace();

    @EachBackend
    void everyGlyphIsRightWhenTheCacheFillsInTheMiddleOfAFrameOrUnderAKeptBatch(Gpu gpu) {
        Renderer renderer = gpu.shared();
        Batch kept = new Batch(FLOOD, FLOOD);
        blocks(kept.canvas(), 12, FLOOD, 0);
        int before = face.rasterized.get();

        Image flooded = renderer.render(FLOOD, FLOOD, canvas -> blocks(canvas, 96, FLOOD, 0));
        Image again = renderer.render(FLOOD, FLOOD, canvas -> blocks(canvas, 12, FLOOD, 0));

        assertIdentical(gpu + "-flooded", flooded, expectedBlocks(FLOOD, 0));
        assertIdentical(gpu + "-again", again, expectedBlocks(FLOOD, 0));
        assertIdentical(gpu + "-kept", renderer.render(kept), expectedBlocks(FLOOD, 0));
        assertThat(face.rasterized).as("the small ones were dropped").hasValue(3 * before);
        assertThat(GlyphCache.bytes()).isLessThanOrEqualTo(GlyphCache.USUAL_BYTES);
    }

    @Test
    void itGrowsWhileAllOfItIsInUseAndShrinksAfterwards() {
        for (int side = 5; side <= FLOOD; side += 5) {
            blocks(new Batch(side, side).canvas(), 96, side, 0);
        }
        blocks(new Batch(FLOOD, FLOOD).canvas(), 96, FLOOD, 0);

        assertThat(face.rasterized).hasValue(FLOOD * FLOOD);
        assertThat(GlyphCache.bytes()).isGreaterThan(GlyphCache.USUAL_BYTES);

        blocks(new Batch(FLOOD, FLOOD).canvas(), 96, FLOOD, FLOOD * FLOOD);

        assertThat(GlyphCache.bytes()).isLessThanOrEqualTo(GlyphCache.USUAL_BYTES);
    }

    @AnyBackend
    void endlessNewGlyphsTakeBoundedMemoryOnTheGpu(Gpu gpu) {
        Renderer renderer = gpu.open();
        // With their batches alive, no collection can be what frees the sheets.
        List<Batch> batches = Stream.generate(() -> new Batch(10, 10)).limit(42).toList();
        for (int frame = 0; frame < batches.size(); frame++) {
            blocks(batches.get(frame).canvas(), 96, 10, 100 * frame);

            assertIdentical(gpu + "-endless", renderer.render(batches.get(frame)), expectedBlocks(10, 100 * frame));
        }

        // The array of pages grows by a third at a time.
        assertThat(renderer.stats().textureBytes()).isLessThanOrEqualTo(GlyphCache.USUAL_BYTES * 3 / 2);
    }

    @AnyBackend
    void renderersOnSeveralThreadsShareTheCacheWhileItGrows(Gpu gpu) {
        Stream.of(gpu.shared(), gpu.open())
                .map(renderer -> Threads.start(() -> {
                    for (int frame = 0; frame < 150; frame++) {
                        int first = 20 * frame;
                        Image picture = renderer.render(6, 6, canvas -> blocks(canvas, 8, 6, first));
                        assertIdentical(gpu + "-threads", picture, expectedBlocks(6, first));
                    }
                }))
                .toList()
                .forEach(CompletableFuture::join);
    }

    @EachBackend
    void steadyFramesAllocateNothingAndUploadNoPixels(Gpu gpu) {
        ShapedText exact = face.line(6, 1, 2, MadeUpFace.SPACE, MadeUpFace.EMOJI, MadeUpFace.SPRITE);
        ShapedText filtered = face.letters(6.1, 9);
        ShapedText large = face.letters(120, 1);
        Renderer renderer = gpu.shared();
        ShapedText moving = face.letters(6, 5);
        int[] frame = {0};
        Consumer<Canvas> drawing = canvas -> {
            canvas.draw(moving, frame[0] % 7 * 0.3, 5 + frame[0]++ % 5 * 0.3, Color.WHITE);
            canvas.draw(exact, 0, 6, Color.WHITE);
            canvas.draw(filtered, 0, 7, Color.BLACK);
            canvas.draw(large, -5, 30, Color.WHITE);
        };
        try (Target target = renderer.createTarget(24, 8)) {
            FrameStats last = SteadyFrames.assertNoAllocation(renderer, () -> renderer.render(target, drawing))[7];

            assertThat(last.drawCalls()).isEqualTo(1);
            assertThat(last.uploadedBytes()).isLessThan(16_384);
        }
    }

    @EachBackend
    void textThatHasBeenDrawnBeforeLooksLikeNewTextWhereverItGoes(Gpu gpu) {
        SplittableRandom random = new SplittableRandom(1);
        ShapedText old = twoLines(face);
        double x = 0;
        double scale = 1;
        for (int frame = 0; frame < 40; frame++) {
            x = frame % 5 == 0 ? random.nextDouble(4) : x;
            scale = frame % 10 == 9 ? List.of(1.0, 1.13, 3.0).get(frame / 10 % 3) : scale;
            Transform at = new Transform(scale, 0, 0, scale, x, 10 + random.nextInt(8) / 4.0);

            assertIdentical(gpu + "-old", draw(gpu, old, at), draw(gpu, twoLines(new MadeUpFace()), at));
        }
    }

    @EachBackend
    void muchTextStaysOnTheGpuAndLooksAsItDoesWhenCopied(Gpu gpu) {
        ShapedText line = face.letters(6, 60);
        ShapedText filtered = face.letters(6.1, 60);
        Paint glow = Paint.of(0x80FF4000).withBlend(Blend.ADDITIVE);
        Consumer<Canvas> lines = canvas -> {
            for (int row = 0; row < 12; row++) {
                canvas.draw(row % 5 == 4 ? filtered : line, -20.3, 5.25 * row, row % 3 == 0 ? glow : Paint.DEFAULT);
            }
            canvas.fillRect(20, 20, 40, 40, 0xFF0000FF);
        };
        Image copied = gpu.shared().render(64, 64, lines);
        Batch batch = new Batch(64, 64);
        for (int i = 0; i < 400; i++) {
            batch.canvas().draw(line, -20.3, 9, Color.TRANSPARENT);
        }
        lines.accept(batch.canvas());

        assertIdentical(gpu + "-listed", gpu.shared().render(batch), copied);
        assertIdentical(gpu + "-listed-again", gpu.shared().render(batch), copied);
        FrameStats stats = gpu.shared().stats();
        assertThat(stats.primitives()).isEqualTo(412 * 50 + 1);
        assertThat(stats.uploadedBytes()).as("a third of the records' size").isLessThan(412 * 50 * 32 / 3);
    }

    @Test
    void textWhoseSheetsHaveBeenDroppedIsRasterisedAgain() {
        ShapedText text = face.letters(12, 5);
        new Batch(99, 99).canvas().draw(text, 0, 20, Color.WHITE);
        blocks(new Batch(FLOOD, FLOOD).canvas(), 96, FLOOD, 0);
        face.rasterized.set(0);

        Batch batch = new Batch(99, 99);
        batch.canvas().draw(text, 0, 20, Color.WHITE);

        assertThat(face.rasterized).hasValue(5);
        assertThat(batch.size()).isEqualTo(5);
    }

    @Test
    void aZoomRasterisesEachGlyphOnlyNowAndThenAndTurningNever() {
        ShapedText text = face.letters(12, 5);
        Batch batch = new Batch(400, 400);
        for (int frame = 0; frame < 240; frame++) {
            batch.clear();
            batch.canvas().translate(200, 200);
            batch.canvas().rotate(frame < 120 ? 0 : 0.05 * frame);
            batch.canvas().scale(1.003 * Math.pow(4, frame % 120 / 120.0));
            batch.canvas().draw(text, 0.37 * (frame % 5), 0, Color.WHITE);
            assertThat(batch.size()).isEqualTo(5);
        }

        // There are four strikes in an octave, and one at its end.
        assertThat(face.rasterized.get()).isLessThanOrEqualTo(5 * 9);
    }

    @Test
    void glyphsThatCannotShowAreNeitherRecordedNorRasterised() {
        ShapedText line = face.letters(16, 60_000);
        Batch batch = new Batch(100, 100);

        batch.canvas().draw(line, 0, 200, Color.WHITE);
        batch.canvas().draw(line, Double.NaN, 50, Color.WHITE);
        batch.canvas().draw(ShapedText.EMPTY, 0, 50, Color.WHITE);
        assertThat(batch.culled()).isEqualTo(120_000);

        batch.canvas().draw(line, -360_000, 50, Color.WHITE);
        assertThat(batch.size()).as("a block of glyphs").isBetween(7, 128);
        assertThat(face.rasterized.get()).isLessThanOrEqualTo(batch.size());
    }

    private static ShapedText twoLines(MadeUpFace of) {
        ShapedText line = of.letters(9, 8);
        return ShapedText.builder().append(line, 0, 0).append(line, 1.1, 10.3).build(0);
    }

    private static Image draw(Gpu gpu, ShapedText text, Transform at) {
        return gpu.shared().render(64, 48, canvas -> {
            canvas.concat(at);
            canvas.draw(text, 0, 0, Color.BLACK);
        });
    }

    /** Shows one pixel of each of a square of different glyphs. */
    private void blocks(Canvas canvas, int size, int side, int first) {
        for (int i = 0; i < side * side; i++) {
            int x = i % side;
            int y = i / side;
            canvas.save();
            canvas.clipRect(x, y, 1, 1);
            canvas.draw(
                    face.line(size, MadeUpFace.FIRST_BLOCK + first + i), x - i % size, y + 1 + i % size, Color.BLACK);
            canvas.restore();
        }
    }

    private static Image expectedBlocks(int side, int first) {
        return Pictures.generate(
                side, side, (x, y) -> MadeUpFace.blockCoverage(MadeUpFace.FIRST_BLOCK + first + y * side + x) << 24);
    }
}
