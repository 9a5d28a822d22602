package dev.sheaf.gpu.cull;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import org.jspecify.annotations.Nullable;

/** A renderer's copy of a {@link BatchTable}. A table is checked and uploaded only when it has changed. */
final class TableCopy implements AutoCloseable {
    private @Nullable GpuBuffer buffer;
    private long version = -1;
    private long listSize;

    static TableCopy of(DeviceFrame frame, BatchTable table) {
        TableCopy copy = frame.keep(table, TableCopy.class, (current, key) -> new TableCopy());
        if (copy.version != table.version()) {
            copy.update(frame, table);
        }
        return copy;
    }

    GpuBuffer buffer() {
        return requireNonNull(buffer);
    }

    long listSize() {
        return listSize;
    }

    @Override
    public void close() {
        if (buffer != null) {
            buffer.close();
            buffer = null;
        }
    }

    private void update(DeviceFrame frame, BatchTable table) {
        long bytes = Math.max(1L, table.size()) * BatchTable.BYTES;
        if (buffer == null || buffer.size() < bytes) {
            close();
            buffer = frame.device().createBuffer(2 * bytes, Memory.DEVICE, BufferUse.STORAGE);
        }
        table.upload(frame, buffer);
        listSize = table.listSize();
        version = table.version();
    }
}
