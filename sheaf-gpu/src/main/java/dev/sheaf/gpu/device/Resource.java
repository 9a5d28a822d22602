package dev.sheaf.gpu.device;

/** Something that a device holds. It may be closed while submitted commands, or those being recorded, still use it. */
public interface Resource extends AutoCloseable {
    @Override
    void close();
}
