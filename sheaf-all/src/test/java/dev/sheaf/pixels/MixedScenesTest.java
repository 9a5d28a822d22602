package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.BreakReason;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Draw;
import dev.sheaf.Flip;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.PlannedRun;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.internal.recording.Section;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Shapes, paths, paints, meshes and layers merge with sprites, and that changes no pixel. */
class MixedScenesTest {
    private static final int SEEDS = Integer.getInteger("sheaf.seeds", 12);

    private record Frame(Image picture, FrameStats stats) {}

    /** By seed, with every optimisation on. */
    private static final Map<Integer, Frame> USUAL = new HashMap<>();

    @EachBackend
    void neitherMergingNorCullingChangesAPixel(Gpu gpu) {
        Renderer unmerged = gpu.open(Optimization.MERGE);
        Set<BreakReason> reasons = EnumSet.noneOf(BreakReason.class);
        for (int seed = 0; seed < SEEDS; seed++) {
            Batch batch = RichScene.record(seed, true);

            Image picture = gpu.shared().render(batch);

            assertIdentical(gpu + "-unmerged-" + seed, picture, unmerged.render(batch));

            assertThat(gpu.shared().stats().drawCalls())
                    .isLessThan(unmerged.stats().drawCalls() / 2);
            assertThat(batch.plan()).as("a run that passed other draws").anyMatch(MixedScenesTest::hasGap);
            gpu.shared().stats().breaks().forEach(split -> reasons.add(split.reason()));

            Batch whole = RichScene.record(seed, false);
            assertIdentical(gpu + "-unculled-" + seed, picture, gpu.shared().render(whole));
            assertThat(batch.size()).isLessThan(whole.size());
        }
        assertThat(reasons).contains(BreakReason.PIPELINE, BreakReason.BACKDROP, BreakReason.LAYER);
    }

    /** These switches act above the device, and each renderer compiles its own pipelines, so one backend is enough. */
    @ParameterizedTest
    @EnumSource(
            names = {"MERGE", "CULL", "COMPOSITOR"},
            mode = EnumSource.Mode.EXCLUDE)
    @ExtendWith(Gpu.Check.class)
    void noOtherOptimisationChangesAPixel(Optimization optimization) {
        Gpu gpu = Gpu.of(Backend.OPENGL);
        Renderer without = gpu.open(optimization);
        Target target = without.createTarget(RichScene.WIDTH, RichScene.HEIGHT);
        int saved = 0;
        long occluded = 0;
        int stencilled = 0;
        for (int seed = 0; seed < SEEDS / 3; seed++) {
            Batch batch = RichScene.record(seed, true);
            batch.occlude();
            without.render(target, batch);

            Frame usual = USUAL.computeIfAbsent(
                    seed,
                    key -> new Frame(gpu.shared().render(batch), gpu.shared().stats()));

            assertIdentical(optimization + "-off-" + seed, usual.picture, target.read());
            saved += without.stats().drawCalls() - usual.stats.drawCalls();
            occluded += usual.stats.occluded() - without.stats().occluded();
            stencilled += usual.stats.hardClips().stencilled()
                    - without.stats().hardClips().stencilled();
        }
        assertThat(stencilled > 0).isEqualTo(optimization == Optimization.STENCIL);
        if (optimization == Optimization.OCCLUSION) {
            assertThat(occluded).as("draws that occlusion cut").isGreaterThan(SEEDS);
        }
        if (optimization == Optimization.REORDER) {
            assertThat(saved).as("draw calls that reordering saved").isGreaterThan(SEEDS);
        }
    }

    @AnyBackend
    void aBatchForetellsItsCostAndItsCopyLooksTheSame(Gpu gpu) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Batch batch = RichScene.record(seed, true);
            // How hard a renderer looks for what is hidden depends on its device.
            batch.occlude();
            Image picture = gpu.shared().render(batch);
            assertThat(batch.plan()).hasSize(gpu.shared().stats().drawCalls());
            assertThat(batch.pipelineBinds()).isEqualTo(gpu.shared().stats().pipelineBinds());

            Batch copy = batch.copy();
            batch.clear();
            RandomScene.draw(batch.canvas(), seed);
            assertIdentical(gpu + "-copy-" + seed, gpu.shared().render(copy), picture);
        }
    }

    /** Each draw covers the middle of its cell, and the corner of the cell before, which shows their order. */
    @EachBackend
    void tenThousandInterleavedDrawsAreOneDrawCall(Gpu gpu) {
        Image sprite = Pictures.generate(4, 4, (x, y) -> Color.WHITE);
        VectorPath octagon = VectorPath.builder()
                .polygon(-6, -3, -3, -6, 3, -6, 6, -3, 6, 3, 3, 6, -3, 6, -6, 3)
                .build();
        Batch batch = new Batch(600, 600);
        Canvas canvas = batch.canvas();
        for (int i = 0; i < 10_000; i++) {
            canvas.save();
            canvas.translate(i % 100 * 6, i / 100 * 6);
            switch (i % 4) {
                case 0 -> canvas.draw(sprite, -6, -6, 12, 12, Paint.of(colorOf(i)));
                case 1 -> canvas.fillCircle(0, 0, 6, colorOf(i));
                case 2 ->
                    canvas.fillRoundRect(
                            -6, -6, 12, 12, 3, Paint.of(Gradient.linear(-5, 0, -4, 0, Color.BLACK, colorOf(i))));
                default -> canvas.fill(octagon, colorOf(i));
            }
            canvas.restore();
        }

        Image picture = gpu.shared().render(batch);

        assertThat(gpu.shared().stats().drawCalls()).isOne();
        // Four draws meet at the pixel three up and left of a centre, and that centre's is the last of them.
        assertIdentical(
                gpu + "-interleaved",
                Pictures.generate(99, 99, (x, y) -> picture.argb(6 * x + 3, 6 * y + 3)),
                Pictures.generate(99, 99, (x, y) -> colorOf(100 * (y + 1) + x + 1)));
    }

    @EachBackend
    void aLongRunOfSpritesBesideShapesHasTheLeanShader(Gpu gpu) {
        Batch lean = spritesBetweenShapes(false);
        Batch rich = spritesBetweenShapes(true);

        assertIdentical(gpu + "-lean", gpu.shared().render(lean), gpu.shared().render(rich));
        assertThat(rich.plan()).hasSize(1);
        assertThat(lean.plan()).extracting(PlannedRun::itemCount).containsExactly(1, Section.LEAN_RUN, 1);
        assertThat(lean.pipelineBinds()).isEqualTo(3);
    }

    /** A shape that shows nothing can cut the sprites into two runs that are too short for a shader of their own. */
    private static Batch spritesBetweenShapes(boolean interrupted) {
        SplittableRandom random = new SplittableRandom(1);
        Batch batch = new Batch(400, 400);
        Canvas canvas = batch.canvas();
        Paint shade = Paint.of(Gradient.linear(0, 0, 400, 0, 0xFFFF0000, 0x400000FF));
        canvas.fillCircle(200, 200, 190, shade);
        for (int i = 0; i < Section.LEAN_RUN; i++) {
            if (interrupted && i == Section.LEAN_RUN / 2) {
                canvas.fillCircle(9, 9, 5, Paint.of(Gradient.linear(0, 0, 1, 0, Color.TRANSPARENT, Color.TRANSPARENT)));
            }
            ImageRegion region = RandomScene.IMAGES.get(1 + 2 * (i % 12)).region();
            canvas.draw(
                    region,
                    random.nextDouble(390),
                    random.nextDouble(390),
                    6,
                    7,
                    i % 3,
                    Flip.NONE,
                    random.nextInt(),
                    Paint.DEFAULT);
        }
        canvas.fillCircle(100, 100, 50, shade);
        return batch;
    }

    private static int colorOf(int draw) {
        return Color.BLACK | draw * 1597;
    }

    /** Tells whether a run holds draws that were not consecutive. */
    private static boolean hasGap(PlannedRun run) {
        Draw last = run.draws().get(run.draws().size() - 1);
        int span = last.firstPrimitive()
                + last.primitiveCount()
                - run.draws().get(0).firstPrimitive();
        return span > run.draws().stream().mapToInt(Draw::primitiveCount).sum();
    }
}
