package dev.sheaf.gpu;

/** The driver has no memory for something. The device is as it was before, and a renderer has already freed all that it can. */
public final class GpuMemoryException extends GpuException {
    public GpuMemoryException(String message) {
        super(message);
    }
}
