package dev.sheaf.gpu.device;

/** How many {@code STORAGE} and {@code TEXTURE} slots a pipeline has. All of them are bound before it is used. */
public record Bindings(int storageBuffers, int textures) {
    public static final int MAX_STORAGE_BUFFERS = 8;
    public static final int MAX_TEXTURES = 16;

    public Bindings {
        if (storageBuffers < 0 || storageBuffers > MAX_STORAGE_BUFFERS || textures < 0 || textures > MAX_TEXTURES) {
            throw new IllegalArgumentException("A pipeline has up to %d storage buffers and %d textures, not %d and %d"
                    .formatted(MAX_STORAGE_BUFFERS, MAX_TEXTURES, storageBuffers, textures));
        }
    }
}
