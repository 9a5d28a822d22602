package dev.sheaf.gpu;

import dev.sheaf.internal.plan.Additions;
import dev.sheaf.gpu.device.GpuBuffer;
import java.nio.IntBuffer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.plan.Ranges;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
/** Writes tables and records to a mapped buffer, front to back. It is reused. */
final class UploadWriter {
    private IntBuffer mapped = IntBuffer.allocate(0);
    private long end;

    static long bytes(Words table) {
        return (long) table.length() * Integer.BYTES;
    }

    /** Rounds an offset up to one at which a buffer can be bound. */
    static long aligned(long offset) {
        return (offset + Limits.STORAGE_ALIGNMENT - 1) & -Limits.STORAGE_ALIGNMENT;
    }

    /** Maps a buffer, which the caller unmaps. */
    void start(GpuBuffer buffer) {
        mapped = buffer.map();
        end = 0;
    }

    /** Returns the offset just past what has been written. */
    long end() {
        return end;
    }

    /** Skips to the next offset that can be bound, and returns it. */
    long align() {
        end = aligned(end);
        return end;
    }

    void write(Words table) {
        write(table, 0, table.length());
    }

    /** Writes one of a plan's ranges, of the recording's records or of those that the plan has added. */
    void writeRange(Recording recording, Planner planner, int range) {
        Ranges order = planner.runs().order();
        int start = order.start(range);
        int words = (order.end(range) - start) * Quad.WORDS;
        if (start < Additions.FIRST) {
            write(recording.quads(), start * Quad.WORDS, words);
        } else {
            write(planner.additions().quads(), (start - Additions.FIRST) * Quad.WORDS, words);
        }
    }

    private void write(Words source, int first, int words) {
        mapped.put((int) (end / Integer.BYTES), source.array(), first, words);
        end += (long) words * Integer.BYTES;
    }
}
