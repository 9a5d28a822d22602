package dev.sheaf.gpu.texture;

import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Resource;
import dev.sheaf.internal.pixels.GpuPixels;

/** A target's or a host's texture, as the image that stands for it knows it. It is used on its device's thread. */
public final class TargetPixels implements GpuPixels, Resource {
    final Device device;
    final GpuTexture texture;
    final boolean straightAlpha;
    boolean closed;

    /** Its {@linkplain dev.sheaf.internal.plan.TextureUse number} in the last frame that used it. */
    int textureNumber;

    long lastFrame;

    public TargetPixels(Device device, GpuTexture texture, boolean straightAlpha) {
        this.straightAlpha = straightAlpha;
        this.device = device;
        this.texture = texture;
    }

    @Override
    public void close() {
        closed = true;
        texture.close();
    }
}
