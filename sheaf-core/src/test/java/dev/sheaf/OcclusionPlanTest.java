package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.internal.plan.PlanOptions;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.plan.TextureUse;
import dev.sheaf.internal.plan.ViewCull;
import dev.sheaf.internal.recording.Box;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What occlusion leaves of the draws beneath, as a batch's plan shows it. */
class OcclusionPlanTest {
    private static final int GLASS = 0x80FFFFFF;
    private static final Image PHOTO = Image.blank(4, 4);
    private static final Rect WHOLE = Rect.of(0, 0, 1600, 1600);

    private final Batch batch = new Batch(1600, 1600);
    private final Canvas canvas = batch.canvas();

    @Test
    void countsWhatItDropsAndWhatItNarrows() {
        canvas.fillCircle(200, 200, 50, GLASS);
        canvas.draw(Mesh.triangles(110, 110, 150, 110, 110, 150, 200, 200, 250, 200, 200, 250), Paint.DEFAULT);
        canvas.fillRect(0, 104, 200, 96, GLASS);
        canvas.fillRect(500, 500, 50, 50, GLASS);
        assertThat(batch.occlude()).isZero();
        canvas.fillRect(96, 96, 304, 304, Color.BLACK);
        List<Draw> recorded = batch.draws();

        assertThat(batch.occlude()).isEqualTo(3);
        assertThat(batch.occlude()).isEqualTo(3);

        assertThat(batch.draws()).isEqualTo(recorded);
        assertThat(planned()).extracting(Draw::firstPrimitive).containsExactly(3, 4);
        assertThat(piecesOf(3)).containsExactly(Rect.of(0, 104, 96, 96));
    }

    @Test
    void aMeshCountsOnceUnderAFullCoverToo() {
        canvas.draw(Mesh.triangles(0, 0, 9, 0, 0, 9, 20, 20, 29, 20, 20, 29), Paint.DEFAULT);
        canvas.fillCircle(200, 200, 50, GLASS);
        canvas.fill(Paint.DEFAULT);

        assertThat(batch.occlude()).isEqualTo(2);
        assertThat(planned()).extracting(Draw::itemCount).containsExactly(1);
    }

    @Test
    void remaindersStayInOrderAndInTheSameDrawCall() {
        canvas.fillRect(0, 0, 400, 400, Paint.of(Gradient.linear(0, 0, 400, 0, GLASS, Color.BLACK)));
        canvas.fillCircle(200, 200, 20, GLASS);
        canvas.fillCircle(20, 20, 20, GLASS);
        canvas.fillRect(96, 96, 208, 208, Color.BLACK);

        assertThat(batch.occlude()).isEqualTo(2);

        assertThat(batch.plan()).hasSize(1);
        assertThat(planned()).extracting(Draw::firstPrimitive).containsExactly(0, 0, 0, 0, 2);
        assertThat(piecesOf(0))
                .containsExactly(
                        Rect.of(0, 0, 400, 96),
                        Rect.of(0, 96, 96, 208),
                        Rect.of(304, 96, 96, 208),
                        Rect.of(0, 304, 400, 96));
    }

    @Test
    void aPieceKeepsItsClip() {
        canvas.save();
        canvas.clipRect(10.5, 10.25, 300, 300);
        canvas.fill(Paint.of(GLASS));
        canvas.restore();
        canvas.fillRect(104, 0, 400, 400, Color.BLACK);

        batch.occlude();

        assertThat(piecesOf(0)).containsExactly(Rect.of(10, 10, 94, 301));
    }

    @Test
    void aTexturedSpriteIsCutByTheScissorIfThatPaysForADrawCall() {
        canvas.draw(PHOTO, 0, 0, 1600, 1600, Paint.DEFAULT);
        canvas.fillRect(0, 0, 1600, 8, Color.BLACK);
        assertThat(batch.plan()).hasSize(1);

        canvas.fillRect(0, 0, 1600, 1200, Color.BLACK);

        assertThat(batch.occlude()).isEqualTo(2);
        assertThat(batch.plan())
                .extracting(PlannedRun::scissor)
                .containsExactly(Optional.of(Rect.of(0, 1200, 1600, 400)), Optional.empty());
    }

    @Test
    void tilesHideTogetherWhatNoneHidesAlone() {
        canvas.draw(PHOTO, 20, 20, 90, 90, Paint.DEFAULT);
        canvas.scale(1.1);
        for (int tile = 0; tile < 49; tile++) {
            canvas.fillRect(tile % 7 * 17, tile / 7 * 17, 17, 17, Paint.DEFAULT.withEdges(Edges.HARD));
        }

        assertThat(batch.occlude()).isOne();
        assertThat(planned()).extracting(Draw::firstPrimitive).containsExactly(1);
    }

    @Test
    void tilesOnHalfPixelsHideThoseBeneathAllOverAScreen() {
        canvas.translate(0.5, 0.5);
        for (int tile = 0; tile < 2 * 49 * 49; tile++) {
            canvas.fillRect(tile % 49 * 32, tile / 49 % 49 * 32, 32, 32, Paint.DEFAULT.withEdges(Edges.HARD));
        }

        assertThat(batch.occlude()).isEqualTo(49 * 49);
        assertThat(batch.plan()).extracting(PlannedRun::itemCount).containsExactly(49 * 49);
    }

    @Test
    void atTheCapOfADrawsPiecesItDrawsMoreAndNeverLess() {
        canvas.fill(Paint.of(GLASS));
        BitSet covered = new BitSet();
        for (int i = 0; i < 400; i++) {
            Rect cover = Rect.of(i % 20 * 80, i / 20 * 80, 56, 56);
            canvas.fillRect(cover.x(), cover.y(), cover.width(), cover.height(), Color.BLACK);
            covered.or(pixels(cover));
        }

        assertThat(batch.occlude()).isOne();

        assertThat(piecesOf(0)).hasSizeBetween(2, 64);
        BitSet drawn = new BitSet();
        for (Rect piece : piecesOf(0)) {
            assertThat(drawn.intersects(pixels(piece))).isFalse();
            drawn.or(pixels(piece));
        }
        assertThat(drawn.intersects(covered)).isTrue();
        drawn.or(covered);
        assertThat(drawn.cardinality()).isEqualTo(1600 * 1600);
    }

    @Test
    void atTheCapOfAFramesPiecesTheRestAreDrawnWhole() {
        for (int i = 0; i < 40_000; i++) {
            canvas.fillRect(0, 0, 96, 64, GLASS);
        }
        canvas.fillRect(32, 0, 32, 64, Color.BLACK);

        int narrowed = batch.occlude();

        assertThat(narrowed).isBetween(1000, 39_999);
        assertThat(batch.plan()).extracting(PlannedRun::itemCount).containsExactly(40_001 + narrowed);
    }

    @Test
    void masksAreNeverDroppedAndNeitherTheyNorTheirContentHide() {
        canvas.fillRect(0, 0, 50, 50, GLASS);
        batch.setStencil(Stencil.narrow(0));
        canvas.fillRect(0, 0, 99, 99, Color.BLACK);
        batch.setStencil(Stencil.content(1));
        canvas.fillRect(0, 0, 200, 200, Color.BLACK);
        assertThat(batch.occlude()).isZero();

        batch.setStencil(Stencil.NONE);
        canvas.fill(Paint.DEFAULT);
        batch.setStencil(Stencil.content(1));
        canvas.fillRect(0, 0, 200, 200, GLASS);

        assertThat(batch.occlude()).isEqualTo(2);
        assertThat(planned())
                .extracting(Draw::stencil)
                .containsExactly(Stencil.narrow(0), Stencil.NONE, Stencil.content(1));
    }

    @Test
    void aClipThatIsHiddenDrawsNoMaskButItsBatchStillHasItsDepth() {
        canvas.save();
        canvas.clip(VectorPath.builder().polygon(0, 0, 90, 9, 9, 90), ClipMode.HARD_INTERSECT);
        canvas.fill(Paint.of(GLASS));
        canvas.restore();
        canvas.fillRect(0, 0, 200, 200, Color.BLACK);

        assertThat(batch.occlude()).isOne();

        assertThat(batch.plan()).extracting(PlannedRun::stencil).containsExactly(Stencil.NONE);
        assertThat(batch.needsStencil()).isTrue();
        assertThat(batch.stencilDepth()).isOne();
    }

    @Test
    void whatABackdropReadsIsNotHidden() {
        canvas.fillRect(190, 50, 4, 4, GLASS);
        canvas.fillRect(50, 50, 4, 4, GLASS);
        canvas.save();
        canvas.clipRect(200, 0, 100, 100);
        canvas.saveLayer(Layer.DEFAULT.withBackdrop(Effect.blur(5)));
        canvas.restore();
        canvas.restore();
        canvas.fillRect(0, 0, 200, 200, Color.BLACK);

        assertThat(batch.occlude()).isOne();
        assertThat(planned()).extracting(Draw::firstPrimitive).contains(0).doesNotContain(1);

        canvas.fillRect(200, 0, 100, 100, Color.BLACK);

        assertThat(batch.occlude()).as("once the layer is hidden too").isEqualTo(3);
        assertThat(batch.plan()).noneMatch(PlannedRun::inLayer);
    }

    @Test
    void aLayersContentHidesWithinIt() {
        canvas.fillRect(0, 0, 50, 50, GLASS);
        canvas.saveLayer(Layer.DEFAULT.withOpacity(0.5));
        canvas.fillRect(0, 0, 50, 50, GLASS);
        canvas.fillRect(0, 0, 50, 50, Color.BLACK);
        canvas.restore();

        assertThat(batch.occlude()).isOne();
        assertThat(planned()).extracting(Draw::firstPrimitive).containsExactlyInAnyOrder(0, 2, 3);
    }

    @Test
    void cutsDoNotOutliveThePictureThatTheyWereFoundFor() {
        canvas.fillRect(0, 0, 50, 50, GLASS);
        canvas.fillRect(0, 0, 50, 50, Color.BLACK);
        batch.occlude();
        long version = batch.version();

        canvas.clear(Color.WHITE);
        canvas.fillRect(0, 0, 50, 50, GLASS);
        canvas.fillRect(0, 0, 50, 50, GLASS);

        assertThat(batch.version()).isNotEqualTo(version);
        assertThat(batch.plan()).extracting(PlannedRun::itemCount).containsExactly(2);
    }

    @Test
    void drawsAfterTheCallAreKeptAndHideInTheirTurn() {
        canvas.fillRect(0, 0, 400, 400, GLASS);
        canvas.fillRect(0, 0, 400, 200, Color.BLACK);
        batch.occlude();
        Batch copy = batch.copy();

        canvas.fillRect(0, 200, 400, 200, Color.BLACK);
        canvas.fillRect(0, 0, 9, 9, GLASS);

        assertThat(planned()).extracting(Draw::firstPrimitive).containsExactly(1);
        assertThat(batch.plan()).extracting(PlannedRun::itemCount).containsExactly(3);
        assertThat(copy.occlude()).isOne();
        assertThat(copy.plan().get(0).clips()).containsExactly(Rect.of(0, 200, 400, 200));
    }

    @Test
    void aRunsVersionFollowsItsPieces() {
        canvas.fillRect(0, 0, 400, 400, Paint.of(GLASS).withBlend(Blend.DST_OVER));
        long whole = batch.plan().get(0).contentVersion();
        canvas.fillRect(0, 0, 400, 200, Color.BLACK);
        long half = batch.plan().get(0).contentVersion();
        canvas.fillRect(0, 0, 400, 304, Color.BLACK);

        assertThat(List.of(whole, half, batch.plan().get(0).contentVersion())).doesNotHaveDuplicates();
    }

    @Test
    void aVeryLongPictureIsOccludedToo() {
        batch.reset(100_000, 40);
        canvas.fillRect(99_000, 0, 40, 40, GLASS);
        canvas.fillRect(99_000, 0, 40, 40, Color.BLACK);

        assertThat(batch.occlude()).isOne();
    }

    @Test
    void aLargeCoverIsFoundBehindACrowdThatHidesNothing() {
        for (int i = 0; i < 100_000; i++) {
            if (i == 50_000) {
                canvas.fill(Paint.DEFAULT);
            }
            canvas.fillRect(i * 37 % 1580, i * 91 % 1580, 16, 16, i < 50_000 || i % 9 > 0 ? GLASS : Color.BLACK);
        }

        assertThat(planned().get(0).firstPrimitive()).isEqualTo(50_000);
    }

    @ParameterizedTest
    @EnumSource(names = {"FOR_GPU", "FOR_SOFTWARE"})
    void steadyFramesAllocateNothing(PlanOptions.Effort effort) {
        Planner planner = new Planner(new PlanOptions(true, true, true, effort), new StencilPlanes());
        Image wallpaper = Image.ofArgb(2, 1, new int[] {Color.BLACK, Color.WHITE});
        ViewCull visible = new ViewCull();
        TextureUse textures = new TextureUse();
        Box view = new Box();
        view.set(0, 0, batch.width(), batch.height());
        Runnable frame = () -> {
            batch.clear();
            canvas.draw(wallpaper, 0, 0, 1600, 1600, Paint.DEFAULT);
            for (int i = 0; i < 40; i++) {
                canvas.fillRoundRect(9.5 * i, 7.25 * i, 1200, 1300, 8, Color.BLACK);
                canvas.draw(wallpaper, 9.5 * i + 20, 7.25 * i + 20, 300, 300, Paint.DEFAULT);
            }
            visible.keepAll(batch.recording());
            textures.reset(batch.recording(), view, visible);
            textures.set(0, TextureUse.PAGES, TextureUse.PAGES);
            planner.plan(batch.recording(), view, visible, textures);
        };
        long least = Garbage.least(frame);

        assertThat(planner.occluded()).isGreaterThan(40);
        assertThat(planner.additions().quads().rows()).isGreaterThan(40);
        assertThat(least).isZero();
    }

    private List<Draw> planned() {
        return batch.plan().stream().flatMap(run -> run.draws().stream()).toList();
    }

    private List<Rect> piecesOf(int primitive) {
        return planned().stream()
                .filter(draw -> draw.firstPrimitive() == primitive)
                .map(draw -> draw.clip().orElse(WHOLE))
                .toList();
    }

    private static BitSet pixels(Rect rect) {
        BitSet pixels = new BitSet();
        for (int y = (int) rect.top(); y < rect.bottom(); y++) {
            pixels.set(y * 1600 + (int) rect.left(), y * 1600 + (int) rect.right());
        }
        return pixels;
    }
}
