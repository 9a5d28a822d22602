package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Effect;
import dev.sheaf.Flip;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.internal.recording.Insides;
import dev.sheaf.internal.recording.Words;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Many small layers share surfaces and draw calls, and each looks as it does when it is the only one. */
class LayerAtlasTest {
    private static final int CELL = 50;
    private static final int COLUMNS = 8;
    private static final int CARDS = 40;
    private static final int WIDTH = COLUMNS * CELL;
    private static final int HEIGHT = CARDS / COLUMNS * CELL;
    private static final int GROUND = 0xFF405060;

    private static final Image NOISE = Pictures.noise(12, 12, 1);
    private static final VectorPath WEDGE =
            VectorPath.builder().polygon(-9, -14, 15, -3, -6, 12).build();
    private static final Layer FADED = Layer.DEFAULT.withOpacity(0.6);
    private static final Layer BLURRED = Layer.of(Effect.blur(1.5));

    private static final List<Layer> LAYERS = List.of(
            FADED,
            BLURRED,
            Layer.of(Effect.blur(7, 1)),
            Layer.of(Effect.dropShadow(2.5, 3, 1, Color.BLACK)),
            Layer.of(Effect.dilate(2, 1)));

    @AnyBackend
    void eachLayerLooksAsItDoesAlone(Gpu gpu) {
        Renderer renderer = gpu.shared();
        Image together = renderer.render(WIDTH, HEIGHT, LayerAtlasTest::drawCards);
        int surfaces = renderer.stats().surfaces();

        List<Image> alone = IntStream.range(0, CARDS)
                .mapToObj(card -> renderer.render(WIDTH, HEIGHT, canvas -> {
                    canvas.clear(GROUND);
                    drawCard(canvas, card);
                }))
                .toList();

        assertThat(surfaces).isLessThan(2 * CARDS);
        assertIdentical(
                gpu + "-atlas",
                together,
                Pictures.generate(
                        WIDTH,
                        HEIGHT,
                        (x, y) -> alone.get(y / CELL * COLUMNS + x / CELL).argb(x, y)));
    }

    @AnyBackend
    void noOptimizationChangesAPixel(Gpu gpu) {
        Image expected = gpu.shared().render(WIDTH, HEIGHT, LayerAtlasTest::drawCards);
        Renderer unpacked = gpu.open(Optimization.PACK, Optimization.CULL);
        Renderer unmerged = gpu.open(Optimization.MERGE, Optimization.OCCLUSION, Optimization.RETAIN);

        assertIdentical(gpu + "-unpacked", unpacked.render(WIDTH, HEIGHT, LayerAtlasTest::drawCards), expected);
        assertIdentical(gpu + "-unmerged", unmerged.render(WIDTH, HEIGHT, LayerAtlasTest::drawCards), expected);
        assertThat(unpacked.stats().surfaces()).isGreaterThan(3 * CARDS);
    }

    @AnyBackend
    void theCompositorAgreesWithTheRasteriser(Gpu gpu) {
        // The faint layers show nothing, but give each atlas enough pixels to be composited.
        Consumer<Canvas> drawing = canvas -> {
            drawCards(canvas);
            for (int i = 0; i < 6; i++) {
                canvas.saveLayer(FADED.withOpacity(0.001));
                canvas.fillCircle(100, 120, 120, Color.WHITE);
                canvas.fillCircle(120, 120, 120, Color.WHITE);
                canvas.restore();
            }
        };

        Image composited = gpu.compositing().render(WIDTH, HEIGHT, drawing);

        assertThat(gpu.compositing().stats().composited()).isGreaterThanOrEqualTo(3);
        assertClose(gpu + "-composited-atlas", composited, gpu.shared().render(WIDTH, HEIGHT, drawing), 4, 0.001);
    }

    @AnyBackend
    void blurredLayersAreFourDrawCallsAndAllocateNothing(Gpu gpu) {
        Renderer renderer = gpu.shared();
        try (Target target = renderer.createTarget(16, 16)) {
            Consumer<Canvas> drawing = canvas -> {
                for (int i = 0; i < 12; i++) {
                    canvas.saveLayer(BLURRED);
                    canvas.fillCircle(i, 8, 1, Color.WHITE);
                    canvas.restore();
                }
            };

            FrameStats[] stats = SteadyFrames.assertNoAllocation(renderer, () -> renderer.render(target, drawing));

            assertThat(stats[7].drawCalls()).isEqualTo(4);
            assertThat(stats[7].surfaces()).isEqualTo(3);
        }
    }

    @EachBackend
    void fullAtlasesAreUsedAgainAndEachPieceOfAPictureHasItsOwn(Gpu gpu) {
        // A wide and a tall layer fill a shelf between them, with few pixels.
        Consumer<Canvas> drawing = canvas -> {
            canvas.clear(GROUND);
            for (int i = 0; i < 80; i++) {
                boolean wide = i % 2 == 0;
                canvas.saveLayer(BLURRED);
                canvas.fillRoundRect(
                        i * 97 % 2000, wide ? 3 * i : 0, wide ? 600 : 2, wide ? 2 : 250, 1, 0xFF000000 | i * 0x9E3779);
                canvas.restore();
            }
        };
        Limits limits = new Limits(2048, 4);
        Renderer packed = gpu.open(limits);

        Image picture = packed.render(2100, 250, drawing);

        assertIdentical(
                gpu + "-full-atlases",
                picture,
                gpu.open(limits, Optimization.PACK).render(2100, 250, drawing));
        assertThat(packed.stats().surfaces()).isBetween(16, 60);
        assertThat(packed.stats().surfaceBytes()).isLessThan(4 * packed.stats().surfacePixels());
    }

    @EachBackend
    void layersLookTheSameBesideAFullTableOfData(Gpu gpu) {
        Batch batch = new Batch(WIDTH, HEIGHT);
        drawCards(batch.canvas());
        Words data = Insides.recording(batch).data().rows();
        data.addRows(data.room());

        assertIdentical(
                gpu + "-full-data",
                gpu.open().render(batch),
                gpu.shared().render(WIDTH, HEIGHT, LayerAtlasTest::drawCards));
    }

    private static void drawCards(Canvas canvas) {
        canvas.clear(GROUND);
        for (int card = 0; card < CARDS; card++) {
            drawCard(canvas, card);
        }
    }

    private static void drawCard(Canvas canvas, int card) {
        SplittableRandom random = new SplittableRandom(card);
        canvas.save();
        canvas.translate(card % COLUMNS * CELL, Math.floorDiv(card, COLUMNS) * CELL);
        canvas.clipRect(0, 0, CELL, CELL);
        canvas.saveLayer(LAYERS.get(card % LAYERS.size()));
        canvas.draw(NOISE, 8, 8);
        canvas.text("a" + card, 20, 40, Color.WHITE);
        canvas.translate(random.nextDouble(15, 35), random.nextDouble(15, 35));
        canvas.rotate(random.nextDouble(6));
        // This reaches well past the layer, and so past its plot.
        canvas.fillRoundRect(-60, -3, 120, 6, 2, Paint.of(Gradient.linear(-30, 0, 30, 0, 0xFFFF8000, 0x800080FF)));
        drawOddity(canvas, card % 13);
        canvas.fill(WEDGE, Paint.of(random.nextInt() | 0x80000000));
        canvas.restore();
        canvas.restore();
    }

    /** The first three can be in an atlas, and the next four keep their layer out of one. */
    private static void drawOddity(Canvas canvas, int kind) {
        switch (kind) {
            case 0 -> {
                canvas.saveLayer(BLURRED);
                canvas.fillCircle(5, 5, 6, Color.WHITE);
                canvas.restore();
            }
            case 1 -> canvas.clipEllipse(0, 0, 12, 7, ClipMode.INTERSECT);
            case 2 -> {
                QuadList list = new QuadList();
                list.resize(2);
                list.setRoundRect(0, 0, 0, 14, 9, 3, 0xFF00FF80, Paint.DEFAULT);
                list.setRoundRect(1, -9, 4, 9, 14, 3, 0xFFFF0080, Paint.DEFAULT);
                canvas.draw(list);
            }
            case 3 -> canvas.draw(NOISE.region(), 0, 0, 17, 15, 0.3f, Flip.NONE, Color.WHITE, Paint.DEFAULT);
            case 4 -> canvas.fillCircle(0, 0, 8, Paint.of(Color.WHITE).withBlend(Blend.DST_OUT));
            case 5 -> canvas.clip(WEDGE, ClipMode.HARD_DIFFERENCE);
            case 6 -> {
                canvas.saveLayer(Layer.DEFAULT.withBackdrop(Effect.blur(1)));
                canvas.restore();
            }
            default -> {}
        }
    }
}
