package dev.sheaf.gpu;

import static dev.sheaf.gpu.UploadWriter.bytes;
import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.texture.GrowingBuffer;
import dev.sheaf.internal.plan.Additions;
import dev.sheaf.internal.plan.Merger;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Holes;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import org.jspecify.annotations.Nullable;

/**
 * One frame's records and side tables, and where each of them lies. Vertex shaders read the upload buffer itself: for 200,000
 * sprites on an H100, copying it to device memory first made the frame 0.13 ms longer. The tables that fragment shaders loop
 * over are copied, which halved the time for 2,000 paths.
 */
final class Geometry {
    private static final int STATES = 0;
    private static final int REGIONS = 1;
    private static final int DATA = 2;
    private static final int TABLES = 3;

    private final RunAssembler assembler;
    private final DataAssembler dataAssembler;
    private final UploadWriter out = new UploadWriter();
    private final GrowingBuffer staging;
    private final GrowingBuffer local;
    private @Nullable GpuBuffer buffer;

    /** The buffer with the regions and the data; and with the states and the assembled runs, if there are any such. */
    private @Nullable GpuBuffer shaded;

    private boolean assembles;

    // Whether the shaders fetch both buffers from a texture, and the row there of the second. The first starts at zero.
    private final TableTexture texture;
    private boolean fetched;
    private int shadedRow;

    /** The first row of the records that were bound last, in that texture. */
    private int recordsRow;

    private final long[] tableOffsets = new long[TABLES];
    private final long[] tableBytes = new long[TABLES];
    private long[] runOffsets = new long[1];

    Geometry(Device device, RetainedHeap heap) {
        this.assembler = new RunAssembler(
                heap, new AssemblyJobs(heap::shader), device.limits().maxStorageRange());
        this.dataAssembler = new DataAssembler(heap, new AssemblyJobs(heap::shader));
        texture = new TableTexture(device);
        staging = new GrowingBuffer(device, Memory.UPLOAD, BufferUse.STORAGE);
        local = new GrowingBuffer(device, Memory.DEVICE, BufferUse.STORAGE);
    }

    /** Writes the planned records and the tables, and returns their size in bytes. */
    long upload(Commands commands, Recording recording, Words regions, Planner planner) {
        Merger plan = planner.runs();
        Additions added = planner.additions();
        if (plan.runCount() == 0) {
            staging.skip();
            local.skip();
            return 0;
        }
        Words states = recording.states().rows();
        Words data = recording.data().rows();
        assembles = planner.parts().placed() > 0;
        long bytes = (long) (plan.order().records() - planner.parts().placed()) * Quad.BYTES + bytes(regions);
        bytes += bytes(states) + bytes(added.states()) + bytes(data) + bytes(added.data());
        Holes holes = recording.data().holes();
        boolean holed = dataAssembler.suits(holes, bytes(data) + bytes(added.data()));
        buffer = staging.take(bytes
                + (assembles ? RunAssembler.mostBytes(recording, planner) : 0)
                + (holed ? DataAssembler.mostBytes(holes) : 0)
                + (long) (plan.runCount() + TABLES + 1) * Limits.STORAGE_ALIGNMENT);
        out.start(buffer);
        writeTable(REGIONS, regions);
        // Regions may be none, and still need their room.
        out.skipTo(tableBytes[REGIONS]);
        tableOffsets[DATA] = out.align();
        out.write(recording.data(), !holed);
        extendTable(DATA, added.data());
        long shadedBytes = out.end();
        bytes += holed ? dataAssembler.finish(out, holes, tableOffsets[DATA]) - holes.bytes() : 0;
        writeTable(STATES, states);
        extendTable(STATES, added.states());
        long statesBytes = tableBytes[STATES];
        writeRuns(recording, planner);
        bytes += assembles ? writeAssembly(recording, planner) : 0;
        buffer.unmap();

        long localBytes = assembles ? tableOffsets[STATES] + assembler.bytes() : shadedBytes;
        fetched = texture.start(recording, out.end(), assembles || holed ? localBytes : 0);
        if (fetched) {
            shadedRow = texture.add(commands, buffer, out.end());
        }
        if (!assembles && !holed && (fetched || !anyRich(plan))) {
            shaded = buffer;
            local.skip();
            return bytes;
        }
        shaded = local.take(localBytes);
        commands.copy(buffer, 0, shaded, 0, holed ? tableBytes[REGIONS] : shadedBytes);
        if (holed) {
            dataAssembler.run(commands, buffer, shaded);
        }
        if (assembles) {
            commands.copy(buffer, tableOffsets[STATES], shaded, tableOffsets[STATES], statesBytes);
            assembler.run(commands, buffer, shaded, tableOffsets[STATES]);
        }
        if (fetched) {
            shadedRow = texture.add(commands, shaded, localBytes);
        }
        return bytes;
    }

    /** Tells whether the frame's shaders have to fetch its tables from a {@link TableTexture}. */
    boolean isFetched() {
        return fetched;
    }

    /** Writes the first rows in that texture of the bound records and of each table. */
    void readStarts(int[] words, int at) {
        words[at] = recordsRow;
        for (int table = 0; table < TABLES; table++) {
            words[at + 1 + table] = rowOf(table != STATES || assembles, tableOffsets[table]);
        }
    }

    void bindTables(Commands commands) {
        if (fetched) {
            texture.bind(commands);
        } else {
            bindTableBuffers(commands);
        }
    }

    /** Binds the tables as buffers, which they also are where they are fetched. */
    void bindTableBuffers(Commands commands) {
        for (int table = 0; table < TABLES; table++) {
            GpuBuffer holder = requireNonNull(table == STATES && !assembles ? buffer : shaded);
            commands.bindStorage(1 + table, holder, tableOffsets[table], tableBytes[table]);
        }
    }

    /** Binds some of a run's records, of which the first lies on a boundary that storage can start on. */
    void bindRecords(Commands commands, int index, Run run, int first, int count) {
        if (fetched) {
            recordsRow = rowOf(run.hasLists(), offsetOf(index, first));
        } else {
            bindRecordBuffer(commands, index, run, first, count);
        }
    }

    /** Does that as a buffer. */
    void bindRecordBuffer(Commands commands, int index, Run run, int first, int count) {
        GpuBuffer holder = requireNonNull(run.hasLists() ? shaded : buffer);
        commands.bindStorage(0, holder, offsetOf(index, first), (long) count * Quad.BYTES);
    }

    private long offsetOf(int run, int record) {
        return runOffsets[run] + (long) record * Quad.BYTES;
    }

    private int rowOf(boolean inShaded, long offset) {
        return (inShaded ? shadedRow : 0) + (int) (offset / DataTable.ROW_BYTES);
    }

    private void writeTable(int table, Words rows) {
        tableOffsets[table] = out.align();
        extendTable(table, rows);
    }

    private void extendTable(int table, Words rows) {
        out.write(rows);
        // An empty range cannot be bound.
        tableBytes[table] = Math.max(out.end() - tableOffsets[table], Quad.BYTES);
    }

    /** Writes the runs that have no lists. Each starts on a boundary, so every draw call numbers its records from zero. */
    private void writeRuns(Recording recording, Planner planner) {
        Merger plan = planner.runs();
        if (runOffsets.length < plan.runCount()) {
            runOffsets = new long[2 * plan.runCount()];
        }
        for (int index = 0; index < plan.runCount(); index++) {
            Run run = plan.run(index);
            if (!run.hasLists()) {
                runOffsets[index] = out.align();
                for (int range = run.firstRange(); range < run.endRange(); range++) {
                    out.writeRange(recording, planner, range);
                }
            }
        }
    }

    /** Writes what the other runs are assembled from, and returns the bytes of that beyond their records. */
    private long writeAssembly(Recording recording, Planner planner) {
        Merger plan = planner.runs();
        tableBytes[STATES] = assembler.start(out, recording, planner.parts(), tableBytes[STATES]);
        for (int index = 0; index < plan.runCount(); index++) {
            if (plan.run(index).hasLists()) {
                runOffsets[index] = tableOffsets[STATES] + assembler.add(out, recording, planner, plan.run(index));
            }
        }
        return assembler.finish(out, recording);
    }

    private static boolean anyRich(Merger plan) {
        for (int index = 0; index < plan.runCount(); index++) {
            if ((plan.run(index).features() & ~Features.CLIP_BOXES) != Features.NONE) {
                return true;
            }
        }
        return false;
    }
}
