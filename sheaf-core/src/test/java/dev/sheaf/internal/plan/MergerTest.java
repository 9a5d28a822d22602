package dev.sheaf.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.BreakReason;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.StencilPlanes;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Insides;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each region here has a texture of its own, as an image too large for the pages would. */
class MergerTest {
    private final ImageRegion[] regions =
            Stream.generate(() -> Image.blank(1, 1).region()).limit(40).toArray(ImageRegion[]::new);
    private final Batch batch = new Batch(640, 640);
    private final RecordReader reader = new RecordReader();
    private final List<Box> drawn = new ArrayList<>();

    @Test
    void texturesThatFitTheSlotsMakeOneRun() {
        for (int i = 0; i < 1000; i++) {
            draw(i % Run.SLOTS, 0, 0, 50);
        }

        Merger plan = plan(true);

        assertThat(plan.runCount()).isEqualTo(1);
        assertThat(plan.order().count()).isEqualTo(1);
    }

    @Test
    void drawsThatDoNotOverlapNeedOnlyAsManyRunsAsTheirTextures() {
        for (int i = 0; i < 1024; i++) {
            draw(i % 40, i % 32 * 20 + 2, i / 32 * 20 + 2, 15);
        }

        assertThat(plan(true).runCount()).isEqualTo(40 / Run.SLOTS);
        assertThat(plan(false).runCount()).isEqualTo(1024 / Run.SLOTS);
        assertThat(plan(true).run(1).reason()).isEqualTo(BreakReason.TEXTURE_SLOTS);
        assertThat(plan(true).run(1).firstRecord()).isEqualTo(Run.SLOTS);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void overlappingDrawsKeepTheirOrderAndFindTheirTexturesBound(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int i = 0; i < 600; i++) {
            draw(random.nextInt(40), random.nextInt(600), random.nextInt(600), 1 + random.nextInt(12 * seed));
        }

        Merger plan = plan(true);

        int[] order = IntStream.range(0, plan.order().count())
                .flatMap(range ->
                        IntStream.range(plan.order().start(range), plan.order().end(range)))
                .toArray();
        assertThat(order).containsExactlyInAnyOrder(IntStream.range(0, 600).toArray());
        assertThat(plan.runCount()).isLessThan(plan(false).runCount());
        for (int early = 0; early < order.length; early++) {
            for (int late = early + 1; late < order.length; late++) {
                if (order[early] > order[late]) {
                    assertThat(drawn.get(order[early]).mayShow(drawn.get(order[late])))
                            .isFalse();
                }
            }
        }
        for (int index = 0, at = 0; index < plan.runCount(); index++) {
            Run run = plan.run(index);
            int[] bound = IntStream.range(0, run.slotsUsed()).map(run::texture).toArray();
            for (int i = 0; i < run.size(); i++) {
                reader.readRegions(Insides.recording(batch), order[at++]);
                assertThat(bound).contains(1 + reader.region(0));
            }
        }
    }

    private void draw(int texture, int x, int y, int size) {
        batch.canvas().draw(regions[texture], x, y, size, size, Paint.DEFAULT);
        Box box = new Box();
        box.set(x, y, x + size, y + size);
        drawn.add(box);
    }

    private Merger plan(boolean reorder) {
        Recording recording = Insides.recording(batch);
        ViewCull cull = new ViewCull();
        cull.keepAll(recording);
        Box view = new Box();
        view.set(0, 0, 640, 640);
        TextureUse textures = new TextureUse();
        textures.reset(recording, view, cull);
        for (int region = 0; region < recording.regions().size(); region++) {
            int texture = textures.addImage();
            textures.set(region, texture, texture);
        }
        Planner planner =
                new Planner(new PlanOptions(true, reorder, true, PlanOptions.Effort.NONE), new StencilPlanes());
        planner.readLists(recording, cull, textures);
        planner.plan(recording, view, cull, textures);
        return planner.runs();
    }
}
