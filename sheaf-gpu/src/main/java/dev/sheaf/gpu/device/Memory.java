package dev.sheaf.gpu.device;

/** Where a buffer lives, which follows from who writes it and who reads it. */
public enum Memory {
    /** Used only by the GPU. */
    DEVICE,
    /** Written by the CPU, front to back, and read by the GPU. */
    UPLOAD,
    /** Written by the GPU and read by the CPU. */
    READBACK
}
