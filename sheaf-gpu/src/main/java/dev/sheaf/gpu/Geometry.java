package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.texture.GrowingBuffer;
import dev.sheaf.internal.plan.Additions;
import dev.sheaf.internal.plan.Merger;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.plan.Ranges;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One frame's records and side tables in one buffer, and where each of them lies. Vertex shaders read the upload buffer
 * itself: for 200,000 sprites on an H100, copying it to device memory first made the frame 0.13 ms longer. The tables
 * that fragment shaders loop over are copied, which halved the time for 2,000 paths.
 */
final class Geometry {
    private static final int STATES = 0;
    private static final int REGIONS = 1;
    private static final int DATA = 2;
    private static final int TABLES = 3;

    private final GrowingBuffer staging;
    private final GrowingBuffer local;
    private @Nullable GpuBuffer buffer;

    /** The buffer with the regions and the data. */
    private @Nullable GpuBuffer shaded;

    private final long[] tableOffsets = new long[TABLES];
    private final long[] tableBytes = new long[TABLES];
    private long[] runOffsets = new long[1];
    private long end;

    Geometry(Device device) {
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
        long bytes = (long) plan.order().records() * Quad.BYTES + bytes(regions);
        bytes += bytes(states) + bytes(added.states()) + bytes(data) + bytes(added.data());
        GpuBuffer upload = staging.take(bytes + (long) (plan.runCount() + TABLES) * Limits.STORAGE_ALIGNMENT);
        IntBuffer mapped = upload.map();
        end = 0;
        writeTable(mapped, REGIONS, regions);
        writeTable(mapped, DATA, data);
        extendTable(mapped, DATA, added.data());
        long shadedBytes = end;
        writeTable(mapped, STATES, states);
        extendTable(mapped, STATES, added.states());
        writeRuns(mapped, recording.quads(), added.quads(), plan);
        upload.unmap();
        buffer = upload;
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
            GpuBuffer holder = requireNonNull(table == STATES ? buffer : shaded);
            commands.bindStorage(1 + table, holder, tableOffsets[table], tableBytes[table]);
        }
    }

    void bindRecords(Commands commands, int run, int records) {
        commands.bindStorage(0, requireNonNull(buffer), runOffsets[run], (long) records * Quad.BYTES);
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

    /** Each run starts on a boundary of its own, so every draw call numbers its records from zero. */
    private void writeRuns(IntBuffer mapped, Words quads, Words added, Merger plan) {
        if (runOffsets.length < plan.runCount()) {
            runOffsets = new long[2 * plan.runCount()];
        }
        Ranges order = plan.order();
        for (int index = 0; index < plan.runCount(); index++) {
            runOffsets[index] = align();
            for (int range = plan.run(index).firstRange();
                    range < plan.run(index).endRange();
                    range++) {
                int start = order.start(range);
                int words = (order.end(range) - start) * Quad.WORDS;
                if (start < Additions.FIRST) {
                    write(mapped, quads, start * Quad.WORDS, words);
                } else {
                    write(mapped, added, (start - Additions.FIRST) * Quad.WORDS, words);
                }
            }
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
        end = (end + Limits.STORAGE_ALIGNMENT - 1) & -Limits.STORAGE_ALIGNMENT;
        return end;
    }

    private static long bytes(Words table) {
        return (long) table.length() * Integer.BYTES;
    }
}
