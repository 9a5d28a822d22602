package dev.sheaf.gpu.texture;

import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.internal.pixels.GpuPixels;

/** A target's or a host's texture, as the image that stands for it knows it. It is used on its device's thread. */
public final class TargetPixels implements GpuPixels {
    private final TextureSpec spec;
    final boolean straightAlpha;
    Device device;
    private GpuTexture texture;
    private volatile boolean lost;
    boolean closed;

    /** Its {@linkplain dev.sheaf.internal.plan.TextureUse number} in the last frame that used it. */
    int textureNumber;

    long lastFrame;

    public TargetPixels(Device device, GpuTexture texture, boolean straightAlpha) {
        this.spec = texture.spec();
        this.straightAlpha = straightAlpha;
        this.device = device;
        this.texture = texture;
    }

    /** Returns the spec of its texture. Any thread may ask. */
    public TextureSpec spec() {
        return spec;
    }

    /** Returns its texture, which is closed if it has gone with a device. */
    public GpuTexture texture() {
        return texture;
    }

    public void setTexture(GpuTexture replacement) {
        texture = replacement;
    }

    /** Tells whether a failure of the GPU has left it with other pixels than were drawn. Any thread may ask. */
    public boolean isLost() {
        return lost;
    }

    public void setLost(boolean lost) {
        this.lost = lost;
    }

    /** Hands it to the device that replaces its own. */
    public void moveTo(Device replacement) {
        device = replacement;
        lastFrame = 0;
    }

    public void markClosed() {
        closed = true;
    }
}
