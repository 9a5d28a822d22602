package dev.sheaf.gpu.device;

import org.jspecify.annotations.Nullable;

/**
 * The commands of one submission. Copies, resolves and dispatches lie outside passes. Each pass binds its own
 * pipelines. A draw or dispatch needs all of its pipeline's slots bound, none of them to a target of the pass. What
 * other slots still hold does not matter.
 *
 * <p>A command with a wrong argument throws {@link IllegalArgumentException}, and one at a wrong time {@link
 * IllegalStateException}. Either way nothing is recorded. What only the GPU reads is not checked: indices, indirect
 * commands, and what a shader declares, reads and writes.
 */
public interface Commands {
    /** The most 32-bit words that {@link #setConstants} takes. */
    int MAX_CONSTANTS = 32;

    /** The size of one command of {@link #drawIndexedIndirect}. */
    int INDIRECT_BYTES = 20;

    /** In place of a depth to clear to, keeps the depths and the stencil. */
    float KEEP_DEPTH = -1;

    void copy(GpuBuffer source, long sourceOffset, GpuBuffer destination, long destinationOffset, long bytes);

    /** Copies tightly packed rows into a rectangle of a texture of 8-bit colours or of words. Consecutive copies must not overlap. */
    void copy(
            GpuBuffer source,
            long offset,
            GpuTexture texture,
            int level,
            int layer,
            int x,
            int y,
            int width,
            int height);

    /** Copies rows into level 0. */
    default void copy(
            GpuBuffer source, long offset, GpuTexture texture, int layer, int x, int y, int width, int height) {
        copy(source, offset, texture, 0, layer, x, y, width, height);
    }

    /** Copies level 0 of a plain 8-bit colour texture to the start of a buffer, as tightly packed rows. */
    void copy(GpuTexture source, GpuBuffer destination);

    /** Copies a rectangle between two different plain colour textures of one format. It lies inside both. */
    void copy(GpuTexture source, int sourceX, int sourceY, GpuTexture destination, int x, int y, int width, int height);

    /** Averages a colour texture's samples into a plain texture of its format, over the pixels that both have. */
    void resolve(GpuTexture source, GpuTexture destination);

    /** Fills each level of a colour texture from the one before. Drivers differ in how they halve an odd side. */
    void generateMipmaps(GpuTexture texture);

    /**
     * Starts drawing on a plain colour texture of one level, with the viewport and scissor covering it.
     *
     * @param clear the premultiplied red, green, blue and alpha to start from, or null to keep the pixels
     * @param depth plain, at least as large, and with as many samples
     * @param clearDepth the depth from 0 to 1 to start from, with a stencil of 0, or {@link #KEEP_DEPTH}
     */
    void beginPass(GpuTexture color, float @Nullable [] clear, @Nullable GpuTexture depth, float clearDepth);

    /** Starts a pass that keeps the depths if it keeps the pixels, and else starts from depth 1. */
    default void beginPass(GpuTexture color, float @Nullable [] clear, @Nullable GpuTexture depth) {
        beginPass(color, clear, depth, clear == null ? KEEP_DEPTH : 1);
    }

    /**
     * Starts drawing on a layer of a depth texture alone, as for a shadow map. A plain texture has the layer 0. NVIDIA's OpenGL
     * driver (580) may lose what is drawn on an array's first layer, unless each frame also has a pass with other depths.
     */
    void beginDepthPass(GpuTexture depth, int layer, float clearDepth);

    void endPass();

    /** Tells whether a pass has begun and not ended. */
    boolean inPass();

    /** Hands a pass that has no depth or stencil to code that calls the API itself, until {@link #resume()}. */
    void suspend();

    /** Returns the API's own objects for that code. */
    Object nativeObjects();

    /** Sets again whatever such code may have changed, apart from bindings and the state of a pass. */
    void resume();

    /** Binds a pipeline for the pass's attachments, or a compute pipeline outside a pass. */
    void bindPipeline(Pipeline pipeline);

    /** Binds {@code STORAGE(slot)}. The offset is a multiple of {@link Limits#STORAGE_ALIGNMENT}. */
    void bindStorage(int slot, GpuBuffer buffer, long offset, long bytes);

    /** Binds {@code TEXTURE(slot)}. Depths take a sampler that compares them, or one that does not filter. */
    void bindTexture(int slot, GpuTexture texture, SamplerSpec sampler);

    /** Binds {@code TEXTURE(slot)}, with linear filtering and clamped edges. */
    default void bindTexture(int slot, GpuTexture texture) {
        bindTexture(slot, texture, SamplerSpec.LINEAR);
    }

    /** Binds {@code STORAGE_IMAGE} to a texture {@linkplain TextureSpec#withStorage with storage}, which no slot samples. */
    void bindImage(GpuTexture texture);

    /** Binds a buffer of 32-bit indices. */
    void bindIndices(GpuBuffer buffer);

    /** Sets the shaders' {@code constants}, four words to an element. Binding a pipeline leaves them undefined. */
    void setConstants(int[] words);

    /** Maps clip space to a rectangle inside the pass's target. */
    void setViewport(int x, int y, int width, int height);

    /** Keeps draws to a rectangle inside the pass's target. */
    void setScissor(int x, int y, int width, int height);

    /** Sets the reference, the bits that are compared and those that may change. A pass starts with 0 and all bits. */
    void setStencil(int reference, int readMask, int writeMask);

    /**
     * Sets the faces that are drawn, and the winding of a front face, which {@code gl_FrontFacing} follows too. A pass
     * starts with both faces, and counter-clockwise.
     */
    void setFaces(Faces drawn, Winding front);

    /**
     * Adds to each fragment's depth. A pass starts with no bias.
     *
     * @param constant in the smallest steps that the depth format can tell apart, at the triangle's greatest
     *     depth. Some drivers count each step double
     * @param slope in the triangle's steepest change of depth from one pixel to the next
     */
    void setDepthBias(float constant, float slope);

    /** Draws triangles. Shaders fetch their own vertices by {@code VERTEX_INDEX}. */
    default void drawIndexed(int firstIndex, int indexCount) {
        drawInstanced(indexCount, 1, firstIndex, 0, 0);
    }

    /**
     * Draws triangles once for each instance. The arguments are the five words of an indirect command, in order.
     *
     * @param baseVertex added to each index
     * @param firstInstance zero, unless the device has {@link Limits#firstInstance()}
     */
    void drawInstanced(int indexCount, int instanceCount, int firstIndex, int baseVertex, int firstInstance);

    /** Draws from consecutive commands, each holding the arguments of {@link #drawInstanced}. */
    void drawIndexedIndirect(GpuBuffer commands, long offset, int count);

    /** Runs work groups of the compute pipeline, up to {@link Limits#maxGroups()} along each axis. */
    void dispatch(int groupsX, int groupsY, int groupsZ);
}
