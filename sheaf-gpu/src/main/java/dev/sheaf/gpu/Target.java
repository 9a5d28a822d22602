package dev.sheaf.gpu;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.PixelFormat;
import dev.sheaf.Sampling;
import dev.sheaf.gpu.texture.TargetPixels;
import dev.sheaf.internal.recording.Insides;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A picture on the GPU that a {@link Renderer} draws frames on. Close it, or its renderer, to free it at once; otherwise it goes some time after it and its image are unreachable. */
public final class Target implements AutoCloseable {
    private static final Paint EXACT = Paint.DEFAULT.withSampling(Sampling.NEAREST);

    private final Renderer renderer;
    private final DeviceAccess access;
    private final TargetFormat format;
    private final TargetPixels pixels;
    private final Image image;

    /** What a half-float target is drawn on to be read. */
    private @Nullable Target eightBit;

    private final Consumer<Canvas> copyPixels;
    private @Nullable Readback readback;
    private boolean closed;

    Target(Renderer renderer, DeviceAccess access, TargetPixels pixels, TargetFormat format) {
        this.renderer = renderer;
        this.format = format;
        this.access = access;
        this.pixels = pixels;
        Image whole = Insides.onGpu(pixels.spec().width(), pixels.spec().height(), pixels);
        this.image = whole;
        this.copyPixels = canvas -> canvas.draw(whole, 0, 0, EXACT);
    }

    public int width() {
        return image.width();
    }

    public int height() {
        return image.height();
    }

    public TargetFormat format() {
        return format;
    }

    /**
     * Returns the target as an image, which its renderer can draw with no trip through main memory. A draw shows what
     * the target holds when the draw is rendered; on the target itself, that is the frame before. Once the target is
     * closed, the image is transparent.
     */
    public Image image() {
        return image;
    }

    /**
     * Tells whether a failure of the GPU has left it with other pixels than were drawn, on it or on a target that it drew. It then
     * cannot be read, until a frame replaces its picture.
     */
    public boolean isLost() {
        return pixels.isLost();
    }

    /**
     * Returns the OpenGL texture name or the {@code VkImage}, for a host to sample. It is premultiplied, with the top row first,
     * and good while the target is open and reachable and its device is not lost.
     */
    public long handle() {
        return access.call(
                () -> access.recovery.holdings.texture(pixelsFor(access)).handle());
    }

    /**
     * Waits for the latest frame, and returns its pixels. Half floats are clamped and rounded to eight bits by a further
     * frame, which is then the one that {@link Renderer#stats()} describes.
     */
    public Image read() {
        access.enter();
        try {
            return refreshed().toImage();
        } finally {
            access.leave();
        }
    }

    /** Waits for the latest frame, and writes its pixels at the buffer's position, which does not move. */
    public void read(ByteBuffer destination, PixelFormat format) {
        access.enter();
        try {
            refreshed().copyTo(destination, format);
        } finally {
            access.leave();
        }
    }

    /** Starts copying the latest frame to main memory, without waiting. Later frames do not disturb the copy. */
    public Readback readAsync() {
        return new Readback(access, this);
    }

    /** Frees the target. Read-backs that were already started still deliver. Closing again does nothing. */
    @Override
    public void close() {
        if (!closed) {
            access.enter();
            closed = true;
            try {
                access.free(holdings -> holdings.close(pixels));
                if (eightBit != null) {
                    eightBit.close();
                }
                if (readback != null) {
                    readback.close();
                }
            } finally {
                access.leave();
            }
        }
    }

    TargetPixels pixelsFor(DeviceAccess user) {
        if (closed) {
            throw new IllegalStateException("The target is closed");
        }
        if (user != access) {
            throw new IllegalArgumentException("The target belongs to another renderer");
        }
        return pixels;
    }

    /** Returns pixels that hold the latest frame in eight bits, which are the same ones each time. */
    TargetPixels readablePixels() {
        TargetPixels own = pixelsFor(access);
        if (format == TargetFormat.RGBA8) {
            return own;
        }
        if (eightBit == null) {
            eightBit = renderer.createTarget(width(), height());
        }
        renderer.render(eightBit, copyPixels);
        return eightBit.pixels;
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
