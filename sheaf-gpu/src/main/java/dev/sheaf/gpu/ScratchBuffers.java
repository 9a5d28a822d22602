package dev.sheaf.gpu;

import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.texture.GrowingBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The buffers behind {@link DeviceFrame#scratch}. Each follows the largest need of recent frames. */
final class ScratchBuffers {
    private final GrowingBuffer[] buffers = new GrowingBuffer[DeviceFrame.SCRATCH_BUFFERS];

    /** What this frame has taken. A growing buffer hears only of larger needs, so that many small ones cannot shrink it. */
    private final @Nullable GpuBuffer[] taken = new GpuBuffer[buffers.length];

    private final long[] needs = new long[buffers.length];

    ScratchBuffers(Device device) {
        Arrays.setAll(buffers, i -> new GrowingBuffer(device, Memory.DEVICE, BufferUse.STORAGE));
    }

    void startFrame() {
        for (int number = 0; number < buffers.length; number++) {
            if (taken[number] == null) {
                buffers[number].skip();
            }
            taken[number] = null;
        }
    }

    GpuBuffer take(int number, long bytes) {
        GpuBuffer buffer = taken[number];
        if (buffer == null || bytes > needs[number]) {
            taken[number] = null;
            buffer = buffers[number].take(bytes);
            taken[number] = buffer;
            needs[number] = bytes;
        }
        return buffer;
    }
}
