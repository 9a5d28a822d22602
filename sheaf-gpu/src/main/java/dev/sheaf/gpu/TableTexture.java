package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.SamplerSpec;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.gpu.shader.QuadShaders;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Recording;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a frame's buffers as a texture, a row of 16 bytes to a texel, for a software driver. Mesa reads a storage buffer a
 * word and a lane at a time, with a branch for each, and fetches texels for all lanes at once.
 */
final class TableTexture {
    private static final int WIDTH = QuadShaders.TABLE_WIDTH;
    private static final long LINE_BYTES = (long) WIDTH * DataTable.ROW_BYTES;

    private final Device device;
    private @Nullable GpuTexture texture;
    private int usedLines;

    TableTexture(Device device) {
        this.device = device;
    }

    /** Starts on a frame that will add two buffers of these sizes, and tells whether the texture is to be used for it. */
    boolean start(Recording recording, long firstBytes, long secondBytes) {
        long lines = linesFor(firstBytes) + linesFor(secondBytes);
        int most = device.limits().maxTextureSize();
        if (!DriverRules.usesSoftwareShaders(device.info(), recording) || most < WIDTH || lines > most) {
            return false;
        }
        if (texture != null
                && (texture.spec().height() < lines || texture.spec().height() > 16 * lines + 64)) {
            texture.close();
            texture = null;
        }
        if (texture == null) {
            int height = (int) Math.min(most, lines + lines / 4 + 1);
            texture = device.createTexture(new TextureSpec(Format.RGBA32UI, WIDTH, height, TextureSpec.PLAIN));
        }
        usedLines = 0;
        return true;
    }

    /** Copies the start of a buffer, and returns the row that it begins on. */
    int add(Commands commands, GpuBuffer buffer, long bytes) {
        int first = usedLines;
        int whole = (int) (bytes / LINE_BYTES);
        int rest = (int) (bytes % LINE_BYTES) / DataTable.ROW_BYTES;
        commands.copy(buffer, 0, requireNonNull(texture), 0, 0, first, WIDTH, whole);
        commands.copy(buffer, whole * LINE_BYTES, texture, 0, 0, first + whole, rest, Math.min(rest, 1));
        usedLines += (int) linesFor(bytes);
        return first * WIDTH;
    }

    void bind(Commands commands) {
        commands.bindTexture(QuadShaders.TABLE_TEXTURE, requireNonNull(texture), SamplerSpec.NEAREST);
    }

    private static long linesFor(long bytes) {
        return (bytes + LINE_BYTES - 1) / LINE_BYTES;
    }
}
