package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Stencil;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.shader.QuadShaders;
import dev.sheaf.gpu.texture.RegionResolver;
import dev.sheaf.gpu.texture.SurfacePool;
import dev.sheaf.gpu.texture.TextureCache;
import dev.sheaf.internal.plan.Merger;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.plan.Schedule;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records the commands that draw a plan on a target. */
final class PlanRunner {
    /** In place of a variant, for a run that the rasteriser draws. */
    private static final int RASTERISED = -1;

    private final RegionResolver regions;
    private final TextureCache textures;
    private final Pipelines pipelines;
    private final FrameCounters counters;
    private final CompositorRule rule;
    private final Surfaces surfaces;
    private final RunInputs inputs;
    private final CodeRunner code;
    private final Rasteriser rasteriser;
    private final Compositor compositor;

    // For each run: the rasteriser's pipeline, unless it has no need of one, and the compositor's variant.
    private final List<@Nullable Pipeline> pipelineOfRun = new ArrayList<>();
    private final Words variants = new Words("draw calls", 1, 1 << 28);

    /** The pipeline that the latest run left bound. */
    private @Nullable Pipeline bound;

    PlanRunner(
            Device device,
            CompositorRule rule,
            RegionResolver regions,
            TextureCache textures,
            SurfacePool pool,
            Pipelines pipelines,
            FrameCounters counters,
            PluginFrame plugins) {
        this.regions = regions;
        this.textures = textures;
        this.pipelines = pipelines;
        this.counters = counters;
        this.rule = rule;
        this.surfaces = new Surfaces(pool, counters);
        this.inputs = new RunInputs(regions, textures, surfaces);
        this.code = new CodeRunner(surfaces, plugins);
        this.rasteriser = new Rasteriser(device, surfaces, inputs);
        this.compositor = new Compositor(device, surfaces, inputs, rasteriser);
    }

    void draw(
            Commands commands,
            GpuTexture target,
            boolean keep,
            Box view,
            Recording recording,
            Planner planner,
            Geometry geometry,
            @Nullable FrameWatcher watcher) {
        Merger plan = planner.runs();
        Schedule schedule = planner.schedule();
        // Whatever can fail, or may not happen during a pass, comes first.
        surfaces.start(recording, planner.atlases(), view, target, keep);
        choosePipelines(recording, planner, geometry.isFetched());
        int longest = 0;
        for (int index = 0; index < plan.runCount(); index++) {
            longest = Math.max(longest, plan.run(index).size());
        }
        rasteriser.prepare(commands, longest);
        compositor.prepare();
        inputs.start(commands, target);

        for (int step = 0; step < schedule.count(); step++) {
            int subject = schedule.subject(step);
            switch (schedule.action(step)) {
                case Schedule.CLEAR -> surfaces.enter(commands, subject);
                case Schedule.COPY -> surfaces.copy(commands, recording.passes().get(subject).copyOf, subject);
                case Schedule.RELEASE -> {
                    if (watcher == null || !watcher.keeps(subject, surfaces.pixels(subject))) {
                        surfaces.release(subject);
                    }
                }
                case Schedule.CODE -> {
                    code.run(commands, plan.run(subject));
                    counters.countDraw(plan.run(subject));
                }
                default -> draw(commands, plan.run(subject), subject, schedule.action(step), geometry);
            }
            if (watcher != null) {
                watcher.stepped();
            }
        }
        surfaces.leave(commands);
    }

    Surfaces surfaces() {
        return surfaces;
    }

    /** All the runs of a pass allow for as many slots as the one with most, so that they can share a pipeline, and for a stencil if any needs one. */
    private void choosePipelines(Recording recording, Planner planner, boolean software) {
        Merger plan = planner.runs();
        pipelines.trim(pipelineOfRun.size());
        pipelineOfRun.clear();
        variants.clear();
        for (int first = 0, end = 0; first < plan.runCount(); first = end) {
            int pass = plan.run(first).surface();
            int slots = 0;
            boolean stencilled = false;
            for (; end < plan.runCount() && plan.run(end).surface() == pass; end++) {
                slots = Math.max(slots, plan.run(end).slotsUsed());
                stencilled |= !plan.run(end).stencil().equals(Stencil.NONE);
            }
            if (stencilled) {
                surfaces.needStencil(pass);
            }
            for (int index = first; index < end; index++) {
                Run run = plan.run(index);
                boolean composited = rule.chooses(run, index == first, surfaces, recording, planner);
                int variant = QuadShaders.variant(features(run, software, composited), slots, regions.anyMipmapped())
                        | (software ? QuadShaders.FETCHING : 0);
                choose(run, variant, stencilled, composited);
            }
        }
    }

    private static int features(Run run, boolean software, boolean composited) {
        int needed = run.neededFeatures();
        return software
                ? Features.forSoftware(needed)
                : composited ? Features.forCompositor(needed) : Features.forGpu(needed);
    }

    private void choose(Run run, int variant, boolean stencilled, boolean composited) {
        if (composited) {
            compositor.expect(run, variant);
        }
        int at = variants.addRow();
        variants.array()[at] = composited ? variant : RASTERISED;
        TextureSpec.Format format = surfaces.texture(Pass.ROOT).spec().format();
        boolean rasterises = !composited || Compositor.mayPile(run, run.size());
        pipelineOfRun.add(rasterises ? pipelines.get(variant, run, stencilled, format) : null);
    }

    private void draw(Commands commands, Run run, int index, int action, Geometry geometry) {
        if (textures.lacksImagesOf(run)) {
            surfaces.leave(commands);
            counters.uploadedBytes += textures.loadImagesOf(commands, run);
            bound = null;
        }
        int variant = variants.array()[index];
        Pipeline pipeline = variant == RASTERISED ? requireNonNull(pipelineOfRun.get(index)) : null;
        boolean binds = action == Schedule.BIND_AND_DRAW || pipeline == null || !pipeline.equals(bound);
        bound = pipeline;
        if (pipeline != null) {
            if (binds) {
                rasteriser.bind(commands, run, pipeline, geometry);
            }
            geometry.bindRecords(commands, index, run, 0, run.size());
            rasteriser.draw(commands, run, geometry);
        } else {
            compositor.draw(commands, run, index, variant, pipelineOfRun.get(index), geometry);
            counters.composited++;
        }
        counters.pipelineBinds += binds ? 1 : 0;
        counters.countDraw(run);
    }
}
