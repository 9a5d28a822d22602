package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Stencil;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.shader.QuadShaders;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.Box;
import org.jspecify.annotations.Nullable;

/** Draws runs as indexed quads. */
final class Rasteriser {
    private final Surfaces surfaces;
    private final RunInputs inputs;
    private final QuadIndices indices;

    /** Only the shaders that fetch their tables declare the last row. Both APIs ignore it for the others. */
    private final int[] constants = new int[4 * QuadShaders.FETCHING_CONSTANT_ROWS];

    private final Box copied = new Box();
    private @Nullable GpuBuffer indexBuffer;

    Rasteriser(Device device, Surfaces surfaces, RunInputs inputs) {
        this.surfaces = surfaces;
        this.inputs = inputs;
        this.indices = new QuadIndices(device);
    }

    /** Prepares for runs of up to this many records, before any pass. */
    void prepare(Commands commands, int longest) {
        indexBuffer = indices.take(commands, longest);
    }

    /** Starts drawing on a run's surface with a pipeline. */
    void bind(Commands commands, Run run, Pipeline pipeline, Geometry geometry) {
        GpuTexture backdrop = run.blendsInShader() ? copyBackdrop(commands, run) : null;
        surfaces.enter(commands, run.surface());
        if (backdrop != null) {
            // Nothing takes a texture from the pool before this run is drawn.
            surfaces.giveBack(backdrop);
        }
        commands.bindPipeline(pipeline);
        commands.bindIndices(requireNonNull(indexBuffer));
        inputs.bindShared(commands, geometry, backdrop);
    }

    /** Draws a run whose records are bound. */
    void draw(Commands commands, Run run, Geometry geometry) {
        if (geometry.isFetched()) {
            geometry.readStarts(constants, RunInputs.WORDS);
        }
        setState(commands, run);
        commands.drawIndexed(0, run.size() * QuadIndices.PER_QUAD);
    }

    /** Draws as many of the records that are bound as the command at the start of a buffer says. */
    void drawIndirect(Commands commands, Run run, GpuBuffer command) {
        setState(commands, run);
        commands.drawIndexedIndirect(command, 0, 1);
    }

    private void setState(Commands commands, Run run) {
        inputs.bindRun(commands, run, constants);
        surfaces.setScissor(commands, run.scissor());
        if (!run.stencil().equals(Stencil.NONE)) {
            StencilStates.set(commands, run.stencil());
        }
    }

    private GpuTexture copyBackdrop(Commands commands, Run run) {
        Box pixels = surfaces.pixels(run.surface());
        if (run.bounds().isEmpty()) {
            copied.set(pixels.left, pixels.top, pixels.left + 1, pixels.top + 1);
        } else {
            copied.set(run.bounds());
            copied.roundOut();
        }
        inputs.describeBackdrop(run, copied, constants);
        return surfaces.copy(commands, run.surface(), copied);
    }
}
