package dev.sheaf.gpu.device;

/** A part that a buffer can play in a draw or dispatch. Any buffer can be either end of a copy. */
public enum BufferUse {
    /** Shaders read it, and compute shaders write it. */
    STORAGE,
    /** It holds 32-bit indices. */
    INDEX,
    /** It holds indirect commands. */
    INDIRECT
}
