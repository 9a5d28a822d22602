package dev.sheaf.gpu.device;

import dev.sheaf.internal.recording.Words;

/**
 * What differs between devices.
 *
 * @param maxTextureSize the longest side of a texture, which can also be drawn on at that size
 * @param maxStorageRange the most bytes that a shader can see through one binding
 * @param maxStorageBuffers the most {@code STORAGE} slots of a pipeline
 * @param maxGroups the most work groups of a dispatch, along each axis
 * @param maxGroupSize the most invocations of a work group, which can all lie along x
 * @param sampleCounts the sum of the sample counts that a texture can have, which are powers of two. Only OpenGL ES
 *     allows a device to lack 4
 * @param firstInstance whether a draw's first instance may be other than zero. It may not on OpenGL ES, on OpenGL
 *     without {@code GL_ARB_shader_draw_parameters}, or on a Vulkan device that is adopted or lacks {@code
 *     drawIndirectFirstInstance}
 * @param floatDepth whether depths near 0 keep a float's precision, so that a reversed depth range is equally exact at
 *     any distance. OpenGL without clip control passes depth through the range from -1 to 1, which leaves 24 bits
 */
public record Limits(
        int maxTextureSize,
        int maxTextureLayers,
        long maxStorageRange,
        int maxStorageBuffers,
        int maxGroups,
        int maxGroupSize,
        int sampleCounts,
        boolean firstInstance,
        boolean floatDepth) {
    /** An alignment of storage offsets that both APIs guarantee to be enough. */
    public static final int STORAGE_ALIGNMENT = 256;

    /** The bytes that a device must let a shader see through one binding. */
    public static final int MIN_STORAGE_RANGE = Words.MAX_BINDING_BYTES;

    /** The {@code STORAGE} slots that a device must have in every stage. */
    public static final int MIN_STORAGE_BUFFERS = 4;

    /** The limits of a device with these textures and four samples, and otherwise the least that any device has. */
    public Limits(int maxTextureSize, int maxTextureLayers) {
        this(
                maxTextureSize,
                maxTextureLayers,
                MIN_STORAGE_RANGE,
                MIN_STORAGE_BUFFERS,
                65_535,
                128,
                1 + 4,
                false,
                false);
    }

    /** Tells whether a texture can have this many samples in a pixel. */
    public boolean hasSamples(int samples) {
        return Integer.bitCount(samples) == 1 && (sampleCounts & samples) != 0;
    }
}
