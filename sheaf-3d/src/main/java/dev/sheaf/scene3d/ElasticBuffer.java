package dev.sheaf.scene3d;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Resource;
import org.jspecify.annotations.Nullable;

/** An array on the GPU that grows and shrinks with what it has to hold, and keeps its contents as it does. */
final class ElasticBuffer implements Resource {
    private static final int MIN_ENTRIES = 64;

    private final int entryBytes;
    private final BufferUse[] uses;
    private @Nullable GpuBuffer buffer;

    ElasticBuffer(int entryBytes, BufferUse... uses) {
        this.entryBytes = entryBytes;
        this.uses = uses;
    }

    GpuBuffer buffer() {
        return requireNonNull(buffer);
    }

    /** Sees that it holds a number of entries, with room to spare up to a limit. */
    void fit(DeviceFrame frame, int entries, int most) {
        GpuBuffer old = buffer;
        long capacity = old == null ? -1 : old.size() / entryBytes;
        if (capacity >= entries && capacity <= 4L * Math.max(entries, MIN_ENTRIES)) {
            return;
        }
        long wanted = Math.min(most, Math.max(MIN_ENTRIES, entries + entries / 4L));
        buffer = frame.device().createBuffer(wanted * entryBytes, Memory.DEVICE, uses);
        if (old != null) {
            frame.commands().copy(old, 0, buffer, 0, Math.min(old.size(), buffer.size()));
            old.close();
        }
    }

    void bind(Commands commands, int slot) {
        commands.bindStorage(slot, buffer(), 0, buffer().size());
    }

    @Override
    public void close() {
        if (buffer != null) {
            buffer.close();
        }
    }
}
