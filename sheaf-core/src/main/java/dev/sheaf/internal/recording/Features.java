package dev.sheaf.internal.recording;

/** What a record asks of a shader, beyond sprites. Each costs every pixel of a draw call something. */
public final class Features {
    public static final int NONE = 0;
    public static final int SHAPES = 1;
    public static final int PATHS = 2;
    public static final int GRADIENTS = 4;

    /** Image patterns and colour filters. */
    public static final int PATTERNS = 8;

    public static final int MESHES = 16;

    /** Blending in the shader, with a copy of the target. */
    public static final int BACKDROP = 32;

    /** Blurring, dilating and eroding, which have passes of their own. */
    public static final int KERNELS = 64;

    /** A user's code, which every record of its run has. */
    public static final int MATERIAL = 128;

    /** The record may sample a layer, which is for the planner alone to know. */
    public static final int SURFACES = 256;

    /** Clips that are boxes of whole pixels. Each kind of clip includes those before it. */
    public static final int CLIP_BOXES = 512;

    /** Clips that are formulas, or cut through pixels. */
    public static final int CLIP_SHAPES = 1024;

    /** Clips that are paths or images. */
    public static final int CLIP_MASKS = 2048;

    public static final int CLIPS = CLIP_BOXES | CLIP_SHAPES | CLIP_MASKS;

    /** The record only marks the stencil where it covers. */
    public static final int SILHOUETTE = 4096;

    /** The record is a box of pixels and the row of a hard clip, or of none, which marks the stencil. It stands alone. */
    public static final int CLIP_STENCIL = 8192;

    /** Among shapes and clips: boxes with unlike corners. */
    public static final int UNEVEN = 1 << 14;

    /** Among shapes: arcs. */
    public static final int ARCS = 1 << 15;

    /** Among shapes: blurred boxes. */
    public static final int SHADOWS = 1 << 16;

    /** Among gradients: those that sweep, or are conical. */
    public static final int CONES = 1 << 17;

    /** Among patterns and meshes: colour filters, and vertex colours that do not just multiply. */
    public static final int RECOLORING = 1 << 18;

    /** The record is drawn in a plot of an atlas, which a row of data describes. */
    public static final int ATLAS = 1 << 19;

    /** Each of these is a part of another feature, which a GPU skips where it is not needed. */
    public static final int DETAILS = UNEVEN | ARCS | SHADOWS | CONES | RECOLORING;

    /** What needs a rasteriser's derivatives or its stencil. */
    public static final int RASTERISED = MESHES | MATERIAL | SILHOUETTE | CLIP_STENCIL;

    private Features() {}

    /** Returns what a shape of a {@link Kind} needs. */
    public static int ofShape(int kind) {
        return SHAPES
                | switch (kind) {
                    case Kind.ARC -> ARCS;
                    case Kind.FRAME -> UNEVEN;
                    case Kind.SHADOW -> UNEVEN | SHADOWS;
                    default -> NONE;
                };
    }

    /** Returns what is left of a record's features when it is drawn as a mask. */
    public static int ofMask(int features) {
        return features == CLIP_STENCIL
                ? features
                : (features & (SHAPES | PATHS | MESHES | CLIPS | DETAILS)) | SILHOUETTE;
    }

    /** Adds the cheaper features to a dear one, so that a program meets few variants of the shaders. */
    public static int widen(int features) {
        int shaded = features & ~(SURFACES | DETAILS | ((features & KERNELS) == 0 ? NONE : CLIPS));
        shaded |= (shaded & (MESHES | BACKDROP)) == 0 ? NONE : PATTERNS;
        shaded |= (shaded & PATTERNS) == 0 ? NONE : GRADIENTS | CLIP_BOXES;
        boolean paintsOutlines = (shaded & GRADIENTS) != 0 && (shaded & (SHAPES | PATHS)) != 0;
        return paintsOutlines ? shaded | SHAPES | PATHS : shaded;
    }

    /** Returns those of a GPU's variant, which has every detail. */
    public static int forGpu(int features) {
        return widen(features) | DETAILS;
    }

    /**
     * Returns those of a compositor's. NVIDIA's OpenGL takes 5 s to compile the one that has everything, and a tenth of that for one that
     * only blends shapes, so the richest have just what they need.
     */
    public static int forCompositor(int features) {
        return (widen(features) & PATTERNS) == 0 ? forGpu(features) : forSoftware(features);
    }

    /** Returns those of a software driver's, which may run every branch of a shader for every pixel, so that nothing is free. */
    public static int forSoftware(int features) {
        return (widen(features) & ~(SHAPES | PATHS | PATTERNS)) | (features & (SHAPES | PATHS | PATTERNS | DETAILS));
    }
}
