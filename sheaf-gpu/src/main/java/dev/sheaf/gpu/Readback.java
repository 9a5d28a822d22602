package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Image;
import dev.sheaf.PixelFormat;
import dev.sheaf.gpu.texture.TargetPixels;
import dev.sheaf.internal.pixels.PixelBuffers;
import dev.sheaf.internal.recording.Insides;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a {@link Target}'s frame on its way to main memory. To capture every frame without waiting or allocating,
 * keep two or three, and {@linkplain #refresh() refresh} each after taking its pixels. Close it, or its renderer, to
 * free it.
 */
public final class Readback implements AutoCloseable {
    private final DeviceAccess access;
    private final Target target;
    private final TargetPixels source;
    private boolean closed;

    // Steps for the device's thread, with their arguments and result, as fields so that nothing is allocated.
    private final Runnable start = this::start;
    private final Runnable poll = this::poll;
    private final Runnable copy = this::copy;
    private boolean ready;
    private @Nullable ByteBuffer destination;
    private PixelFormat format = PixelFormat.RGBA;

    private @Nullable Download download;

    /** Whether the download was started on the pixels that were drawn. */
    private boolean started;

    Readback(DeviceAccess access, Target target) {
        this.access = access;
        this.target = target;
        this.source = target.readablePixels();
        access.run(start);
    }

    /** Starts a copy of the target's latest frame, in place of the one held. */
    public void refresh() {
        checkOpen();
        target.readablePixels();
        access.start(start);
    }

    /** Tells whether taking the pixels would not wait for the GPU. */
    public boolean isReady() {
        checkOpen();
        access.run(poll);
        return ready;
    }

    /**
     * Waits for the pixels, and returns them.
     *
     * @throws GpuException if they have been {@linkplain Target#isLost() lost}
     */
    public Image toImage() {
        checkOpen();
        Image image = Image.blank(target.width(), target.height());
        access.run(() -> intact().copyTo(Insides.bitmap(image), 0, 0, 0, 0));
        return image;
    }

    /**
     * Waits for the pixels, and writes them at the buffer's position, which does not move.
     *
     * @throws GpuException if they have been {@linkplain Target#isLost() lost}
     */
    public void copyTo(ByteBuffer destination, PixelFormat format) {
        checkOpen();
        PixelBuffers.checkRoom(destination, target.width(), target.height());
        access.enter();
        try {
            this.destination = destination;
            this.format = format;
            access.run(copy);
        } finally {
            this.destination = null;
            access.leave();
        }
    }

    /** Frees it. Closing again does nothing. */
    @Override
    public void close() {
        if (!closed) {
            access.free(holdings -> holdings.free(this));
            closed = true;
        }
    }

    private void start() {
        started = false;
        if (source.isLost()) {
            return;
        }
        if (download == null || !download.isOpen()) {
            download = new Download(access.lease.device(), source.texture());
            access.recovery.holdings.hold(this, download);
        }
        download.start();
        started = true;
    }

    private void poll() {
        ready = isLost() || intact().isReady();
    }

    private void copy() {
        intact().copyTo(requireNonNull(destination), format);
    }

    private boolean isLost() {
        return !started || !requireNonNull(download).isOpen();
    }

    private Download intact() {
        if (isLost()) {
            throw new GpuException("The target's pixels were lost in a failure of the GPU; draw its frame again");
        }
        return requireNonNull(download);
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("The read-back is closed");
        }
    }
}
