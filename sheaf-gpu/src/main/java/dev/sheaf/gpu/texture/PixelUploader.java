package dev.sheaf.gpu.texture;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.Bitmap;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out which pixels of each resident are stale, and copies them through staging buffers. */
final class PixelUploader {
    /** Copies are staged in parts of about this size, so that no one allocation is as large as all the images. */
    private static final int PART_BYTES = 64 << 20;

    /** Stands for a version before any pixel was sent. */
    private static final long EVERYTHING = -1;

    private static final class Copy {
        final Area source = new Area();

        @Nullable
        Bitmap bitmap;

        @Nullable
        GpuTexture texture;

        int layer;
        int x;
        int y;

        long bytes() {
            return 4 * source.pixels();
        }
    }

    private final Device device;
    private final List<Copy> copies = new ArrayList<>();
    private int count;
    private final Area stale = new Area();

    PixelUploader(Device device) {
        this.device = device;
    }

    /** Forgets copies that a failed frame left behind. */
    void reset() {
        for (int i = 0; i < count; i++) {
            copies.get(i).bitmap = null;
        }
        count = 0;
    }

    /** Queues what it takes to bring a resident up to date in the texture that now holds it. */
    void refresh(Resident resident, GpuTexture texture) {
        Bitmap bitmap = requireNonNull(resident.get());
        // Another thread may be adding to a cache's bitmap.
        synchronized (bitmap) {
            refresh(bitmap, resident, texture);
            resident.versionOnItsWay = bitmap.version();
        }
    }

    private void refresh(Bitmap bitmap, Resident resident, GpuTexture texture) {
        Area source = resident.key.area;
        boolean whole = texture != resident.uploadedTo;
        Mipmaps mipmaps = resident.mipmaps;
        if (mipmaps == null) {
            queueChanges(bitmap, source, whole ? EVERYTHING : resident.version, resident, texture);
            return;
        }
        if (whole) {
            stale.set(source);
        } else {
            bitmap.changesSince(resident.version, stale);
            stale.intersect(source);
        }
        if (!stale.isEmpty()) {
            long before = mipmaps.bitmap().version();
            mipmaps.generate(bitmap, source, stale);
            queueChanges(mipmaps.bitmap(), mipmaps.bounds(), whole ? EVERYTHING : before, resident, texture);
        }
    }

    /** Records the queued copies, and returns their size in bytes. Only the first part uses the frame's own buffer, if that is given. */
    long flush(Commands commands, @Nullable GrowingBuffer staging) {
        long total = 0;
        if (count == 0 && staging != null) {
            staging.skip();
        }
        for (int first = 0, end = 0; first < count; first = end) {
            long bytes = 0;
            while (end < count && bytes < PART_BYTES) {
                bytes += copies.get(end++).bytes();
            }
            if (first == 0 && staging != null) {
                send(commands, staging.take(bytes), first, end);
            } else {
                try (GpuBuffer extra = device.createBuffer(bytes, Memory.UPLOAD)) {
                    send(commands, extra, first, end);
                }
            }
            total += bytes;
        }
        reset();
        return total;
    }

    private void queueChanges(Bitmap bitmap, Area source, long since, Resident resident, GpuTexture texture) {
        if (since == EVERYTHING) {
            stale.set(source);
            queue(bitmap, source, resident, texture);
        } else if (bitmap.hasSeparateChangesSince(since)) {
            for (long version = since; version < bitmap.version(); version++) {
                bitmap.changeAfter(version, stale);
                queue(bitmap, source, resident, texture);
            }
        } else {
            bitmap.changesSince(since, stale);
            queue(bitmap, source, resident, texture);
        }
    }

    /** Queues the part of {@link #stale} that the resident holds, in bands of rows that each fit in a part. */
    private void queue(Bitmap bitmap, Area source, Resident resident, GpuTexture texture) {
        stale.intersect(source);
        if (stale.isEmpty()) {
            return;
        }
        int rows = PART_BYTES / Integer.BYTES / stale.width();
        for (int top = stale.top; top < stale.bottom; top += rows) {
            if (count == copies.size()) {
                copies.add(new Copy());
            }
            Copy copy = copies.get(count++);
            copy.source.set(stale.left, top, stale.right, Math.min(stale.bottom, top + rows));
            copy.bitmap = bitmap;
            copy.texture = texture;
            copy.layer = resident.layer;
            copy.x = resident.place.left + stale.left - source.left;
            copy.y = resident.place.top + top - source.top;
        }
    }

    private void send(Commands commands, GpuBuffer buffer, int first, int end) {
        IntBuffer mapped = buffer.map();
        int at = 0;
        for (int i = first; i < end; i++) {
            Area source = copies.get(i).source;
            Bitmap bitmap = requireNonNull(copies.get(i).bitmap);
            for (int y = source.top; y < source.bottom; y++) {
                mapped.put(at, bitmap.pixels(), y * bitmap.width() + source.left, source.width());
                at += source.width();
            }
        }
        buffer.unmap();
        long offset = 0;
        for (int i = first; i < end; i++) {
            Copy copy = copies.get(i);
            GpuTexture texture = requireNonNull(copy.texture);
            commands.copy(
                    buffer, offset, texture, copy.layer, copy.x, copy.y, copy.source.width(), copy.source.height());
            offset += copy.bytes();
        }
    }
}
