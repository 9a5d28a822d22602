package dev.sheaf.gpu.cull;

import static java.util.Objects.checkIndex;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Limits;
import java.util.Arrays;

/**
 * The batches of a cull. A batch is a mesh's draw parameters, and the range of the visible list that its instances go to. Renderers
 * may share a table that is not being changed.
 *
 * <p>On the GPU a batch is six 32-bit words: index count, first index, base vertex, first instance, the offset of its range, and the
 * range's capacity. The last two count entries of the list.
 */
public final class BatchTable {
    /** The size of a batch on the GPU. */
    public static final int BYTES = 24;

    static final int MAX_SIZE = 1 << 26;

    private static final int WORDS = BYTES / Integer.BYTES;
    private static final int FIRST_INSTANCE = 3;
    private static final int OFFSET = 4;
    private static final int CAPACITY = 5;

    private int[] words = new int[4 * WORDS];
    private int size;
    private long version;

    /** Makes an empty table. */
    public BatchTable() {}

    /**
     * Adds a batch whose range follows that of the one before, and returns its index.
     *
     * @param firstInstance zero, unless the device has {@link Limits#firstInstance()}
     * @param capacity the most boxes of the batch that can be drawn; its number of boxes is always enough
     */
    public int add(int indexCount, int firstIndex, int baseVertex, int firstInstance, int capacity) {
        set(size, indexCount, firstIndex, baseVertex, firstInstance, size == 0 ? 0 : end(size - 1), capacity);
        return size - 1;
    }

    /** Replaces a batch, or adds one if its index is {@link #size()}. Ranges may lie in any order, but must not overlap in a cull. */
    public void set(
            int batch,
            int indexCount,
            int firstIndex,
            int baseVertex,
            int firstInstance,
            int visibleOffset,
            int capacity) {
        checkIndex(batch, Math.min(size + 1, MAX_SIZE));
        CullSubmission.checkCount("indexCount", indexCount);
        CullSubmission.checkCount("firstIndex", firstIndex);
        CullSubmission.checkCount("firstInstance", firstInstance);
        CullSubmission.checkCount("visibleOffset", visibleOffset);
        CullSubmission.checkCount("capacity", capacity);
        if (capacity > Integer.MAX_VALUE - visibleOffset) {
            throw new IllegalArgumentException("The range of batch %d, %d entries from %d, is beyond any visible list"
                    .formatted(batch, capacity, visibleOffset));
        }
        int at = batch * WORDS;
        if (at == words.length) {
            words = Arrays.copyOf(words, 2 * at);
        }
        words[at] = indexCount;
        words[at + 1] = firstIndex;
        words[at + 2] = baseVertex;
        words[at + FIRST_INSTANCE] = firstInstance;
        words[at + OFFSET] = visibleOffset;
        words[at + CAPACITY] = capacity;
        size = Math.max(size, batch + 1);
        version++;
    }

    /** Removes every batch, and keeps the memory. */
    public void clear() {
        size = 0;
        version++;
    }

    public int size() {
        return size;
    }

    /** Returns where a batch's range starts, which its shader adds to the instance's number. */
    public int visibleOffset(int batch) {
        return words[checkIndex(batch, size) * WORDS + OFFSET];
    }

    public int capacity(int batch) {
        return words[checkIndex(batch, size) * WORDS + CAPACITY];
    }

    /** Returns the entries that the visible list needs, at four bytes each. It visits every batch. */
    public int listSize() {
        int entries = 0;
        for (int batch = 0; batch < size; batch++) {
            entries = Math.max(entries, capacity(batch) == 0 ? 0 : end(batch));
        }
        return entries;
    }

    /**
     * Writes the table to the start of a buffer of your own. A cull that is given the table itself needs no such call.
     *
     * @throws IllegalArgumentException if ranges overlap, or the device cannot draw with a batch's first instance
     */
    public void upload(DeviceFrame frame, GpuBuffer buffer) {
        if (!frame.device().limits().firstInstance()) {
            checkFirstInstances(frame);
        }
        if (!rangesRise()) {
            checkOverlap();
        }
        frame.upload(buffer, 0, words, 0, size * WORDS);
    }

    long version() {
        return version;
    }

    private int end(int batch) {
        return visibleOffset(batch) + capacity(batch);
    }

    private void checkFirstInstances(DeviceFrame frame) {
        for (int batch = 0; batch < size; batch++) {
            int firstInstance = words[batch * WORDS + FIRST_INSTANCE];
            if (firstInstance != 0) {
                throw new IllegalArgumentException(
                        "Batch %d has a firstInstance of %d, but this %s device needs 0; give the shader its visibleOffset as a constant"
                                .formatted(
                                        batch,
                                        firstInstance,
                                        frame.device().info().backend().id()));
            }
        }
    }

    private boolean rangesRise() {
        int end = 0;
        for (int batch = 0; batch < size; batch++) {
            if (capacity(batch) > 0) {
                if (visibleOffset(batch) < end) {
                    return false;
                }
                end = end(batch);
            }
        }
        return true;
    }

    private void checkOverlap() {
        long[] byOffset = new long[size];
        Arrays.setAll(byOffset, batch -> (long) visibleOffset(batch) << Integer.SIZE | batch);
        Arrays.sort(byOffset);
        int last = -1;
        for (long entry : byOffset) {
            int batch = (int) entry;
            if (capacity(batch) > 0) {
                if (last >= 0 && visibleOffset(batch) < end(last)) {
                    throw new IllegalArgumentException(
                            "The range of batch %d starts at %d, inside that of batch %d, which ends at %d"
                                    .formatted(batch, visibleOffset(batch), last, end(last)));
                }
                last = batch;
            }
        }
    }
}
