package dev.sheaf.gpu;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.shader.QuadShaders;
import dev.sheaf.internal.plan.ListParts;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.plan.Ranges;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.StateTable;

/**
 * Assembles the runs that draw lists, in device memory, from the lists' entries and the runs' other records. The shaders that
 * draw then see no difference. What it writes starts with the frame's states, goes on with those of the entries, and ends with
 * the runs; its offsets count from the first of those.
 */
final class RunAssembler {
    private final RetainedHeap heap;
    private final AssemblyJobs jobs;
    private final long storageRange;

    // In the upload buffer: where the regions of the lists, the other records and the jobs start; and the end of those.
    private long sources;
    private long jobsOffset;
    private long sourcesEnd;

    private int nextState;
    private long end;

    RunAssembler(RetainedHeap heap, AssemblyJobs jobs, long storageRange) {
        this.heap = heap;
        this.jobs = jobs;
        this.storageRange = storageRange;
    }

    /** Returns the most that it uploads for a plan, beyond the records. */
    static long mostBytes(Recording recording, Planner planner) {
        long mostJobs = (long) planner.runs().order().count() + planner.parts().placed();
        return UploadWriter.bytes(recording.lists().slots())
                + mostJobs * QuadShaders.JOB_ROWS * DataTable.ROW_BYTES
                + 2 * Limits.STORAGE_ALIGNMENT;
    }

    /** Starts on a frame whose own states take this many bytes, and returns the bytes that all the states will. */
    long start(UploadWriter out, Recording recording, ListParts parts, long stateBytes) {
        jobs.clear();
        sources = out.align();
        out.write(recording.lists().slots());
        out.align();
        nextState = (int) (stateBytes / StateTable.BYTES);
        end = stateBytes;
        for (int part = 0; part < parts.count(); part++) {
            end += (long) ownStates(parts, part) * StateTable.BYTES;
        }
        return end;
    }

    /** Adds the jobs for a run, and returns where it will be. */
    long add(UploadWriter out, Recording recording, Planner planner, Run run) {
        end = UploadWriter.aligned(end);
        long offset = end;
        Ranges order = planner.runs().order();
        for (int range = run.firstRange(); range < run.endRange(); range++) {
            if (order.start(range) < ListParts.FIRST) {
                int count = order.end(range) - order.start(range);
                jobs.addCopy(rows(out.end() - sources), take(count), rows((long) count * Quad.BYTES));
                out.writeRange(recording, planner, range);
            } else {
                for (int part = order.start(range); part < order.end(range); part++) {
                    addPart(recording, planner.parts(), part - ListParts.FIRST);
                }
            }
        }
        return offset;
    }

    /** Writes the jobs, and returns the bytes that they and the lists' regions took. */
    long finish(UploadWriter out, Recording recording) {
        jobsOffset = out.end();
        out.write(jobs.rows());
        sourcesEnd = out.end();
        return UploadWriter.bytes(jobs.rows())
                + UploadWriter.bytes(recording.lists().slots());
    }

    /** Returns the bytes that it writes, and refuses more than a shader can see. */
    long bytes() {
        long most = Math.max(end, sourcesEnd - sources);
        if (most > storageRange) {
            throw new GpuException(
                    "The draw calls with lists need %d MiB for their primitives and transforms, and this device's limit is %d; draw the picture as several"
                            .formatted(most >> 20, storageRange >> 20));
        }
        return end;
    }

    /** Runs the jobs, into a buffer that has the frame's states at an offset. */
    void run(Commands commands, GpuBuffer upload, GpuBuffer assembled, long offset) {
        jobs.bind(commands);
        commands.bindStorage(0, upload, sources, sourcesEnd - sources);
        commands.bindStorage(1, heap.buffer(), 0, heap.buffer().size());
        commands.bindStorage(2, assembled, offset, end);
        jobs.dispatch(commands, rows(jobsOffset - sources));
    }

    private void addPart(Recording recording, ListParts parts, int part) {
        int draw = parts.draw(part);
        int count = parts.to(part) - parts.from(part);
        jobs.addList(
                recording, draw, heap.row(draw, parts.from(part)), heap.rowsEach(draw), take(count), count, nextState);
        nextState += ownStates(parts, part);
    }

    /** Counts a part's entries if they may have transforms of their own. */
    private int ownStates(ListParts parts, int part) {
        return heap.rowsEach(parts.draw(part)) * DataTable.WORDS > Quad.WORDS ? parts.to(part) - parts.from(part) : 0;
    }

    /** Takes room for records, and returns its row. */
    private int take(int records) {
        int row = rows(end);
        end += (long) records * Quad.BYTES;
        return row;
    }

    private static int rows(long bytes) {
        return (int) (bytes / DataTable.ROW_BYTES);
    }
}
