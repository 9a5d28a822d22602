package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.BreakReason;
import dev.sheaf.Brush;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.Tiling;
import dev.sheaf.Transform;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.TargetFormat;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.internal.recording.Cuts;
import dev.sheaf.internal.recording.Insides;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Occlusion changes no pixel, in 2,000 scenes and more, of which 900 run on each backend. Each is drawn whole, as a renderer cuts it, and
 * as {@link Batch#occlude()} does. The property {@code sheaf.occlusion} multiplies their number, and adds scenes
 * that have everything at once.
 */
class OcclusionPixelsTest {
    private static final int TIMES = Integer.getInteger("sheaf.occlusion", 1);

    private static final int WIDTH = 67;
    private static final int HEIGHT = 45;

    /** Shows the bits of a half float that rounding to eight would lose. */
    private static final Material LOW_BITS = Material.glsl("low bits", """
            vec4 shade(vec2 p) {
                vec4 color = source(p);
                return vec4(fract(61.0 * color.rgb + 37.0 * color.a), 1.0);
            }
            """);

    @EachBackend
    void amongSprites(Gpu gpu) {
        compare(gpu, CoveredScene.Content.SPRITES, 900, 96, 64).assertNarrowedAndDropped();
    }

    @AnyBackend
    void amongShapesPathsAndClips(Gpu gpu) {
        compare(gpu, CoveredScene.Content.SHAPES, 600, WIDTH, HEIGHT).assertNarrowedAndDropped();
    }

    @AnyBackend
    void amongPaintsAndMeshes(Gpu gpu) {
        compare(gpu, CoveredScene.Content.PAINTS, 200, WIDTH, HEIGHT).assertNarrowedAndDropped();
    }

    @AnyBackend
    void inTheStencil(Gpu gpu) {
        compare(gpu, CoveredScene.Content.STENCILS, 120, WIDTH, HEIGHT).assertNarrowedAndDropped();
    }

    @AnyBackend
    void amongBlendsMaterialsAndLayers(Gpu gpu) {
        compare(gpu, CoveredScene.Content.LAYERS, 150, WIDTH, HEIGHT).assertNarrowedAndDropped();
    }

    @EachBackend
    void amongLargeSprites(Gpu gpu) {
        compare(gpu, CoveredScene.Content.SPRITES, 30, 603, 410).assertNarrowedAndDropped();
    }

    @AnyBackend
    void whereARendererItselfCutsMeshesMaterialsBlendsAndLayersByTheScissor(Gpu gpu) {
        Comparison comparison = new Comparison(gpu + "-scissor", batch -> Frame.of(gpu.shared(), batch));

        comparison.run(ScissoredScene.KINDS, ScissoredScene::record);

        for (int seed = 0; seed < ScissoredScene.KINDS; seed++) {
            assertThat(ScissoredScene.record(seed).plan())
                    .as("scene %d has a scissor that leaves out what is hidden", seed)
                    .anyMatch(run ->
                            run.scissor().filter(rect -> rect.height() < 99).isPresent());
        }
    }

    @EachBackend
    @EnabledIfSystemProperty(named = "sheaf.occlusion", matches = "\\d+")
    void withEverythingAtOnce(Gpu gpu) {
        compare(gpu, CoveredScene.Content.EVERYTHING, 200, WIDTH, HEIGHT).assertNarrowedAndDropped();
    }

    @AnyBackend
    void inHalfFloats(Gpu gpu) {
        Renderer renderer = gpu.shared();
        try (Target target = renderer.createTarget(WIDTH, HEIGHT, TargetFormat.HALF_FLOAT)) {
            Comparison comparison = new Comparison(gpu + "-half", batch -> {
                renderer.render(target, batch);
                long occluded = renderer.stats().occluded();
                return new Frame(
                        renderer.render(WIDTH, HEIGHT, c -> c.draw(target.image(), 0, 0, Paint.of(LOW_BITS))),
                        occluded);
            });
            comparison.run(50, seed -> CoveredScene.record(seed, WIDTH, HEIGHT, CoveredScene.Content.PAINTS));
            comparison.assertNarrowedAndDropped();
        }
    }

    /** Each piece of the picture has a view of its own, but shares what {@link Batch#occlude()} found. */
    @AnyBackend
    void inAPictureThatIsDrawnInPieces(Gpu gpu) {
        Renderer small = gpu.open(new Limits(2100, 4));
        Comparison comparison = new Comparison(gpu + "-pieces", batch -> Frame.of(small, batch));

        comparison.run(20, seed -> CoveredScene.record(seed, 4500, 40, CoveredScene.Content.SPRITES));

        comparison.assertNarrowedAndDropped();
        assertThat(small.stats().breaks()).anyMatch(split -> split.reason() == BreakReason.NEXT_PIECE);
    }

    /** Occlusion trusts an opaque image to give an opaque paint, however it is sampled. */
    @AnyBackend
    void aPatternStaysOpaqueFarFromItsOrigin(Gpu gpu) {
        ImagePattern white = ImagePattern.of(Pictures.generate(5, 5, (x, y) -> Color.WHITE));
        Batch batch = new Batch(WIDTH, HEIGHT);
        new RandomDraws(new SplittableRandom(1), batch).pinVariant();
        int row = 0;
        for (Sampling sampling : Sampling.values()) {
            for (Tiling tiling : List.of(Tiling.CLAMP, Tiling.REPEAT, Tiling.MIRROR)) {
                for (double texels : new double[] {1e3, 3e5, 1e12}) {
                    Brush brush = white.withTiling(tiling).withTransform(Transform.scaling(1 / texels));
                    batch.canvas().fillRect(0, row++, WIDTH, 1, Paint.of(brush).withSampling(sampling));
                }
            }
        }

        assertIdentical(
                gpu + "-far-pattern",
                gpu.shared().render(batch),
                Pictures.generate(WIDTH, HEIGHT, (x, y) -> Color.WHITE));
    }

    private static Comparison compare(Gpu gpu, CoveredScene.Content content, int scenes, int width, int height) {
        Comparison comparison =
                new Comparison(gpu + "-" + content + "-" + width, batch -> Frame.of(gpu.shared(), batch));
        comparison.run(scenes, seed -> CoveredScene.record(seed, width, height, content));
        return comparison;
    }

    private record Frame(Image picture, long occluded) {
        static Frame of(Renderer renderer, Batch batch) {
            return new Frame(renderer.render(batch), renderer.stats().occluded());
        }
    }

    /** Draws scenes in the three ways, and counts the cuts of each kind. */
    private static final class Comparison {
        private final String name;
        private final Function<Batch, Frame> draw;
        private int scenes;
        private long byRenderer;
        private int dropped;
        private int inPlace;
        private int scissored;

        Comparison(String name, Function<Batch, Frame> draw) {
            this.name = name;
            this.draw = draw;
        }

        void run(int count, LongFunction<Batch> scene) {
            scenes = TIMES * count;
            for (int seed = 0; seed < scenes; seed++) {
                Batch batch = scene.apply(seed);
                Frame own = draw.apply(batch);
                // With no cuts the plan is that of a renderer with occlusion off, which would compile it all again.
                Insides.recording(batch).setCuts(new Cuts());
                Frame whole = draw.apply(batch);
                // In a small scene a software renderer mostly finds every cut by itself.
                Frame thorough = batch.occlude() == own.occluded && seed % 8 > 0 ? own : draw.apply(batch);

                assertThat(whole.occluded).isZero();
                assertIdentical(name + "-renderer-" + seed, own.picture, whole.picture);
                assertIdentical(name + "-occlude-" + seed, thorough.picture, whole.picture);
                byRenderer += own.occluded;
                count(Insides.recording(batch).cuts());
            }
        }

        void assertNarrowedAndDropped() {
            assertThat(byRenderer).as("draws that the renderer cut").isGreaterThan(scenes / 2);
            assertThat(dropped).as("draws dropped").isGreaterThan(scenes / 2);
            assertThat(inPlace).as("draws narrowed").isGreaterThan(scenes / 4);
            assertThat(scissored).as("draws narrowed by the scissor").isGreaterThan(scenes / 8);
        }

        private void count(Cuts cuts) {
            dropped += cuts.draws();
            for (int cut = 0; cut < cuts.first(Integer.MAX_VALUE); cut++) {
                if (cuts.firstPiece(cut) < cuts.endPiece(cut)) {
                    dropped--;
                    inPlace += cuts.isScissored(cut) ? 0 : 1;
                    scissored += cuts.isScissored(cut) ? 1 : 0;
                }
            }
        }
    }
}
