package dev.sheaf;

import static dev.sheaf.BatchTest.quad;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** What a batch tells of its draw calls. */
class BatchPlanTest {
    private static final Paint A = Paint.DEFAULT;
    private static final Paint B = Paint.DEFAULT.withBlend(Blend.SCREEN);
    private static final Paint C = Paint.of(Material.glsl("c", "vec4 shade(vec2 p) { return vec4(1.0); }"));

    private final Batch batch = new Batch(640, 64);

    @Test
    void meshesOfAnyTopologyTextureTransformAndClipAreOneRun() {
        Image image = Image.blank(4, 4);
        batch.push(quad(0).texCoords(new float[8]).texture(image.region()), A);
        batch.canvas().clipRect(0, 0, 50, 50);
        batch.canvas().rotate(0.2);
        batch.push(Mesh.lines(0, 0, 9, 9).colors(1, 2), Paint.of(Color.BLACK));
        batch.push(Mesh.points(1, 2, 3).dimensions(3));

        assertThat(batch.plan()).singleElement().satisfies(run -> {
            assertThat(run.itemCount()).isEqualTo(3);
            assertThat(run.draws()).isEqualTo(batch.draws());
            assertThat(run.topologies()).containsExactly(Topology.TRIANGLES, Topology.LINES, Topology.POINTS);
            assertThat(run.material()).isEmpty();
            assertThat(run.paints()).containsExactly(A, Paint.of(Color.BLACK));
            assertThat(run.textureSlots()).containsExactly(image.textureSlot());
            assertThat(run.clips()).containsExactly(Rect.of(0, 0, 50, 50));
            assertThat(run.scissor()).isEmpty();
            assertThat(run.vertexLayouts())
                    .containsExactly(
                            new VertexLayout(2, true, false),
                            new VertexLayout(2, false, true),
                            new VertexLayout(3, false, false));
            assertThat(run.reason()).isEmpty();
        });
    }

    @Test
    void aDrawMovesBackPastWhatItDoesNotOverlap() {
        batch.push(quad(0), A);
        batch.push(quad(100), B);
        batch.push(quad(105), C);
        batch.push(quad(200), A);

        assertThat(primitivesOfRuns()).containsExactly(List.of(0, 3), List.of(1), List.of(2));
        assertThat(batch.plan()).extracting(run -> run.material().orElse("")).containsExactly("", "", "c");
        assertThat(batch.draws()).extracting(Draw::firstPrimitive).containsExactly(0, 1, 2, 3);
    }

    @Test
    void aDrawStaysAboveWhatItOverlaps() {
        batch.push(quad(0), A);
        batch.push(quad(100), B);
        batch.push(quad(105), A);

        assertThat(primitivesOfRuns()).containsExactly(List.of(0), List.of(1), List.of(2));
        assertThat(batch.plan().get(2).reason()).contains(BreakReason.PIPELINE);
    }

    @Test
    void theThicknessOfALineCountsAsOverlap() {
        batch.push(quad(0), A);
        batch.push(Mesh.lines(100, 50, 120, 50).thickness(90), B);
        batch.push(quad(105), A);

        assertThat(batch.plan()).hasSize(3);
    }

    @Test
    void drawsThatReadTheirBackdropShareARunUnlessTheyOverlap() {
        Paint overlay = A.withBlend(Blend.OVERLAY);
        batch.canvas().fill(A);
        batch.push(quad(0), overlay);
        batch.push(quad(100), A.withBlend(Blend.HUE));
        batch.push(quad(5), overlay);

        assertThat(primitivesOfRuns()).containsExactly(List.of(0), List.of(1, 2), List.of(3));
        assertThat(batch.plan().get(2).reason()).contains(BreakReason.BACKDROP);
    }

    @Test
    void pipelineBindsCountChangesAndNotDraws() {
        assertThat(batch.pipelineBinds()).isZero();
        for (int i = 0; i < 20; i++) {
            batch.push(
                    quad(0).texCoords(new float[8]).texture(Image.blank(2049, 1).region()));
        }
        assertThat(List.of(batch.drawCount(), batch.plan().size(), batch.pipelineBinds()))
                .containsExactly(20, 3, 1);

        batch.push(quad(0), B);
        batch.push(quad(0), B);
        batch.push(quad(0), A);
        assertThat(List.of(batch.drawCount(), batch.plan().size(), batch.pipelineBinds()))
                .containsExactly(23, 5, 3);
    }

    @Test
    void aLayerIsDrawnBeforeTheRunThatShowsIt() {
        batch.push(quad(0));
        batch.canvas().saveLayer(Layer.DEFAULT.withOpacity(0.5));
        batch.push(quad(0));
        batch.canvas().restore();

        assertThat(batch.plan()).extracting(PlannedRun::inLayer).containsExactly(true, false);
    }

    /** The path ends above its clip, but the cells of its coverage reach in, and would make the layer larger. */
    @Test
    void aLayerHoldsTheSameWithCullingOff() {
        Batch unculled = new Batch(640, 64, false);
        for (Batch each : List.of(batch, unculled)) {
            each.canvas().saveLayer(Layer.DEFAULT);
            each.push(quad(0));
            each.canvas().clipRect(0, 30, 640, 30);
            each.canvas().fill(VectorPath.builder().circle(300, 15, 12).build(), A);
            each.canvas().restore();
        }

        assertThat(unculled.draws()).isEqualTo(batch.draws());
    }

    @Test
    void aRunKeepsItsVersionUntilADrawJoinsIt() {
        batch.push(quad(0), A);
        batch.push(quad(100), B);
        List<Long> before = versions(batch);
        assertThat(versions(batch)).isEqualTo(before);

        batch.push(quad(200), A);

        assertThat(versions(batch).get(0)).isNotIn(before);
        assertThat(versions(batch).get(1)).isEqualTo(before.get(1));
        assertThat(versions(batch.copy())).doesNotContainAnyElementsOf(versions(batch));
    }

    /** A ninth large image has the planner look into a long stretch, which frees a later draw to move back. */
    @Test
    void aRunThatEndsAlikeButHoldsOtherDrawsHasAnotherVersion() {
        Image small = Image.blank(1, 1);
        batch.canvas().fillRect(0, 0, 5, 5, A);
        for (int i = 0; i < 2000; i++) {
            batch.canvas().draw(small, 100, 0, B);
        }
        batch.canvas().fillRect(200, 0, 5, 5, A);
        List<Long> before = versions(batch);
        assertThat(before).hasSize(3);

        for (int i = 0; i < 9; i++) {
            batch.canvas().draw(Image.blank(2049, 1), 300, 0, C);
        }

        assertThat(batch.plan().get(0).itemCount()).isEqualTo(2);
        assertThat(versions(batch).get(0)).isNotIn(before);
    }

    @Test
    void aVersionNeverStandsForTwoContents() {
        SplittableRandom random = new SplittableRandom(1);
        Map<Long, List<Object>> contents = new HashMap<>();
        for (int step = 0; step < 600; step++) {
            switch (random.nextInt(30)) {
                case 0 -> batch.clear();
                case 1 -> batch.rebaseScissors(1, 0);
                default ->
                    batch.push(
                            quad(random.nextInt(200)), List.of(A, B, C).get(random.nextInt(3)), Rect.of(step, 0, 9, 9));
            }
            for (PlannedRun run : batch.plan()) {
                List<Object> content = List.copyOf(run.draws());
                assertThat(contents.computeIfAbsent(run.contentVersion(), version -> content))
                        .isEqualTo(content);
            }
        }
    }

    private List<List<Integer>> primitivesOfRuns() {
        return batch.plan().stream()
                .map(run -> run.draws().stream().map(Draw::firstPrimitive).toList())
                .toList();
    }

    private static List<Long> versions(Batch batch) {
        return batch.plan().stream().map(PlannedRun::contentVersion).toList();
    }
}
