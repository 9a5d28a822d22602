package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.shader.CompositorLayout;
import dev.sheaf.gpu.shader.QuadShaders;
import dev.sheaf.gpu.texture.GrowingBuffer;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.DataTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws runs with compute shaders, which place and shade records by the same functions as the rasteriser's.
 *
 * <p>One dispatch places the records, and gives each column and each row of tiles a bit for each of them. In the next, a tile
 * finds its records as the bits that its column and its row both have. They come in order, and there is no bin to overflow.
 * Each pixel is then blended in a register, and written once.
 *
 * <p>A tile takes its records one after another, so a pile of small ones is its worst case: 200,000 on one spot took 103 ms on
 * an H200, and 1.3 ms to rasterise. Only the GPU knows where the records of lists lie. So the first dispatch counts them, and if
 * a tile has too many it leaves them all to an indirect draw, which otherwise draws nothing.
 */
final class Compositor {
    /** A longer run is drawn in parts, which bounds what it needs of the scratch buffer at 64 MiB. */
    private static final int MAX_RECORDS = 1 << 18;

    // The constants that follow those of every shader; see compositor.glsl.
    private static final int AREA = RunInputs.WORDS;
    private static final int RECORDS = AREA + 2;
    private static final int MASKS_PER_LINE = AREA + 3;
    private static final int KEEPS = AREA + 4;
    private static final int BACKGROUND = AREA + 5;
    private static final int PILE_LIMIT = AREA + 6;

    private static final int SCRATCH_SLOT = 4;
    private static final int PILES_SLOT = 5;

    /** The storage buffers that its pipelines have. */
    static final int BUFFERS = PILES_SLOT + 1;

    private record Steps(int variant, Pipeline bin, Pipeline composite) {}

    /** An indirect command and the counts of the tiles, and what they are set to before each use. */
    private record Piles(GpuBuffer counts, GpuBuffer blank) {}

    private final Device device;
    private final Surfaces surfaces;
    private final RunInputs inputs;
    private final Rasteriser rasteriser;
    private final List<Steps> compiled = new ArrayList<>();
    private final GrowingBuffer scratch;
    private final int[] constants = new int[4 * QuadShaders.COMPOSITOR_CONSTANT_ROWS];
    private final Box area = new Box();
    private long expectedBytes;
    private @Nullable GpuBuffer scratchBuffer;
    private @Nullable Piles piles;

    Compositor(Device device, Surfaces surfaces, RunInputs inputs, Rasteriser rasteriser) {
        this.device = device;
        this.surfaces = surfaces;
        this.inputs = inputs;
        this.rasteriser = rasteriser;
        scratch = new GrowingBuffer(device, Memory.DEVICE, BufferUse.STORAGE);
    }

    /** Tells whether a run is long enough to have a pile, and so needs its rasteriser's pipeline too. */
    static boolean mayPile(Run run, int records) {
        return records > pileLimit(records) && !run.blendsInPlace();
    }

    /** Notes a run that it is to draw in this frame. */
    void expect(Run run, int variant) {
        steps(variant);
        surfaces.readArea(run, area);
        expectedBytes = Math.max(expectedBytes, area.isEmpty() ? 0 : scratchBytes(Math.min(run.size(), MAX_RECORDS)));
    }

    /** Takes the memory for the runs that it expects. */
    void prepare() {
        if (expectedBytes == 0) {
            scratch.skip();
            scratchBuffer = null;
            return;
        }
        scratchBuffer = scratch.take(expectedBytes);
        piles = piles == null ? createPiles() : piles;
        expectedBytes = 0;
    }

    /** Draws a run. The pipeline is the rasteriser's, if the run {@link #mayPile}. */
    void draw(Commands commands, Run run, int index, int variant, @Nullable Pipeline pipeline, Geometry geometry) {
        surfaces.readArea(run, area);
        if (area.isEmpty()) {
            surfaces.settle(commands, run.surface());
            return;
        }
        constants[AREA] = (int) area.left | (int) area.right << 16;
        constants[AREA + 1] = (int) area.top | (int) area.bottom << 16;
        constants[BACKGROUND] = surfaces.background(run.surface());
        Piles counted = requireNonNull(piles);
        for (int first = 0; first < run.size(); first += MAX_RECORDS) {
            int count = Math.min(MAX_RECORDS, run.size() - first);
            constants[RECORDS] = count;
            constants[MASKS_PER_LINE] = masksPerLine(count);
            constants[KEEPS] = surfaces.beginOverwriting(commands, run) ? 1 : 0;
            constants[PILE_LIMIT] = mayPile(run, count) ? pileLimit(count) : 0;
            if (mayPile(run, count)) {
                commands.copy(counted.blank, 0, counted.counts, 0, counted.counts.size());
            }
            bind(commands, steps(variant).bin, run, count, geometry);
            geometry.bindRecords(commands, index, run, first, count);
            commands.dispatch(masksPerLine(count), 1, 1);
            bind(commands, steps(variant).composite, run, count, geometry);
            geometry.bindRecords(commands, index, run, first, count);
            commands.dispatch(tiles(area.width()), tiles(area.height()), 1);
            if (mayPile(run, count)) {
                rasteriser.bind(commands, run, requireNonNull(pipeline), geometry);
                geometry.bindRecords(commands, index, run, first, count);
                rasteriser.drawIndirect(commands, run, counted.counts);
            }
        }
    }

    /** Binds a step's pipeline, and all but the records. */
    private void bind(Commands commands, Pipeline step, Run run, int records, Geometry geometry) {
        GpuBuffer counts = requireNonNull(piles).counts;
        commands.bindPipeline(step);
        inputs.bindShared(commands, geometry, null);
        inputs.bindRun(commands, run, constants);
        commands.bindStorage(SCRATCH_SLOT, requireNonNull(scratchBuffer), 0, scratchBytes(records));
        commands.bindStorage(PILES_SLOT, counts, 0, counts.size());
        commands.bindImage(surfaces.texture(run.surface()));
    }

    private Steps steps(int variant) {
        for (int i = 0; i < compiled.size(); i++) {
            if (compiled.get(i).variant == variant) {
                return compiled.get(i);
            }
        }
        Bindings bindings = new Bindings(BUFFERS, QuadShaders.BACKDROP_TEXTURE, true);
        Steps steps = new Steps(
                variant,
                device.createComputePipeline(QuadShaders.BIN, bindings, QuadShaders.constants(variant)),
                device.createComputePipeline(QuadShaders.COMPOSITE, bindings, QuadShaders.constants(variant)));
        compiled.add(steps);
        return steps;
    }

    private Piles createPiles() {
        int[] words = new int[Commands.INDIRECT_BYTES / Integer.BYTES + CompositorLayout.PILES];
        // One instance, of no indices.
        words[1] = 1;
        GpuBuffer blank = device.createBuffer((long) words.length * Integer.BYTES, Memory.UPLOAD);
        blank.map().put(0, words);
        blank.unmap();
        return new Piles(
                device.createBuffer(blank.size(), Memory.DEVICE, BufferUse.STORAGE, BufferUse.INDIRECT), blank);
    }

    private long scratchBytes(int records) {
        long lines = (long) tiles(area.width()) + tiles(area.height());
        return ((long) records * CompositorLayout.PLACED_ROWS + lines * masksPerLine(records)) * DataTable.ROW_BYTES;
    }

    /** A tile takes about 200 ns for each record of a pile. The rasteriser takes 6.5 for any record, and 150,000 to clear. */
    private static int pileLimit(int records) {
        return records / 32 + 750;
    }

    private static int masksPerLine(int records) {
        return (records + CompositorLayout.MASK_BITS - 1) / CompositorLayout.MASK_BITS;
    }

    private static int tiles(double pixels) {
        return ((int) pixels + CompositorLayout.TILE - 1) / CompositorLayout.TILE;
    }
}
