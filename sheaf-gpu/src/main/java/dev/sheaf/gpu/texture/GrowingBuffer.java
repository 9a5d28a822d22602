package dev.sheaf.gpu.texture;

import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import org.jspecify.annotations.Nullable;

/** A buffer, reused from frame to frame. It grows at once, and gives memory back after a long quiet spell. */
public final class GrowingBuffer {
    private static final long MIN_BYTES = 64 << 10;

    /** A buffer that is less than a quarter full this many times in a row is freed. */
    private static final int PATIENCE = 256;

    private final Device device;
    private final Memory memory;
    private final BufferUse[] uses;
    private @Nullable GpuBuffer buffer;
    private int underused;

    public GrowingBuffer(Device device, Memory memory, BufferUse... uses) {
        this.uses = uses.clone();
        this.memory = memory;
        this.device = device;
    }

    /** Returns a buffer of at least this size, with undefined contents. */
    public GpuBuffer take(long bytes) {
        review(bytes);
        if (buffer == null) {
            buffer = device.createBuffer(Math.max(MIN_BYTES, bytes + bytes / 4), memory, uses);
        }
        return buffer;
    }

    /** Notes a frame that has no need of the buffer. */
    public void skip() {
        review(0);
    }

    /** Frees the buffer, until it is next taken. */
    public void free() {
        if (buffer != null) {
            buffer.close();
            buffer = null;
        }
        underused = 0;
    }

    private void review(long bytes) {
        if (buffer == null) {
            return;
        }
        underused = buffer.size() > 4 * Math.max(bytes, MIN_BYTES) ? underused + 1 : 0;
        if (buffer.size() < bytes || underused > PATIENCE) {
            free();
        }
    }
}
