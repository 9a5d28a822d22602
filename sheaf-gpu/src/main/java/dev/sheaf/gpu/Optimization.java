package dev.sheaf.gpu;

/** Work that Sheaf saves. Switching one off changes no pixel, so it serves for measuring and for finding faults. */
public enum Optimization {
    /** Drops draws that lie outside the view or their clip, before upload. */
    CULL,
    /** Spares the pixels that a later opaque draw replaces. */
    OCCLUSION,
    /** Gives a target a stencil for its hard paths and meshes that clip, where the shader would otherwise work them out. */
    STENCIL,
    /** Keeps lists of sprites, copies of meshes and the cells of paths on the GPU, where they would otherwise be uploaded in every frame. */
    RETAIN,
    /** Draws many primitives in one draw call. */
    MERGE,
    /** Lets a primitive join an earlier draw call when it overlaps nothing in between. */
    REORDER,
    /** Lets images share texture pages, and small layers share surfaces, where each would otherwise have its own texture. */
    PACK,
    /** Uploads a target's frame on the device's thread while the caller goes on to record the next. */
    OVERLAP,
    /**
     * Draws with compute shaders, on GPUs where that is faster than the rasteriser. It alone may change pixels, by rounding
     * and where an edge passes through a pixel's centre.
     */
    COMPOSITOR
}
