package dev.sheaf.gpu.device;

import dev.sheaf.internal.recording.Words;

/**
 * What differs between devices.
 *
 * @param maxTextureSize the longest side of a texture, which can also be drawn on at that size
 */
public record Limits(int maxTextureSize, int maxTextureLayers) {
    /** An alignment of storage offsets that both APIs guarantee to be enough. */
    public static final int STORAGE_ALIGNMENT = 256;

    /** The bytes that a device must let a shader see through one binding. */
    public static final int MIN_STORAGE_RANGE = Words.MAX_BINDING_BYTES;
}
