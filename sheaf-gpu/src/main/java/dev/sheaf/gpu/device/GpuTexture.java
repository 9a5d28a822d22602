package dev.sheaf.gpu.device;

/** Pixels that can be sampled, drawn on, or be either end of a copy, as far as their spec allows. */
public abstract non-sealed class GpuTexture extends DeviceResource {
    private final TextureSpec spec;

    /** How many passes its device had begun when it was made. */
    long passesBefore;

    protected GpuTexture(TextureSpec spec) {
        this.spec = spec;
    }

    public final TextureSpec spec() {
        return spec;
    }

    /** Returns the OpenGL texture name or the {@code VkImage}. */
    public abstract long handle();

    @Override
    public final String toString() {
        return "texture " + spec;
    }
}
