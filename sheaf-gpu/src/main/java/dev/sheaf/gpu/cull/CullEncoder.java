package dev.sheaf.gpu.cull;

import static dev.sheaf.gpu.cull.CullPass.DIGIT_BITS;
import static dev.sheaf.gpu.cull.CullPass.LANES;
import static dev.sheaf.gpu.cull.CullPass.TILE;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.device.Pipeline;
import java.util.EnumMap;
import java.util.Map;

/** Records the {@linkplain CullPass passes} of culls whose buffers have been checked. */
final class CullEncoder implements AutoCloseable {
    static final int ENTRY_BYTES = 8;

    /** The first of the frame's scratch buffers that the passes leave alone. */
    static final int SPARE_SCRATCH = 3;

    // The shader's constants, after the planes.
    private static final int FIRST_GROUP = CullFrustum.WORDS;
    private static final int BOXES = FIRST_GROUP + 1;
    private static final int BATCHES = FIRST_GROUP + 2;
    private static final int FLAGS = FIRST_GROUP + 3;
    private static final int TILES = FIRST_GROUP + 4;
    private static final int DIGIT_SHIFT = FIRST_GROUP + 5;
    private static final int DIGITS = FIRST_GROUP + 6;
    private static final int LIST_SIZE = FIRST_GROUP + 7;

    private final DeviceFrame frame;
    private final Limits limits;
    private final Map<CullPass, Pipeline> pipelines = new EnumMap<>(CullPass.class);
    private final int[] constants = new int[Commands.MAX_CONSTANTS];

    CullEncoder(DeviceFrame frame) {
        this.frame = frame;
        this.limits = frame.device().limits();
    }

    /** Records a cull of a submission's boxes, into its list and commands, with at least one batch. */
    void encode(CullSubmission cull, GpuBuffer table, int batches, GpuBuffer counters, int flags) {
        int tiles = divideUp(cull.boxCount(), TILE);
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(batches - 1);
        int rounds = Math.max(1, divideUp(bits, DIGIT_BITS));
        int digitBits = divideUp(bits, rounds);
        long listBytes = Math.min(cull.visible().size(), limits.maxStorageRange()) & -Integer.BYTES;
        cull.frustum().write(constants);
        constants[BOXES] = cull.boxCount();
        constants[BATCHES] = batches;
        constants[FLAGS] = flags | (limits.firstInstance() ? CullPass.HAS_FIRST_INSTANCE : 0);
        constants[TILES] = tiles;
        constants[DIGIT_SHIFT] = 0;
        constants[DIGITS] = 1 << digitBits;
        constants[LIST_SIZE] = (int) Math.min(Integer.MAX_VALUE, listBytes / Integer.BYTES);

        GpuBuffer tallies = frame.scratch(0, tallyBytes());
        GpuBuffer entries = frame.scratch(1, entryBytes());
        if (tiles > 0) {
            test(cull.boxes(), tallies, entries);
            GpuBuffer spare = frame.scratch(2, entryBytes());
            for (int round = 0; round < rounds; round++) {
                constants[DIGIT_SHIFT] = round * digitBits;
                sortByDigit(round > 0, tallies, entries, spare);
                GpuBuffer sorted = spare;
                spare = entries;
                entries = sorted;
            }
        }

        long counterBytes = (long) batches * Integer.BYTES;
        long tableBytes = (long) batches * BatchTable.BYTES;
        bind(CullPass.LOCATE, tallies, entries).bindStorage(2, counters, 0, counterBytes);
        dispatch(divideUp(batches, LANES));
        if (tiles > 0 && listBytes > 0) {
            bind(CullPass.PLACE, tallies, entries).bindStorage(2, cull.visible(), 0, listBytes);
            frame.commands().bindStorage(3, table, 0, tableBytes);
            dispatch(tiles);
        }
        Commands commands = bind(CullPass.COMMAND);
        commands.bindStorage(0, cull.commands(), 0, (long) batches * Commands.INDIRECT_BYTES);
        commands.bindStorage(1, counters, 0, counterBytes);
        commands.bindStorage(2, table, 0, tableBytes);
        dispatch(divideUp(batches, LANES));
    }

    @Override
    public void close() {
        pipelines.values().forEach(Pipeline::close);
        pipelines.clear();
    }

    /** The boxes may be more than one binding can show, so each dispatch binds its own. */
    private void test(GpuBuffer boxes, GpuBuffer tallies, GpuBuffer entries) {
        long tileBytes = (long) TILE * BoxWriter.BYTES;
        long bytes = (long) constants[BOXES] * BoxWriter.BYTES;
        int step = (int) Math.min(limits.maxGroups(), limits.maxStorageRange() / tileBytes);
        Commands commands = bind(CullPass.TEST, tallies, entries);
        for (int first = 0, count; first < constants[TILES]; first += count) {
            count = Math.min(step, constants[TILES] - first);
            commands.bindStorage(2, boxes, first * tileBytes, Math.min(count * tileBytes, bytes - first * tileBytes));
            dispatch(first, count);
        }
    }

    private void sortByDigit(boolean uncounted, GpuBuffer tallies, GpuBuffer entries, GpuBuffer sorted) {
        if (uncounted) {
            bind(CullPass.COUNT, tallies, entries);
            dispatch(constants[TILES]);
        }
        bind(CullPass.SCAN).bindStorage(0, tallies, 0, tallyBytes());
        dispatch(constants[DIGITS]);
        bind(CullPass.SCATTER, tallies, entries).bindStorage(2, sorted, 0, entryBytes());
        dispatch(constants[TILES]);
    }

    private Commands bind(CullPass pass, GpuBuffer tallies, GpuBuffer entries) {
        Commands commands = bind(pass);
        commands.bindStorage(0, tallies, 0, tallyBytes());
        commands.bindStorage(1, entries, 0, entryBytes());
        return commands;
    }

    private Commands bind(CullPass pass) {
        Pipeline pipeline = pipelines.get(pass);
        if (pipeline == null) {
            pipeline = frame.device().createComputePipeline(pass.shader(), pass.bindings());
            pipelines.put(pass, pipeline);
        }
        frame.commands().bindPipeline(pipeline);
        return frame.commands();
    }

    private void dispatch(int groups) {
        for (int first = 0, count; first < groups; first += count) {
            count = Math.min(limits.maxGroups(), groups - first);
            dispatch(first, count);
        }
    }

    private void dispatch(int firstGroup, int groups) {
        constants[FIRST_GROUP] = firstGroup;
        frame.commands().setConstants(constants);
        frame.commands().dispatch(groups, 1, 1);
    }

    private long tallyBytes() {
        return (1L + LANES + constants[BATCHES] + constants[TILES] * (1L + constants[DIGITS])) * Integer.BYTES;
    }

    /** No binding may be empty. */
    private long entryBytes() {
        return (long) Math.max(1, constants[BOXES]) * ENTRY_BYTES;
    }

    private static int divideUp(int dividend, int divisor) {
        return -Math.floorDiv(-dividend, divisor);
    }
}
