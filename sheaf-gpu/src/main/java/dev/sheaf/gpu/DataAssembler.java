package dev.sheaf.gpu;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.shader.QuadShaders;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Holes;
import dev.sheaf.internal.recording.Words;

/**
 * Puts a frame's data table together in device memory, from the rows that were uploaded and the payloads that are there already.
 * The uploaded rows lie as they do in the table, with nothing written in its {@link Holes}.
 */
final class DataAssembler {
    private final RetainedHeap heap;
    private final AssemblyJobs jobs;

    // In the upload buffer: where the table starts, where it ends and the jobs start, and the end of those.
    private long start;
    private long tableEnd;
    private long end;

    DataAssembler(RetainedHeap heap, AssemblyJobs jobs) {
        this.heap = heap;
        this.jobs = jobs;
    }

    /** Returns the most bytes that the jobs for a table take. */
    static long mostBytes(Holes holes) {
        return (2L * holes.count() + 1) * QuadShaders.JOB_ROWS * DataTable.ROW_BYTES;
    }

    /** Tells whether it can assemble a table of this size. If not, the payloads have to be written in their holes. */
    boolean suits(Holes holes, long tableBytes) {
        return heap.holdsPayloads() && tableBytes + mostBytes(holes) <= Words.MAX_BINDING_BYTES;
    }

    /** Adds the jobs for a table that has just been written from an offset on, and returns their bytes. */
    long finish(UploadWriter out, Holes holes, long offset) {
        start = offset;
        tableEnd = out.end();
        jobs.clear();
        int row = 0;
        for (int hole = 0; hole < holes.count(); hole++) {
            jobs.addCopy(row, row, holes.row(hole) - row);
            jobs.addCopyFromHeap(heap.payloadRow(hole), holes.row(hole), holes.rows(hole));
            row = holes.row(hole) + holes.rows(hole);
        }
        jobs.addCopy(row, row, tableRows() - row);
        out.write(jobs.rows());
        end = out.end();
        return end - tableEnd;
    }

    /** Runs the jobs, into a buffer in which the table has the same offset. */
    void run(Commands commands, GpuBuffer upload, GpuBuffer assembled) {
        jobs.bind(commands);
        commands.bindStorage(0, upload, start, end - start);
        commands.bindStorage(1, heap.buffer(), 0, heap.buffer().size());
        commands.bindStorage(2, assembled, start, tableEnd - start);
        jobs.dispatch(commands, tableRows());
    }

    private int tableRows() {
        return (int) ((tableEnd - start) / DataTable.ROW_BYTES);
    }
}
