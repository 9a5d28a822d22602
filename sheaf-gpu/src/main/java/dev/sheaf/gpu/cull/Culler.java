package dev.sheaf.gpu.cull;

import static dev.sheaf.gpu.device.BufferUse.INDIRECT;
import static dev.sheaf.gpu.device.BufferUse.STORAGE;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Limits;

/**
 * A renderer's culling service.
 *
 * <pre>{@code
 * Culler.of(frame).cull(submission);
 * // then, in a pass, with a shader that draws box visible[offset + INSTANCE_INDEX]:
 * frame.commands().drawIndexedIndirect(commands, batch * Commands.INDIRECT_BYTES, 1);
 * }</pre>
 *
 * <p>A cull is recorded outside a pass, and later commands see its results. For each batch it writes
 *
 * <ul>
 *   <li>the indices of its visible boxes, in rising order, from the start of its range of the visible list. Those that do not fit
 *       are left out, and the rest of the list keeps what it held;
 *   <li>its counter, which is the number of visible boxes, whether they fit or not;
 *   <li>its indirect command, with the number that fit as the instance count.
 * </ul>
 *
 * <p>Nothing needs clearing, and the same buffers can be culled into again once the draws that read them are recorded. A box is
 * visible unless it lies wholly outside one plane, and always if a coordinate is NaN or infinite. One whose batch is not in the table
 * is skipped.
 *
 * <p>A cull throws an {@link IllegalArgumentException} that names the buffer, and changes none of the results, if one is missing,
 * closed, too small, made without a use that it needs, or given twice.
 */
public final class Culler implements AutoCloseable {
    private static final String[] ROLES = {"boxes", "batches", "counters", "visible", "commands"};

    private final DeviceFrame frame;
    private final Limits limits;
    private final CullEncoder encoder;
    private final GpuBuffer[] buffers = new GpuBuffer[ROLES.length];
    private final BatchTable oneMesh = new BatchTable();

    private Culler(DeviceFrame frame) {
        this.frame = frame;
        this.limits = frame.device().limits();
        this.encoder = new CullEncoder(frame);
    }

    /** Returns the service of a frame's renderer, for use while the frame is good. */
    public static Culler of(DeviceFrame frame) {
        return frame.keep(Culler.class, Culler.class, (current, key) -> new Culler(current));
    }

    /** Returns the most boxes of one cull on this device, which is at least 16,777,216. */
    public int maxBoxes() {
        return (int) Math.min(1 << 30, limits.maxStorageRange() / CullEncoder.ENTRY_BYTES);
    }

    /** Returns the most batches of one cull on this device, which is at least 5,592,405. */
    public int maxBatches() {
        return (int) Math.min(BatchTable.MAX_SIZE, limits.maxStorageRange() / BatchTable.BYTES);
    }

    /** Culls all the batches of a submission. */
    public void cull(CullSubmission submission) {
        cullBatches(submission, submission.shadows());
    }

    /** Culls for a shadow map: it skips the boxes that cast no shadow, whatever the submission's flag says. */
    public void cullShadows(CullSubmission submission) {
        cullBatches(submission, true);
    }

    /**
     * Culls the instances of one mesh, to the start of the visible list and to the first command. The submission needs no batches
     * or counters, and the batch of a box is ignored, unless it is {@link BoxWriter#NO_BATCH}.
     */
    public void cullMesh(CullSubmission submission, int indexCount, int firstIndex, int baseVertex, int firstInstance) {
        checkCounts(submission.boxCount(), 1);
        checkList(submission.visible(), submission.boxCount());
        oneMesh.clear();
        oneMesh.add(indexCount, firstIndex, baseVertex, firstInstance, submission.boxCount());
        GpuBuffer counter = frame.scratch(CullEncoder.SPARE_SCRATCH, Integer.BYTES);
        GpuBuffer table = TableCopy.of(frame, oneMesh).buffer();
        encode(submission, table, 1, counter, CullPass.ONE_BATCH | casters(submission.shadows()));
    }

    /** Frees the pipelines until the next cull. Closing the renderer does so too. */
    @Override
    public void close() {
        encoder.close();
    }

    private void cullBatches(CullSubmission submission, boolean shadows) {
        int batches = submission.batchCount();
        checkCounts(submission.boxCount(), batches);
        BatchTable table = submission.table();
        GpuBuffer rows;
        if (table == null) {
            rows = submission.tableBuffer();
        } else {
            TableCopy copy = TableCopy.of(frame, table);
            checkList(submission.visible(), copy.listSize());
            rows = copy.buffer();
        }
        encode(submission, rows, batches, submission.counters(), casters(shadows));
    }

    private void encode(CullSubmission submission, GpuBuffer table, int batches, GpuBuffer counters, int flags) {
        check(0, submission.boxes(), submission.boxCount(), BoxWriter.BYTES);
        check(1, table, batches, BatchTable.BYTES);
        check(2, counters, batches, Integer.BYTES);
        check(3, submission.visible(), 0, Integer.BYTES);
        check(4, submission.commands(), batches, Commands.INDIRECT_BYTES);
        checkUse("commands", submission.commands(), INDIRECT);
        if (batches > 0) {
            encoder.encode(submission, table, batches, counters, flags);
        }
    }

    private void checkCounts(int boxes, int batches) {
        if (frame.commands().inPass()) {
            throw new IllegalStateException("A cull cannot happen during a pass; cull before beginPass");
        }
        if (boxes > maxBoxes() || batches > maxBatches()) {
            throw new IllegalArgumentException(
                    "A cull takes up to %d boxes and %d batches on this device, but got %d and %d; divide them among several"
                            .formatted(maxBoxes(), maxBatches(), boxes, batches));
        }
    }

    private void checkList(GpuBuffer visible, long entries) {
        checkSize("visible", visible, entries, Integer.BYTES);
        if (entries * Integer.BYTES > limits.maxStorageRange()) {
            throw new IllegalArgumentException(
                    "The visible list has up to %d entries on this device, but the batches' ranges end at %d"
                            .formatted(limits.maxStorageRange() / Integer.BYTES, entries));
        }
    }

    private void check(int role, GpuBuffer buffer, int entries, int bytesEach) {
        String name = ROLES[role];
        if (!frame.device().owns(buffer)) {
            throw new IllegalArgumentException(
                    "The " + name + " buffer " + (buffer.isOpen() ? "belongs to another renderer" : "is closed"));
        }
        checkUse(name, buffer, STORAGE);
        checkSize(name, buffer, entries, bytesEach);
        buffers[role] = buffer;
        for (int other = 0; other < role; other++) {
            if (buffers[other] == buffer) {
                throw new IllegalArgumentException(
                        "The %s buffer is also the %s buffer; give each its own".formatted(name, ROLES[other]));
            }
        }
    }

    private static void checkUse(String name, GpuBuffer buffer, BufferUse use) {
        if (!buffer.has(use)) {
            throw new IllegalArgumentException(
                    "The %s buffer was made for %s; create it with BufferUse.%s".formatted(name, buffer.uses(), use));
        }
    }

    private static void checkSize(String name, GpuBuffer buffer, long entries, int bytesEach) {
        if (buffer.size() < entries * bytesEach) {
            throw new IllegalArgumentException("The %s buffer has %d bytes, but needs %d: %d entries of %d"
                    .formatted(name, buffer.size(), entries * bytesEach, entries, bytesEach));
        }
    }

    private static int casters(boolean shadows) {
        return shadows ? CullPass.CASTERS_ONLY : 0;
    }
}
