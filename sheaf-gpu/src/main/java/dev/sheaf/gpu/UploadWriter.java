package dev.sheaf.gpu;

import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.internal.plan.Additions;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.plan.Ranges;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Holes;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import java.nio.IntBuffer;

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

    void skipTo(long offset) {
        end = offset;
    }

    void write(Words table) {
        write(table, 0, table.length());
    }

    /** Writes a data table, with its payloads in their holes or with nothing there. */
    void write(DataTable data, boolean fill) {
        Holes holes = data.holes();
        int at = 0;
        for (int hole = 0; hole < holes.count(); hole++) {
            write(data.rows(), at, holes.row(hole) * DataTable.WORDS - at);
            if (fill) {
                mapped.put((int) (end / Integer.BYTES), holes.payload(hole).words(), 0, holes.length(hole));
            }
            end += (long) holes.rows(hole) * DataTable.ROW_BYTES;
            at = (holes.row(hole) + holes.rows(hole)) * DataTable.WORDS;
        }
        write(data.rows(), at, data.rows().length() - at);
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
