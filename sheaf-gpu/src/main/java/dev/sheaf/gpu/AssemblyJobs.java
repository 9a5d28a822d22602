package dev.sheaf.gpu;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.shader.QuadShaders;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.ListDraws;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import java.util.function.Supplier;

/**
 * The work of one dispatch of the shader that assembles records and data. Places are counted in rows of 16 bytes.
 *
 * <p>A job is its first invocation, where it writes, where it reads, and the rows of an entry; or 0 to copy rows that were uploaded, and 1 rows of the heap. For a list
 * there follow the draw's state word, the first state for its entries, its first region, and its tint; then its origin.
 */
final class AssemblyJobs {

    private static final int GROUP_SIZE = 64;

    /** The most groups along one axis that every device can dispatch. */
    private static final int MAX_GROUPS = 65_535;

    private final Supplier<Pipeline> shader;
    private final DataTable jobs = new DataTable();
    private final int[] constants = new int[4];
    private int invocations;

    AssemblyJobs(Supplier<Pipeline> shader) {
        this.shader = shader;
    }

    void clear() {
        jobs.clear();
        invocations = 0;
    }

    /** Returns the table, for the caller to upload. */
    Words rows() {
        return jobs.rows();
    }

    /** Adds a job that copies rows that were uploaded. */
    void addCopy(int from, int to, int rows) {
        addCopy(from, to, rows, 0);
    }

    void addCopyFromHeap(int from, int to, int rows) {
        addCopy(from, to, rows, 1);
    }

    /** Adds a job that turns entries of a draw's list into records. */
    void addList(Recording recording, int draw, int from, int rowsEach, int to, int count, int firstState) {
        ListDraws lists = recording.lists();
        int record = lists.record(draw);
        jobs.addInts(
                invocations,
                to,
                from,
                rowsEach | (lists.endRegion(draw) - lists.firstRegion(draw)) << QuadShaders.JOB_REGIONS_SHIFT);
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
        commands.bindPipeline(shader.get());
    }

    /** Runs the jobs, given where they lie in what was uploaded. The lists' regions come first there. */
    void dispatch(Commands commands, int jobsRow) {
        constants[0] = jobsRow;
        constants[1] = jobs.rows().rows() / QuadShaders.JOB_ROWS;
        constants[2] = invocations;
        commands.setConstants(constants);
        int groups = (invocations + GROUP_SIZE - 1) / GROUP_SIZE;
        int lines = (groups + MAX_GROUPS - 1) / MAX_GROUPS;
        commands.dispatch((groups + lines - 1) / lines, lines, 1);
    }

    private void addCopy(int from, int to, int rows, int source) {
        if (rows > 0) {
            jobs.addInts(invocations, to, from, source);
            jobs.reserve(QuadShaders.JOB_ROWS - 1);
            invocations += rows;
        }
    }
}
