package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.texture.GrowingBuffer;
import dev.sheaf.internal.plan.Merger;
import dev.sheaf.internal.plan.Ranges;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One frame's records and side tables in one buffer, and where each of them lies. Shaders read the upload buffer itself:
 * for 200,000 sprites on an H100, copying it to device memory first made the frame 0.13 ms longer.
 */
final class Geometry {
    private static final int TABLES = 3;

    private final GrowingBuffer staging;
    private @Nullable GpuBuffer buffer;

    private final long[] tableOffsets = new long[TABLES];
    private final long[] tableBytes = new long[TABLES];
    private long[] runOffsets = new long[1];
    private long end;

    Geometry(Device device) {
        staging = new GrowingBuffer(device);
    }

    /** Writes the planned records and the tables, and returns their size in bytes. */
    long upload(Recording recording, Words regions, Merger plan) {
        if (plan.runCount() == 0) {
            staging.skip();
            return 0;
        }
        Words states = recording.states().rows();
        Words clips = recording.clips().rows();
        long bytes = (long) plan.order().records() * Quad.BYTES + bytes(states) + bytes(regions) + bytes(clips);
        GpuBuffer upload = staging.take(bytes + (long) (plan.runCount() + TABLES) * Limits.STORAGE_ALIGNMENT);
        IntBuffer mapped = upload.map();
        end = 0;
        writeTable(mapped, 0, states);
        writeTable(mapped, 1, regions);
        writeTable(mapped, 2, clips);
        writeRuns(mapped, recording.quads(), plan);
        upload.unmap();
        buffer = upload;
        return bytes;
    }

    void bindTables(Commands commands) {
        for (int table = 0; table < TABLES; table++) {
            commands.bindStorage(1 + table, requireNonNull(buffer), tableOffsets[table], tableBytes[table]);
        }
    }

    void bindRecords(Commands commands, int run, int records) {
        commands.bindStorage(0, requireNonNull(buffer), runOffsets[run], (long) records * Quad.BYTES);
    }

    private void writeTable(IntBuffer mapped, int table, Words rows) {
        tableOffsets[table] = align();
        tableBytes[table] = bytes(rows);
        write(mapped, rows, 0, rows.length());
    }

    /** Each run starts on a boundary of its own, so every draw call numbers its records from zero. */
    private void writeRuns(IntBuffer mapped, Words quads, Merger plan) {
        if (runOffsets.length < plan.runCount()) {
            runOffsets = new long[2 * plan.runCount()];
        }
        Ranges order = plan.order();
        int range = 0;
        int record = order.start(0);
        for (int run = 0; run < plan.runCount(); run++) {
            runOffsets[run] = align();
            for (int left = plan.run(run).size(); left > 0; ) {
                if (record == order.end(range)) {
                    record = order.start(++range);
                }
                int count = Math.min(left, order.end(range) - record);
                write(mapped, quads, record * Quad.WORDS, count * Quad.WORDS);
                record += count;
                left -= count;
            }
        }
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
