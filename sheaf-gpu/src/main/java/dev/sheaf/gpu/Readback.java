package dev.sheaf.gpu;

import dev.sheaf.Image;
import dev.sheaf.PixelFormat;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.internal.pixels.PixelBuffers;
import java.nio.ByteBuffer;

/**
 * A copy of a {@link Target}'s frame on its way to main memory. To capture every frame without waiting or allocating,
 * keep two or three, and {@linkplain #refresh() refresh} each after taking its pixels. Close it, or its renderer, to
 * free it.
 */
public final class Readback implements AutoCloseable {
    private final DeviceLease lease;
    private final Target target;
    private final Download download;
    private boolean closed;

    Readback(DeviceLease lease, Target target) {
        this.lease = lease;
        this.target = target;
        GpuTexture texture = target.textureFor(lease);
        Device device = lease.enter();
        try {
            download = new Download(device, texture);
            download.start();
        } finally {
            lease.leave();
        }
    }

    /** Starts a copy of the target's latest frame, in place of the one held. */
    public void refresh() {
        target.textureFor(lease);
        enter();
        try {
            download.start();
        } finally {
            lease.leave();
        }
    }

    /** Tells whether the pixels can be taken without waiting. */
    public boolean isReady() {
        enter();
        try {
            return download.isReady();
        } finally {
            lease.leave();
        }
    }

    /** Waits for the pixels, and returns them. */
    public Image toImage() {
        enter();
        try {
            Image image = Image.blank(target.width(), target.height());
            download.copyTo(image.bitmap(), 0, 0);
            return image;
        } finally {
            lease.leave();
        }
    }

    /** Waits for the pixels, and writes them at the buffer's position, which does not move. */
    public void copyTo(ByteBuffer destination, PixelFormat format) {
        PixelBuffers.checkRoom(destination, target.width(), target.height());
        enter();
        try {
            download.copyTo(destination, format);
        } finally {
            lease.leave();
        }
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            lease.free(download);
        }
    }

    private void enter() {
        if (closed) {
            throw new IllegalStateException("The read-back is closed");
        }
        lease.enter();
    }
}
