package dev.sheaf.gpu;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.PixelFormat;
import dev.sheaf.Sampling;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.texture.TargetPixels;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A picture on the GPU that a {@link Renderer} draws frames on. Close it, or its renderer, to free it. */
public final class Target implements AutoCloseable {
    private static final Paint EXACT = Paint.DEFAULT.withSampling(Sampling.NEAREST);

    private final Renderer renderer;
    private final DeviceLease lease;
    private final GpuTexture texture;
    private final TargetFormat format;
    private final TargetPixels pixels;
    private final Image image;

    /** What a half-float target is drawn on to be read. */
    private @Nullable Target eightBit;

    private final Consumer<Canvas> copyPixels;
    private @Nullable Readback readback;
    private boolean closed;

    Target(Renderer renderer, DeviceLease lease, TextureSpec spec, TargetFormat format) {
        this.renderer = renderer;
        this.format = format;
        this.lease = lease;
        this.texture = lease.call(() -> createBlank(lease.device(), spec));
        this.pixels = new TargetPixels(lease.device(), texture, false);
        Image whole = Image.onGpu(spec.width(), spec.height(), pixels);
        this.image = whole;
        this.copyPixels = canvas -> canvas.draw(whole, 0, 0, EXACT);
    }

    public int width() {
        return texture.spec().width();
    }

    public int height() {
        return texture.spec().height();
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

    /** Returns the OpenGL texture name or the {@code VkImage}, for a host to sample. It is premultiplied, with the top row first. */
    public long handle() {
        return textureFor(lease).handle();
    }

    /**
     * Waits for the latest frame, and returns its pixels. Half floats are clamped and rounded to eight bits by a further
     * frame, which is then the one that {@link Renderer#stats()} describes.
     */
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
            lease.free(pixels);
            if (eightBit != null) {
                eightBit.close();
            }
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

    /** Returns a texture that holds the latest frame in eight bits, which is the same one each time. */
    GpuTexture readableTexture() {
        GpuTexture own = textureFor(lease);
        if (format == TargetFormat.RGBA8) {
            return own;
        }
        if (eightBit == null) {
            eightBit = renderer.createTarget(width(), height());
        }
        renderer.render(eightBit, copyPixels);
        return eightBit.texture;
    }

    private static GpuTexture createBlank(Device device, TextureSpec spec) {
        GpuTexture blank = device.createTexture(spec);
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
