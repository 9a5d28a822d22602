package dev.sheaf.gpu.inspect;

import dev.sheaf.Image;
import dev.sheaf.gpu.texture.TextureCache;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Recording;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * One submission, as it was drawn: a whole frame, or a piece of a large one.
 *
 * @param steps one for each of the schedule's
 * @param quads gives those of each run in turn, in the schedule's order
 * @param pixels for each pass and each atlas, those that it held
 * @param pictures for each surface, what it ended with, if that was kept
 */
public record DrawnPlan(
        Recording recording,
        Planner planner,
        TextureCache textures,
        List<Step> steps,
        Supplier<PlacedQuad> quads,
        IntFunction<Box> pixels,
        IntFunction<Optional<Image>> pictures) {
    /**
     * What the device was asked to do for a step.
     *
     * @param drawCalls those that it counts for if it draws, which for GPU code may be many
     */
    public record Step(boolean composited, int drawCalls, int pipelineBinds, List<String> commands) {}

    Run run(int index) {
        return planner.runs().run(index);
    }

    Pass pass(int number) {
        return recording.passes().get(number);
    }

    /** Returns the passes that were drawn on a surface. */
    List<Pass> passesOn(int surface) {
        return planner.atlases().passesOn(surface).mapToObj(this::pass).toList();
    }
}
