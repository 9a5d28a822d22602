package dev.sheaf.gpu.device;

import java.nio.IntBuffer;

/** Bytes that can serve as storage, indices, indirect commands, or either end of a copy. */
public interface GpuBuffer extends Resource {
    long size();

    /**
     * Returns the words of an upload or read-back buffer, for access by index until {@link #unmap()}. It never waits: the caller
     * makes sure that the GPU has finished with the buffer.
     */
    IntBuffer map();

    /** Ends access by the CPU. Commands may use the buffer only after this. */
    void unmap();
}
