package dev.sheaf.gpu;

import dev.sheaf.Image;
import dev.sheaf.PixelFormat;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A picture on the GPU that a {@link Renderer} draws frames on. Close it, or its renderer, to free it. */
public final class Target implements AutoCloseable {
    private final DeviceLease lease;
    private final GpuTexture texture;
    private @Nullable Readback readback;
    private boolean closed;

    Target(DeviceLease lease, int width, int height) {
        this.lease = lease;
        this.texture = lease.call(() -> createBlank(lease.device(), width, height));
    }

    public int width() {
        return texture.spec().width();
    }

    public int height() {
        return texture.spec().height();
    }

    /** Waits for the latest frame, and returns its pixels. */
    public Image read() {
        return refreshed().toImage();
    }

    /** Waits for the latest frame, and writes its pixels at the buffer's position, which does not move. */
    public void read(ByteBuffer destination, PixelFormat format) {
        refreshed().copyTo(destination, format);
    }

    /** Starts copying the latest frame to main memory, without waiting. Later frames do not disturb the copy. */
    public Readback readAsync() {
        return new Readback(lease, this);
    }

    /** Frees the target. Read-backs that were already started still deliver. Closing again does nothing. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            lease.free(texture);
            if (readback != null) {
                readback.close();
            }
        }
    }

    GpuTexture textureFor(DeviceLease user) {
        if (closed) {
            throw new IllegalStateException("The target is closed");
        }
        if (user != lease) {
            throw new IllegalArgumentException("The target belongs to another renderer");
        }
        return texture;
    }

    private static GpuTexture createBlank(Device device, int width, int height) {
        GpuTexture blank = device.createTexture(TextureSpec.color(width, height));
        Commands commands = device.begin();
        commands.beginPass(blank, new float[4], null);
        commands.endPass();
        device.submit();
        return blank;
    }

    private Readback refreshed() {
        if (readback == null) {
            readback = readAsync();
        } else {
            readback.refresh();
        }
        return readback;
    }
}
