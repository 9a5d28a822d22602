package dev.sheaf.gpu.device;

import org.jspecify.annotations.Nullable;

/**
 * The commands of one submission. Copies and dispatches lie outside passes. Each pass binds its own pipelines, and
 * each pipeline all of its slots, none of them to the pass's target. What other slots still hold does not matter.
 */
public interface Commands {
    /** The most 32-bit words that {@link #setConstants} takes. */
    int MAX_CONSTANTS = 32;

    /** The size of one command of {@link #drawIndexedIndirect}. */
    int INDIRECT_BYTES = 20;

    void copy(GpuBuffer source, long sourceOffset, GpuBuffer destination, long destinationOffset, long bytes);

    /** Copies tightly packed rows into a rectangle of a texture's layer. Consecutive copies must not overlap. */
    void copy(GpuBuffer source, long offset, GpuTexture destination, int layer, int x, int y, int width, int height);

    /** Copies all of a plain 8-bit colour texture to the start of a buffer, as tightly packed rows. */
    void copy(GpuTexture source, GpuBuffer destination);

    /** Copies a rectangle between two different plain colour textures of one format. It lies inside both. */
    void copy(GpuTexture source, int sourceX, int sourceY, GpuTexture destination, int x, int y, int width, int height);

    /**
     * Starts drawing on a texture, with the viewport and scissor covering it.
     *
     * @param clear the premultiplied red, green, blue and alpha to start from, or null to keep the pixels
     * @param depthStencil at least as large; it is kept if the pixels are, and else starts from depth 1 and stencil 0
     */
    void beginPass(GpuTexture color, float @Nullable [] clear, @Nullable GpuTexture depthStencil);

    void endPass();

    /** Hands a pass that has no depth or stencil to code that calls the API itself, until {@link #resume()}. */
    void suspend();

    /** Returns the API's own objects for that code. */
    Object nativeObjects();

    /** Sets again whatever such code may have changed, apart from the state of a pass. */
    void resume();

    void bindPipeline(Pipeline pipeline);

    /** Binds {@code STORAGE(slot)}. The offset is a multiple of {@link Limits#STORAGE_ALIGNMENT}. */
    void bindStorage(int slot, GpuBuffer buffer, long offset, long bytes);

    /** Binds {@code TEXTURE(slot)}, with linear filtering and clamped edges. */
    void bindTexture(int slot, GpuTexture texture);

    /** Binds a buffer of 32-bit indices. */
    void bindIndices(GpuBuffer buffer);

    /** Sets the shaders' {@code constants}, four words to an element. */
    void setConstants(int[] words);

    void setScissor(int x, int y, int width, int height);

    /** Sets the reference, the bits that are compared and those that may change. A pass starts with 0 and all bits. */
    void setStencil(int reference, int readMask, int writeMask);

    /** Draws triangles. Shaders fetch their own vertices by {@code VERTEX_INDEX}. */
    void drawIndexed(int firstIndex, int indexCount);

    /** Draws from consecutive indexed commands, whose first instance is zero. */
    void drawIndexedIndirect(GpuBuffer commands, long offset, int count);

    void dispatch(int groupsX, int groupsY, int groupsZ);
}
