package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Stencil;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.gpu.shader.QuadShaders;
import dev.sheaf.gpu.texture.RegionResolver;
import dev.sheaf.gpu.texture.SurfacePool;
import dev.sheaf.gpu.texture.TextureCache;
import dev.sheaf.internal.plan.Merger;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.plan.Schedule;
import dev.sheaf.internal.plan.TextureUse;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records the commands that draw a plan on a target. */
final class PlanRunner {
    // The shaders' constants start with the view's corner and size.
    private static final int SLOT_NUMBERS = 4;
    private static final int BACKDROP_PIXELS = SLOT_NUMBERS + Run.SLOTS;
    private static final int HARD_CLIPS = BACKDROP_PIXELS + 4;

    private final RegionResolver regions;
    private final TextureCache textures;
    private final Pipelines pipelines;
    private final FrameCounters counters;
    private final QuadIndices indices;
    private final Surfaces surfaces;
    private final CodeRunner code;
    private final List<Pipeline> pipelineOfRun = new ArrayList<>();
    private final int[] constants = new int[HARD_CLIPS + 4];
    private final Box copied = new Box();

    /** What the target held, if the frame samples it. */
    private @Nullable GpuTexture oldTarget;

    PlanRunner(
            Device device,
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
        this.indices = new QuadIndices(device);
        this.surfaces = new Surfaces(pool, counters);
        this.code = new CodeRunner(surfaces, plugins);
    }

    void draw(Commands commands, GpuTexture target, Box view, Recording recording, Planner planner, Geometry geometry) {
        Merger plan = planner.runs();
        Schedule schedule = planner.schedule();
        // Whatever can fail, or may not happen during a pass, comes first.
        surfaces.start(recording, view, target);
        choosePipelines(plan, target.spec().format());
        int longest = 0;
        for (int index = 0; index < plan.runCount(); index++) {
            longest = Math.max(longest, plan.run(index).size());
        }
        GpuBuffer indexBuffer = indices.take(commands, longest);
        textures.prepareStandIns();
        oldTarget = textures.samples(target) ? surfaces.copyOldTarget(commands) : null;

        for (int step = 0; step < schedule.count(); step++) {
            int subject = schedule.subject(step);
            switch (schedule.action(step)) {
                case Schedule.CLEAR -> surfaces.enter(commands, subject);
                case Schedule.COPY -> surfaces.copy(commands, recording.passes().get(subject).copyOf, subject);
                case Schedule.RELEASE -> surfaces.release(subject);
                case Schedule.CODE -> {
                    code.run(commands, plan.run(subject));
                    counters.countDraw(plan.run(subject));
                }
                case Schedule.BIND_AND_DRAW -> {
                    bind(commands, plan.run(subject), pipelineOfRun.get(subject), indexBuffer, geometry);
                    draw(commands, plan.run(subject), subject, geometry);
                }
                default -> draw(commands, plan.run(subject), subject, geometry);
            }
        }
        surfaces.leave(commands);
    }

    /** All the runs of a pass allow for as many slots as the one with most, so that they can share a pipeline, and for a stencil if any needs one. */
    private void choosePipelines(Merger plan, Format format) {
        pipelines.trim(pipelineOfRun.size());
        pipelineOfRun.clear();
        for (int first = 0, end = 0; first < plan.runCount(); first = end) {
            int slots = 0;
            boolean stencilled = false;
            for (;
                    end < plan.runCount()
                            && plan.run(end).pass() == plan.run(first).pass();
                    end++) {
                slots = Math.max(slots, plan.run(end).slotsUsed());
                stencilled |= !plan.run(end).stencil().equals(Stencil.NONE);
            }
            if (stencilled) {
                surfaces.needStencil(plan.run(first).pass());
            }
            for (int index = first; index < end; index++) {
                Run run = plan.run(index);
                int variant = QuadShaders.variant(run.features(), slots, regions.anyMipmapped());
                pipelineOfRun.add(pipelines.get(variant, run, stencilled, format));
            }
        }
    }

    private void bind(Commands commands, Run run, Pipeline pipeline, GpuBuffer indexBuffer, Geometry geometry) {
        GpuTexture backdrop = run.blendsInShader() ? copyBackdrop(commands, run) : textures.placeholder();
        surfaces.enter(commands, run.pass());
        // Nothing takes a texture from the pool before this run is drawn.
        surfaces.giveBack(backdrop);
        commands.bindPipeline(pipeline);
        counters.pipelineBinds++;
        commands.bindIndices(indexBuffer);
        geometry.bindTables(commands);
        commands.bindTexture(0, textures.texture(TextureUse.PAGES));
        commands.bindTexture(QuadShaders.BACKDROP_TEXTURE, backdrop);
        constants[0] = Words.bits(surfaces.pixels(run.pass()).left);
        constants[1] = Words.bits(surfaces.pixels(run.pass()).top);
        constants[2] = Words.bits(surfaces.texture(run.pass()).spec().width());
        constants[3] = Words.bits(surfaces.texture(run.pass()).spec().height());
    }

    private GpuTexture copyBackdrop(Commands commands, Run run) {
        Box pixels = surfaces.pixels(run.pass());
        if (run.bounds().isEmpty()) {
            copied.set(pixels.left, pixels.top, pixels.left + 1, pixels.top + 1);
        } else {
            copied.set(run.bounds());
            copied.roundOut();
        }
        constants[BACKDROP_PIXELS] = (int) (copied.left - pixels.left);
        constants[BACKDROP_PIXELS + 1] = (int) (copied.top - pixels.top);
        constants[BACKDROP_PIXELS + 2] = (int) (copied.right - pixels.left) - 1;
        constants[BACKDROP_PIXELS + 3] = (int) (copied.bottom - pixels.top) - 1;
        return surfaces.copy(commands, run.pass(), copied);
    }

    private void draw(Commands commands, Run run, int index, Geometry geometry) {
        geometry.bindRecords(commands, index, run);
        for (int slot = 0; slot < Run.SLOTS; slot++) {
            boolean used = slot < run.slotsUsed();
            constants[SLOT_NUMBERS + slot] = used ? run.texture(slot) : -1;
            commands.bindTexture(1 + slot, used ? texture(run.texture(slot)) : textures.placeholder());
        }
        constants[HARD_CLIPS] = run.lastStencilled();
        constants[HARD_CLIPS + 1] = run.lastKept();
        commands.setConstants(constants);
        surfaces.setScissor(commands, run.scissor());
        if (!run.stencil().equals(Stencil.NONE)) {
            StencilStates.set(commands, run.stencil());
        }
        commands.drawIndexed(0, run.size() * QuadIndices.PER_QUAD);
        counters.countDraw(run);
    }

    private GpuTexture texture(int number) {
        if (regions.textureUse().isSurface(number)) {
            return surfaces.texture(number);
        }
        GpuTexture image = textures.texture(number);
        return image == surfaces.texture(Pass.ROOT) ? requireNonNull(oldTarget) : image;
    }
}
