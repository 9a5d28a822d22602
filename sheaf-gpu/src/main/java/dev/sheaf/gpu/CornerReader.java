package dev.sheaf.gpu;

import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.inspect.PlacedQuad;
import dev.sheaf.gpu.shader.CornerShader;
import dev.sheaf.gpu.shader.QuadShaders;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Words;
import java.util.function.Supplier;

/**
 * Gives the quads of a submission one by one, in the order in which they were drawn. The GPU places them from the very
 * buffers that it drew from, so the entries of lists and the pieces that occlusion left are as they really were.
 */
final class CornerReader implements Supplier<PlacedQuad> {
    /** The records that are read back at once, in 16 MiB. */
    private static final int CHUNK = 1 << 18;

    private static final int RESULTS_SLOT = 2;

    private final Device device;
    private final Pipeline pipeline;
    private final FrameWatcher.Submission submission;
    private final int[] runs;
    private final PlacedQuad quad = new PlacedQuad();

    // The next record to place: which of the runs has it, and where.
    private int nextRun;
    private int nextRecord;

    private int[] words = {};
    private int at;

    CornerReader(Device device, Pipeline pipeline, FrameWatcher.Submission submission) {
        this.device = device;
        this.pipeline = pipeline;
        this.submission = submission;
        this.runs = submission.planner().schedule().runs().toArray();
    }

    static Pipeline compile(Device device) {
        return device.createComputePipeline(CornerShader.SHADER, CornerShader.BINDINGS, CornerShader.VARIANT);
    }

    /** Returns the next quad, in an object that it reuses. */
    @Override
    public PlacedQuad get() {
        if (at == words.length) {
            words = readChunk();
            at = 0;
        }
        quad.read(words, at);
        at += PlacedQuad.WORDS;
        return quad;
    }

    private int[] readChunk() {
        int records = 0;
        int end = nextRun;
        for (int first = nextRecord; end < runs.length && records + part(end, first) <= CHUNK; first = 0) {
            records += part(end++, first);
        }
        try (GpuBuffer results = device.createBuffer(
                (long) records * PlacedQuad.WORDS * Integer.BYTES, Memory.DEVICE, BufferUse.STORAGE)) {
            Commands commands = device.begin();
            commands.bindPipeline(pipeline);
            submission.geometry().bindTableBuffers(commands);
            commands.bindStorage(RESULTS_SLOT, results, 0, results.size());
            for (int placed = 0; placed < records; ) {
                placed += placePart(commands, placed);
            }
            device.submit();
            return Download.words(device, results);
        }
    }

    /** Places the next part of a run, and returns its size. */
    private int placePart(Commands commands, int firstResult) {
        Run run = run(nextRun);
        Box view = submission.surfaces().pixels(run.surface());
        int count = part(nextRun, nextRecord);
        int[] constants = new int[4 * QuadShaders.COMPOSITOR_CONSTANT_ROWS];
        constants[0] = Words.bits(view.left);
        constants[1] = Words.bits(view.top);
        constants[2] = Words.bits(view.width());
        constants[3] = Words.bits(view.height());
        constants[4] = count;
        constants[5] = firstResult;
        constants[6] = run.features() & Features.CLIP_STENCIL;
        constants[RunInputs.PLOT_ROW] = run.plotRow() == Run.NO_PLOTS ? Run.NO_PLOTS : run.plotRow() + nextRecord;
        commands.setConstants(constants);
        submission.geometry().bindRecordBuffer(commands, runs[nextRun], run, nextRecord, count);
        commands.dispatch((4 * count + CornerShader.GROUP - 1) / CornerShader.GROUP, 1, 1);
        nextRecord += count;
        if (nextRecord == run.size()) {
            nextRun++;
            nextRecord = 0;
        }
        return count;
    }

    /** A run is cut only at multiples of a chunk, since storage has to start on a boundary. */
    private int part(int index, int first) {
        return Math.min(CHUNK, run(index).size() - first);
    }

    private Run run(int index) {
        return submission.planner().runs().run(runs[index]);
    }
}
