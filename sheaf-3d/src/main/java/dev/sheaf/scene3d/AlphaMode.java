package dev.sheaf.scene3d;

/** What the alpha of a {@link Material3D} does. It is the product of the material's, its texture's and the vertices'. */
public enum AlphaMode {
    /** Nothing. */
    OPAQUE,
    /** Cuts holes, in the shadow too, where it is below the cutoff. The rest is opaque. */
    MASK,
    /**
     * Lets what lies behind show through. Such instances are sorted from back to front by their centres, on the CPU and in
     * every frame. They cast a shadow where they are at least half opaque.
     */
    BLEND
}
