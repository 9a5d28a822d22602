package dev.sheaf.gpu.device;

/**
 * How many {@code STORAGE} and {@code TEXTURE} slots a pipeline has, and for one that computes whether it has a {@code
 * STORAGE_IMAGE}. All of them are bound before it is used.
 */
public record Bindings(int storageBuffers, int textures, boolean image) {
    public static final int MAX_STORAGE_BUFFERS = 8;
    public static final int MAX_TEXTURES = 16;

    public Bindings {
        if (storageBuffers < 0 || storageBuffers > MAX_STORAGE_BUFFERS || textures < 0 || textures > MAX_TEXTURES) {
            throw new IllegalArgumentException("A pipeline has up to %d storage buffers and %d textures, not %d and %d"
                    .formatted(MAX_STORAGE_BUFFERS, MAX_TEXTURES, storageBuffers, textures));
        }
    }

    /** Slots with no image. */
    public Bindings(int storageBuffers, int textures) {
        this(storageBuffers, textures, false);
    }
}
