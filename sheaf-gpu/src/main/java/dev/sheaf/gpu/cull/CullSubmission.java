package dev.sheaf.gpu.cull;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuBuffer;
import org.jspecify.annotations.Nullable;

/**
 * What to cull, and where the results go. Every buffer needs {@link BufferUse#STORAGE}. A {@link Culler} reads the submission, its
 * frustum and its table during the call, so all three can be changed for the next view at once.
 */
public final class CullSubmission {
    private @Nullable CullFrustum frustum;
    private @Nullable GpuBuffer boxes;
    private int boxCount;
    private @Nullable BatchTable table;
    private @Nullable GpuBuffer tableBuffer;
    private int batchCount;
    private @Nullable GpuBuffer counters;
    private @Nullable GpuBuffer visible;
    private @Nullable GpuBuffer commands;
    private boolean shadows;

    /** Makes a submission whose parts are still to be given. */
    public CullSubmission() {}

    public CullSubmission frustum(CullFrustum frustum) {
        this.frustum = requireNonNull(frustum);
        return this;
    }

    /** Gives the boxes, laid out as {@link BoxWriter} says, of which the first {@code count} are valid. Batches may be mixed. */
    public CullSubmission boxes(GpuBuffer buffer, int count) {
        boxCount = checkCount("count of boxes", count);
        boxes = requireNonNull(buffer);
        return this;
    }

    /** Gives the batches as a table, which the service checks, and uploads whenever it has changed. */
    public CullSubmission batches(BatchTable table) {
        this.table = requireNonNull(table);
        tableBuffer = null;
        return this;
    }

    /**
     * Gives the batches in a buffer, laid out as {@link BatchTable} says. The CPU cannot see them there, so none is refused. Instead a
     * range is cut at the end of the visible list, and a first instance becomes zero on a device that has none. Where ranges overlap,
     * an entry is that of either batch.
     */
    public CullSubmission batches(GpuBuffer buffer, int count) {
        batchCount = checkCount("count of batches", count);
        tableBuffer = requireNonNull(buffer);
        table = null;
        return this;
    }

    /** Gives the buffer that receives a 32-bit count for each batch. */
    public CullSubmission counters(GpuBuffer buffer) {
        counters = requireNonNull(buffer);
        return this;
    }

    /** Gives the buffer that receives the 32-bit indices of the visible boxes. */
    public CullSubmission visible(GpuBuffer buffer) {
        visible = requireNonNull(buffer);
        return this;
    }

    /**
     * Gives the buffer that receives a command of {@link Commands#INDIRECT_BYTES} for each batch: index count, instance count, first
     * index, base vertex and first instance. It needs {@link BufferUse#INDIRECT} too.
     */
    public CullSubmission commands(GpuBuffer buffer) {
        commands = requireNonNull(buffer);
        return this;
    }

    /** Sets whether to skip the boxes that cast no shadow. At first they are kept. */
    public CullSubmission shadows(boolean castersOnly) {
        shadows = castersOnly;
        return this;
    }

    CullFrustum frustum() {
        return given(frustum, "frustum");
    }

    GpuBuffer boxes() {
        return given(boxes, "boxes");
    }

    int boxCount() {
        return boxCount;
    }

    /** Returns the table, unless the batches are in a buffer. */
    @Nullable
    BatchTable table() {
        return table;
    }

    GpuBuffer tableBuffer() {
        return given(tableBuffer, "batches");
    }

    int batchCount() {
        return table == null ? batchCount : table.size();
    }

    GpuBuffer counters() {
        return given(counters, "counters");
    }

    GpuBuffer visible() {
        return given(visible, "visible");
    }

    GpuBuffer commands() {
        return given(commands, "commands");
    }

    boolean shadows() {
        return shadows;
    }

    static int checkCount(String name, int value) {
        if (value < 0) {
            throw new IllegalArgumentException("The " + name + " cannot be negative, but is " + value);
        }
        return value;
    }

    private static <T> T given(@Nullable T part, String name) {
        if (part == null) {
            throw new IllegalArgumentException("The submission lacks a part; call its " + name + "(...)");
        }
        return part;
    }
}
