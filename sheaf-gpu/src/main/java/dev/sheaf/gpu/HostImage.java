package dev.sheaf.gpu;

import dev.sheaf.Image;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.texture.TargetPixels;
import dev.sheaf.internal.recording.Insides;

/** A host's texture, which one {@link Renderer} can draw in place. Close this before the texture is deleted. */
public final class HostImage implements AutoCloseable {
    private final DeviceAccess access;
    private final TargetPixels pixels;
    private final Image image;

    HostImage(DeviceAccess access, long handle, TextureSpec spec, boolean straightAlpha) {
        this.access = access;
        this.pixels = access.call(
                () -> access.recovery.holdings.add(access.lease.device().adoptTexture(handle, spec), straightAlpha));
        this.image = Insides.onGpu(spec.width(), spec.height(), pixels);
    }

    /**
     * Returns the image, whose top is the texture's first row. A draw shows what level 0 holds when the draw is rendered. Once
     * this is closed, the image is transparent.
     */
    public Image image() {
        return image;
    }

    /** Leaves the texture to the host. Closing again does nothing. */
    @Override
    public void close() {
        access.free(holdings -> holdings.close(pixels));
    }
}
