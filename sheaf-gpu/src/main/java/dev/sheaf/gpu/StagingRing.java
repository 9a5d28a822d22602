package dev.sheaf.gpu;

import static java.util.Objects.checkFromIndexSize;

import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes a plug-in's words to the GPU through chunks of upload memory, each of which is used again once its submission has
 * finished. Nobody knows in advance how much a frame will send, so a long upload is spread over chunks of one size.
 */
final class StagingRing {
    private static final int CHUNK_WORDS = 1 << 18;

    /** A chunk that this many submissions have done without is freed. */
    private static final int PATIENCE = 64;

    private static final class Chunk {
        final GpuBuffer buffer;

        /** The number of the latest submission that it was taken for. */
        long submission;

        Chunk(GpuBuffer buffer) {
            this.buffer = buffer;
        }
    }

    private final Device device;
    private final List<Chunk> chunks = new ArrayList<>();
    private long submission;

    // The chunk that is being filled, and the bytes of it that were written last.
    private @Nullable GpuBuffer current;
    private long start;
    private long end;

    StagingRing(Device device) {
        this.device = device;
    }

    void upload(Commands commands, GpuBuffer destination, long offset, int[] words, int first, int count) {
        checkFromIndexSize(first, count, words.length);
        if (offset < 0 || offset % Integer.BYTES != 0 || bytes(count) > destination.size() - offset) {
            throw new IllegalArgumentException(
                    "An upload starts at a multiple of 4 and lies within its buffer, but got %d bytes at %d of %d"
                            .formatted(bytes(count), offset, destination.size()));
        }
        for (int done = 0, part; done < count; done += part) {
            part = Math.min(CHUNK_WORDS, count - done);
            GpuBuffer staged = stage(words, first + done, part);
            commands.copy(staged, start, destination, offset + bytes(done), bytes(part));
        }
    }

    void upload(
            Commands commands,
            GpuTexture destination,
            int level,
            int layer,
            int x,
            int y,
            int width,
            int height,
            int[] pixels) {
        if (width < 1 || height < 1 || (long) width * height > pixels.length) {
            throw new IllegalArgumentException(
                    "Cannot upload a rectangle of %d x %d from %d pixels".formatted(width, height, pixels.length));
        }
        for (int row = 0, rows; row < height; row += rows) {
            rows = Math.min(Math.max(1, CHUNK_WORDS / width), height - row);
            GpuBuffer staged = stage(pixels, row * width, rows * width);
            commands.copy(staged, start, destination, level, layer, x, y + row, width, rows);
        }
    }

    void bind(Commands commands, int slot, int[] words, int first, int count) {
        checkFromIndexSize(first, count, words.length);
        GpuBuffer staged = stage(words, first, count);
        commands.bindStorage(slot, staged, start, bytes(count));
    }

    /** Has to follow each submission of the {@link FrameRing}, which waits for older ones before it starts another. */
    void submitted() {
        current = null;
        submission++;
        for (int i = chunks.size() - 1; i >= 0; i--) {
            if (submission - chunks.get(i).submission > PATIENCE) {
                chunks.remove(i).buffer.close();
            }
        }
    }

    private GpuBuffer stage(int[] words, int first, int count) {
        start = UploadWriter.aligned(end);
        if (current == null || start + bytes(count) > current.size()) {
            current = take(bytes(count));
            start = 0;
        }
        end = start + bytes(count);
        current.map().put((int) (start / Integer.BYTES), words, first, count);
        current.unmap();
        return current;
    }

    /**
     * The first that fits, so that the chunks which a steady frame does not need grow old. It does not ask the GPU how far it has got,
     * or the number of chunks would follow its pace, and they would be freed and made again without end.
     */
    private GpuBuffer take(long bytes) {
        for (int i = 0; i < chunks.size(); i++) {
            Chunk chunk = chunks.get(i);
            if (submission - chunk.submission >= FrameRing.IN_FLIGHT && chunk.buffer.size() >= bytes) {
                chunk.submission = submission;
                return chunk.buffer;
            }
        }
        long size = bytes <= bytes(CHUNK_WORDS) ? bytes(CHUNK_WORDS) : UploadWriter.aligned(bytes + bytes / 4);
        Chunk chunk = new Chunk(device.createBuffer(size, Memory.UPLOAD, BufferUse.STORAGE));
        chunk.submission = submission;
        chunks.add(chunk);
        return chunk.buffer;
    }

    private static long bytes(int words) {
        return (long) words * Integer.BYTES;
    }
}
