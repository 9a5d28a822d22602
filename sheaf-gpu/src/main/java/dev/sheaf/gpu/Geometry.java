package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.shader.QuadShaders;
import dev.sheaf.gpu.texture.GrowingBuffer;
import dev.sheaf.internal.plan.Additions;
import dev.sheaf.internal.plan.ListParts;
import dev.sheaf.internal.plan.Merger;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.plan.Ranges;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.StateTable;
import dev.sheaf.internal.recording.Words;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One frame's records and side tables, and where each of them lies. Vertex shaders read the upload buffer itself: for
 * 200,000 sprites on an H100, copying it to device memory first made the frame 0.13 ms longer. The tables that fragment
 * shaders loop over are copied, which halved the time for 2,000 paths.
 *
 * <p>A run that draws lists is assembled in device memory, after the states, from their entries and its other records. The
 * shaders that draw then see no difference.
 */
final class Geometry {
    private static final int STATES = 0;
    private static final int REGIONS = 1;
    private static final int DATA = 2;
    private static final int TABLES = 3;

    private final ListHeap heap;
    private final ListJobs jobs;
    private final GrowingBuffer staging;
    private final GrowingBuffer local;
    private @Nullable GpuBuffer buffer;

    /** The buffer with the regions and the data; and with the states and the assembled runs, if there are any such. */
    private @Nullable GpuBuffer shaded;

    private boolean assembles;

    private final long[] tableOffsets = new long[TABLES];
    private final long[] tableBytes = new long[TABLES];
    private long[] runOffsets = new long[1];

    // Where writing has got to: in the upload buffer, among the states of entries, and among the assembled runs.
    private long end;
    private int nextState;
    private long assembledEnd;

    Geometry(Device device, ListHeap heap, ListJobs jobs) {
        this.heap = heap;
        this.jobs = jobs;
        staging = new GrowingBuffer(device, Memory.UPLOAD);
        local = new GrowingBuffer(device, Memory.DEVICE);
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
        Words listRegions = recording.lists().regions();
        assembles = planner.parts().placed() > 0;
        long bytes = (long) (plan.order().records() - planner.parts().placed()) * Quad.BYTES
                + bytes(regions)
                + bytes(listRegions);
        bytes += bytes(states) + bytes(added.states()) + bytes(data) + bytes(added.data());
        long mostJobs =
                assembles ? (long) plan.order().count() + 2L * planner.parts().placed() : 0;
        GpuBuffer upload = staging.take(bytes
                + mostJobs * QuadShaders.JOB_ROWS * ListJobs.ROW_BYTES
                + (long) (plan.runCount() + TABLES + 3) * Limits.STORAGE_ALIGNMENT);
        IntBuffer mapped = upload.map();
        end = 0;
        writeTable(mapped, REGIONS, regions);
        writeTable(mapped, DATA, data);
        extendTable(mapped, DATA, added.data());
        long shadedBytes = end;
        writeTable(mapped, STATES, states);
        extendTable(mapped, STATES, added.states());
        if (runOffsets.length < plan.runCount()) {
            runOffsets = new long[2 * plan.runCount()];
        }
        buffer = upload;
        if (assembles) {
            assemble(commands, mapped, recording, planner);
            return bytes + bytes(jobs.rows());
        }
        writeRuns(mapped, recording, planner);
        upload.unmap();
        if (anyRich(plan)) {
            shaded = local.take(shadedBytes);
            commands.copy(upload, 0, shaded, 0, shadedBytes);
        } else {
            shaded = upload;
            local.skip();
        }
        return bytes;
    }

    void bindTables(Commands commands) {
        for (int table = 0; table < TABLES; table++) {
            GpuBuffer holder = requireNonNull(table == STATES && !assembles ? buffer : shaded);
            commands.bindStorage(1 + table, holder, tableOffsets[table], tableBytes[table]);
        }
    }

    void bindRecords(Commands commands, int index, Run run) {
        GpuBuffer holder = requireNonNull(run.hasLists() ? shaded : buffer);
        commands.bindStorage(0, holder, runOffsets[index], (long) run.size() * Quad.BYTES);
    }

    private void assemble(Commands commands, IntBuffer mapped, Recording recording, Planner planner) {
        long tablesEnd = end;
        writeRuns(mapped, recording, planner);
        nextState = (int) (tableBytes[STATES] / StateTable.BYTES);
        tableBytes[STATES] += ownStates(planner) * StateTable.BYTES;
        assembledEnd = tableOffsets[STATES] + tableBytes[STATES];
        jobs.clear();

        long sources = align();
        write(
                mapped,
                recording.lists().regions(),
                0,
                recording.lists().regions().length());
        align();
        for (int index = 0; index < planner.runs().runCount(); index++) {
            if (planner.runs().run(index).hasLists()) {
                assembledEnd = aligned(assembledEnd);
                runOffsets[index] = assembledEnd;
                addJobs(mapped, recording, planner, planner.runs().run(index), sources);
            }
        }
        int jobsRow = rows(end - sources);
        write(mapped, jobs.rows(), 0, jobs.rows().length());
        GpuBuffer upload = requireNonNull(buffer);
        upload.unmap();

        long assembled = assembledEnd - tableOffsets[STATES];
        if (Math.max(assembled, end - sources) >= Words.MAX_BINDING_BYTES) {
            throw new GpuException(
                    "The draw calls with lists need %d MiB for their primitives and transforms, and the limit is %d; draw the picture as several"
                            .formatted(assembled >> 20, Words.MAX_BINDING_BYTES >> 20));
        }
        shaded = local.take(assembledEnd);
        commands.copy(upload, 0, shaded, 0, tablesEnd);
        jobs.bind(commands);
        commands.bindStorage(0, upload, sources, end - sources);
        commands.bindStorage(1, heap.buffer(), 0, heap.buffer().size());
        commands.bindStorage(2, shaded, tableOffsets[STATES], assembled);
        jobs.dispatch(commands, jobsRow);
    }

    /** Counts the entries that may have a transform of their own. */
    private long ownStates(Planner planner) {
        ListParts parts = planner.parts();
        long count = 0;
        for (int part = 0; part < parts.count(); part++) {
            count += hasStates(parts.draw(part)) ? parts.to(part) - parts.from(part) : 0;
        }
        return count;
    }

    private boolean hasStates(int draw) {
        return heap.rowsEach(draw) * DataTable.WORDS > Quad.WORDS;
    }

    private void addJobs(IntBuffer mapped, Recording recording, Planner planner, Run run, long sources) {
        Ranges order = planner.runs().order();
        for (int range = run.firstRange(); range < run.endRange(); range++) {
            int start = order.start(range);
            if (start < ListParts.FIRST) {
                int count = order.end(range) - start;
                jobs.addCopy(rows(end - sources), nextAssembled(count), count);
                writeRange(mapped, recording, planner, range);
            }
            for (int part = start - ListParts.FIRST; part >= 0 && part < order.end(range) - ListParts.FIRST; part++) {
                ListParts parts = planner.parts();
                int draw = parts.draw(part);
                int count = parts.to(part) - parts.from(part);
                jobs.addList(
                        recording,
                        draw,
                        heap.row(draw, parts.from(part)),
                        heap.rowsEach(draw),
                        nextAssembled(count),
                        count,
                        nextState);
                nextState += hasStates(draw) ? count : 0;
            }
        }
    }

    /** Takes room for assembled records, and returns its row. */
    private int nextAssembled(int records) {
        int row = rows(assembledEnd - tableOffsets[STATES]);
        assembledEnd += (long) records * Quad.BYTES;
        return row;
    }

    private void writeTable(IntBuffer mapped, int table, Words rows) {
        tableOffsets[table] = align();
        extendTable(mapped, table, rows);
    }

    private void extendTable(IntBuffer mapped, int table, Words rows) {
        write(mapped, rows, 0, rows.length());
        // An empty range cannot be bound.
        tableBytes[table] = Math.max(end - tableOffsets[table], Quad.BYTES);
    }

    /** Writes the runs that have no lists. Each starts on a boundary, so every draw call numbers its records from zero. */
    private void writeRuns(IntBuffer mapped, Recording recording, Planner planner) {
        for (int index = 0; index < planner.runs().runCount(); index++) {
            Run run = planner.runs().run(index);
            if (!run.hasLists()) {
                runOffsets[index] = align();
                for (int range = run.firstRange(); range < run.endRange(); range++) {
                    writeRange(mapped, recording, planner, range);
                }
            }
        }
    }

    private void writeRange(IntBuffer mapped, Recording recording, Planner planner, int range) {
        Ranges order = planner.runs().order();
        int start = order.start(range);
        int words = (order.end(range) - start) * Quad.WORDS;
        if (start < Additions.FIRST) {
            write(mapped, recording.quads(), start * Quad.WORDS, words);
        } else {
            write(mapped, planner.additions().quads(), (start - Additions.FIRST) * Quad.WORDS, words);
        }
    }

    private static boolean anyRich(Merger plan) {
        for (int index = 0; index < plan.runCount(); index++) {
            if ((plan.run(index).features() & ~Features.CLIP_BOXES) != Features.NONE) {
                return true;
            }
        }
        return false;
    }

    private void write(IntBuffer mapped, Words source, int first, int words) {
        mapped.put((int) (end / Integer.BYTES), source.array(), first, words);
        end += (long) words * Integer.BYTES;
    }

    private long align() {
        end = aligned(end);
        return end;
    }

    private static long aligned(long offset) {
        return (offset + Limits.STORAGE_ALIGNMENT - 1) & -Limits.STORAGE_ALIGNMENT;
    }

    private static int rows(long bytes) {
        return (int) (bytes / ListJobs.ROW_BYTES);
    }

    private static long bytes(Words table) {
        return (long) table.length() * Integer.BYTES;
    }
}
