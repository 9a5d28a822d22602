package dev.sheaf.gpu.device;

/** Pixels that can be sampled, drawn on, or be either end of a copy. */
public interface GpuTexture extends Resource {
    TextureSpec spec();

    /** Returns the OpenGL texture name or the {@code VkImage}. */
    long handle();
}
