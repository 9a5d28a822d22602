package dev.sheaf.gpu.cull;

import static java.lang.Float.floatToRawIntBits;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.GpuBuffer;
import java.util.Arrays;

/**
 * Gathers consecutive boxes for a cull's buffer: all of them, or the few that have moved.
 *
 * <p>On the GPU a box is eight 32-bit words: the least x, y and z as floats, the index of its batch, the greatest x, y and z, and a
 * word that is not zero if it casts shadows.
 */
public final class BoxWriter {
    /** The size of a box on the GPU. */
    public static final int BYTES = 32;

    /** The batch of a box that every cull skips, which can mark a free place or a hidden instance. */
    public static final int NO_BATCH = -1;

    private static final int WORDS = BYTES / Integer.BYTES;
    private static final int MAX_SIZE = 1 << 27;

    private int[] words = new int[16 * WORDS];
    private int size;

    /** Makes a writer with no boxes. */
    public BoxWriter() {}

    /** Adds an axis-aligned box, in the space of the frustum. */
    public BoxWriter add(
            float minX, float minY, float minZ, float maxX, float maxY, float maxZ, int batch, boolean castsShadow) {
        int at = size * WORDS;
        if (at == words.length) {
            if (size == MAX_SIZE) {
                throw new IllegalStateException(
                        "A writer holds up to " + MAX_SIZE + " boxes; upload and clear it sooner");
            }
            words = Arrays.copyOf(words, 2 * at);
        }
        words[at] = floatToRawIntBits(minX);
        words[at + 1] = floatToRawIntBits(minY);
        words[at + 2] = floatToRawIntBits(minZ);
        words[at + 3] = batch;
        words[at + 4] = floatToRawIntBits(maxX);
        words[at + 5] = floatToRawIntBits(maxY);
        words[at + 6] = floatToRawIntBits(maxZ);
        words[at + 7] = castsShadow ? 1 : 0;
        size++;
        return this;
    }

    public int size() {
        return size;
    }

    /** Removes every box, and keeps the memory. */
    public BoxWriter clear() {
        size = 0;
        return this;
    }

    /** Writes the boxes into a buffer, the first of them as the box with this index. */
    public void upload(DeviceFrame frame, GpuBuffer buffer, int firstBox) {
        frame.upload(buffer, (long) firstBox * BYTES, words, 0, size * WORDS);
    }
}
