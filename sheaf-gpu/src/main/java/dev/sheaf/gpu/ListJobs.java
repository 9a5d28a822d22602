package dev.sheaf.gpu;

import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.shader.QuadShaders;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.ListDraws;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import org.jspecify.annotations.Nullable;

/**
 * The work of one dispatch of the shader that assembles records. Places are counted in rows of 16 bytes.
 *
 * <p>A job is its first invocation, where it writes, where it reads, and the rows of an entry or zero to copy. For a list
 * there follow the draw's state word, the first state for its entries, its first region, and its tint; then its origin.
 */
final class ListJobs {
    static final int ROW_BYTES = DataTable.WORDS * Integer.BYTES;

    private static final int GROUP_SIZE = 64;

    private final Device device;
    private final DataTable jobs = new DataTable();
    private final int[] constants = new int[4];
    private @Nullable Pipeline pipeline;
    private int invocations;

    ListJobs(Device device) {
        this.device = device;
    }

    void clear() {
        jobs.clear();
        invocations = 0;
    }

    /** Returns the table, for the caller to upload. */
    Words rows() {
        return jobs.rows();
    }

    /** Adds a job that copies from what was uploaded, in units of a record. */
    void addCopy(int from, int to, int records) {
        jobs.addInts(invocations, to, from, 0);
        jobs.reserve(QuadShaders.JOB_ROWS - 1);
        invocations += records;
    }

    /** Adds a job that turns entries of a draw's list into records. */
    void addList(Recording recording, int draw, int from, int rowsEach, int to, int count, int firstState) {
        ListDraws lists = recording.lists();
        int record = lists.record(draw);
        jobs.addInts(invocations, to, from, rowsEach);
        jobs.addInts(
                RecordReader.word(recording, record, Quad.STATE),
                firstState,
                lists.firstRegion(draw),
                RecordReader.word(recording, record, Quad.COLOR));
        jobs.addInts(lists.origin(draw, 0), lists.origin(draw, 1), lists.origin(draw, 2), lists.origin(draw, 3));
        invocations += count;
    }

    /** Binds the pipeline, whose three buffers the caller then binds. */
    void bind(Commands commands) {
        if (pipeline == null) {
            pipeline = device.createComputePipeline(QuadShaders.LISTS, new Bindings(3, 0));
        }
        commands.bindPipeline(pipeline);
    }

    /** Runs the jobs, given where they lie in what was uploaded. The lists' regions come first there. */
    void dispatch(Commands commands, int jobsRow) {
        constants[0] = jobsRow;
        constants[1] = jobs.rows().rows() / QuadShaders.JOB_ROWS;
        constants[2] = invocations;
        commands.setConstants(constants);
        commands.dispatch((invocations + GROUP_SIZE - 1) / GROUP_SIZE, 1, 1);
    }
}
