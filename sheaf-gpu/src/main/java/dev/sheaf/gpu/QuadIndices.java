package dev.sheaf.gpu;

import static org.lwjgl.system.MemoryUtil.memPutInt;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import org.jspecify.annotations.Nullable;

/**
 * The indices that make two triangles of each record's four vertices. They are the same in every frame, and written
 * only when a run is longer than any before. Indices let the vertex shader run four times for a quad and not six.
 */
final class QuadIndices {
    static final int PER_QUAD = 6;

    private static final int[] CORNERS = {0, 1, 2, 2, 1, 3};
    private static final int MIN_QUADS = 1024;

    private final Device device;
    private @Nullable GpuBuffer buffer;
    private int quads;

    QuadIndices(Device device) {
        this.device = device;
    }

    /** Returns a buffer with indices for at least this many quads. No pass has begun. */
    GpuBuffer take(Commands commands, int needed) {
        if (buffer == null || quads < needed) {
            int capacity = Math.max(MIN_QUADS, Integer.highestOneBit(needed - 1) << 1);
            GpuBuffer larger = fill(commands, capacity);
            if (buffer != null) {
                buffer.close();
            }
            buffer = larger;
            quads = capacity;
        }
        return buffer;
    }

    private GpuBuffer fill(Commands commands, int capacity) {
        long bytes = (long) capacity * PER_QUAD * Integer.BYTES;
        try (GpuBuffer staging = device.createBuffer(bytes, Memory.UPLOAD)) {
            long address = staging.map();
            for (int quad = 0; quad < capacity; quad++) {
                for (int corner : CORNERS) {
                    memPutInt(address, 4 * quad + corner);
                    address += Integer.BYTES;
                }
            }
            staging.unmap();
            GpuBuffer indices = device.createBuffer(bytes, Memory.DEVICE);
            commands.copy(staging, 0, indices, 0, bytes);
            return indices;
        }
    }
}
