package dev.sheaf;

import static dev.sheaf.Stencil.content;
import static dev.sheaf.Stencil.markPlane;
import static dev.sheaf.Stencil.narrow;
import static dev.sheaf.Stencil.widen;
import static dev.sheaf.Stencil.withinPlanes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.sheaf.internal.plan.PlanOptions;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.plan.TextureUse;
import dev.sheaf.internal.plan.ViewCull;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Recording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** How roles and hard clips become draw calls. */
class StencilPlanTest {
    private static final Paint GLASS = Paint.of(0x80FFFFFF);

    private final Batch batch = new Batch(400, 400);
    private final Canvas canvas = batch.canvas();

    @Test
    void refusesADepthOrAPlaneThatTheStencilCannotHold() {
        assertRefused(Stencil::narrow, -1, 255, 256);
        assertRefused(Stencil::content, -1, 256, 512);
        assertRefused(Stencil::widen, 0, 256);
        assertRefused(Stencil::markPlane, -1, 8, 32);
        assertRefused(Stencil::withinPlanes, -1, 256);
        assertThatIllegalArgumentException().isThrownBy(() -> narrow(255)).withMessageContaining("255 levels");
    }

    @Test
    void aPassHoldsEitherDepthsOrPlanes() {
        batch.setStencil(narrow(0));
        batch.setStencil(Stencil.NONE);

        assertThatIllegalStateException()
                .isThrownBy(() -> batch.setStencil(markPlane(2)))
                .withMessageContaining("MARK_PLANE(4) follows NARROW(0)");
        batch.clear();
        batch.setStencil(markPlane(2));
    }

    @Test
    void theNeedAndTheDepthComeFromTheDraws() {
        batch.setStencil(content(200));
        batch.setStencil(Stencil.NONE);
        canvas.fill(GLASS);
        assertThat(batch.needsStencil()).isFalse();
        assertThat(batch.stencilDepth()).isZero();

        draw(narrow(6), 0);
        draw(content(3), 0);
        assertThat(batch.needsStencil()).isTrue();
        assertThat(batch.stencilDepth()).isEqualTo(7);
        assertThat(batch.copy().stencilDepth()).isEqualTo(7);

        batch.clear();
        assertThat(batch.needsStencil()).isFalse();
        draw(markPlane(7), 0);
        assertThat(batch.needsStencil()).isTrue();
        assertThat(batch.stencilDepth()).isZero();
    }

    @Test
    void whatHasBeenClearedAwayNeedsNoStencil() {
        canvas.saveLayer(Layer.DEFAULT);
        canvas.saveLayer(Layer.DEFAULT);
        draw(narrow(0), 0);
        canvas.restore();
        canvas.clear(Color.WHITE);
        canvas.restore();

        assertThat(batch.needsStencil()).isFalse();
    }

    @Test
    void aRoleIsSavedWithTheClipButIsNoPartOfACapturedOne() {
        batch.setStencil(content(1));
        Clip clip = canvas.captureClip();
        canvas.save();
        batch.setStencil(content(2));
        canvas.setClip(clip);
        canvas.fill(GLASS);
        canvas.restore();
        canvas.fill(GLASS);

        assertThat(batch.draws()).extracting(Draw::stencil).containsExactly(content(2), content(1));
    }

    @Test
    void drawsShareACallOnlyIfTheyHaveTheSameRole() {
        List<Stencil> roles =
                List.of(narrow(0), content(1), narrow(1), content(2), widen(2), widen(1), content(0), Stencil.NONE);
        for (int x = 0; x < 400; x += 100) {
            for (Stencil role : roles) {
                draw(role, x);
            }
        }

        assertThat(roles()).isEqualTo(roles);
        assertThat(batch.plan())
                .allSatisfy(run -> assertThat(run.draws())
                        .hasSize(4)
                        .extracting(Draw::stencil)
                        .containsOnly(run.stencil()));
        assertThat(batch.plan().stream().skip(1).map(PlannedRun::reason))
                .containsOnly(Optional.of(BreakReason.STENCIL));
    }

    @Test
    void drawsShareACallOnlyIfTheyHaveTheSameScissor() {
        Mesh triangle = Mesh.triangles(0, 0, 50, 0, 0, 50);
        batch.setStencil(content(0));
        for (int width : new int[] {20, 20, 21}) {
            batch.push(triangle, GLASS, Rect.of(0, 0, width, 20));
        }
        batch.push(triangle, GLASS);

        assertThat(batch.plan())
                .extracting(PlannedRun::scissor)
                .containsExactly(
                        Optional.of(Rect.of(0, 0, 20, 20)), Optional.of(Rect.of(0, 0, 21, 20)), Optional.empty());
    }

    @Test
    void aMaskStaysBeneathOpaqueContent() {
        draw(narrow(0), 0);
        batch.setStencil(Stencil.NONE);
        canvas.fill(Paint.DEFAULT);
        batch.setStencil(content(1));
        canvas.fill(Paint.DEFAULT);
        batch.occlude();

        assertThat(roles()).containsExactly(narrow(0), Stencil.NONE, content(1));
    }

    @Test
    void hardPathsInTheOrderOfTheirNestingCountDepth() {
        clip(0, ClipMode.HARD_INTERSECT);
        canvas.save();
        clip(10, ClipMode.HARD_DIFFERENCE);
        canvas.fill(GLASS);
        canvas.restore();
        canvas.fill(GLASS);

        assertThat(roles()).containsExactly(narrow(0), narrow(1), content(2), widen(2), content(1));
        assertThat(batch.stencilDepth()).isEqualTo(2);
    }

    @Test
    void hardPathsNestPastTheStencilsDepth() {
        for (int level = 0; level < 300; level++) {
            clip(level / 100.0, ClipMode.HARD_INTERSECT);
        }
        canvas.fill(GLASS);

        assertThat(batch.stencilDepth()).isEqualTo(255);
    }

    @Test
    void hardPathsWhoseOrderJumpsAreDrawnOnceEachInAPlane() {
        drawInterleaved(3, i -> ClipMode.HARD_INTERSECT);

        assertThat(roles().stream().filter(Stencil::isMask)).containsExactly(markPlane(0), markPlane(1), markPlane(2));
        assertThat(roles().stream().filter(role -> !role.isMask()))
                .containsOnly(withinPlanes(1), withinPlanes(2), withinPlanes(4));
    }

    @Test
    void theWarningNamesTheFirstClipThatGetsNoPlane() {
        drawInterleaved(11, i -> ClipMode.HARD_INTERSECT.named("panel " + i).expendable());
        List<String> warnings = new ArrayList<>();
        StencilPlanes planes = new StencilPlanes(warnings::add);
        Planner planner = new Planner(new PlanOptions(true, true, true, PlanOptions.Effort.NONE), planes);

        for (int frame = 0; frame < 2; frame++) {
            Recording recording = batch.recording();
            ViewCull visible = new ViewCull();
            visible.keepAll(recording);
            TextureUse textures = new TextureUse();
            textures.reset(recording, recording.passes().get(Pass.ROOT).bounds, visible);
            textures.set(0, TextureUse.PAGES, TextureUse.PAGES);
            planner.plan(recording, recording.passes().get(Pass.ROOT).bounds, visible, textures);
        }

        assertThat(warnings).singleElement().asString().contains("\"panel 8\"");
        assertThat(planes.refused()).isEqualTo(3);
        assertThat(planner.stencils().leftOut()).isEqualTo(3);
    }

    private void drawInterleaved(int count, IntFunction<ClipMode> mode) {
        List<Clip> clips = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            canvas.save();
            clip(i, mode.apply(i));
            clips.add(canvas.captureClip());
            canvas.restore();
        }
        for (int i = 0; i < 3 * count; i++) {
            canvas.setClip(clips.get(i % count));
            canvas.fill(GLASS);
        }
    }

    private void clip(double x, ClipMode mode) {
        canvas.clip(Mesh.triangles((float) x, 0, 90, 0, 30, 90), mode);
    }

    private void draw(Stencil role, int x) {
        batch.setStencil(role);
        canvas.fillRect(x, 0, 50, 50, GLASS);
    }

    private List<Stencil> roles() {
        return batch.plan().stream().map(PlannedRun::stencil).toList();
    }

    private static void assertRefused(IntFunction<Stencil> role, int... values) {
        for (int value : values) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> role.apply(value))
                    .withMessageContaining("got " + value);
        }
    }
}
