package dev.sheaf.gl;

import static org.lwjgl.opengl.GL15C.GL_STATIC_COPY;
import static org.lwjgl.opengl.GL15C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL15C.GL_STREAM_READ;
import static org.lwjgl.opengl.GL30C.GL_MAP_READ_BIT;
import static org.lwjgl.opengl.GL30C.GL_MAP_UNSYNCHRONIZED_BIT;
import static org.lwjgl.opengl.GL30C.GL_MAP_WRITE_BIT;
import static org.lwjgl.opengl.GL31C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL44C.GL_CLIENT_STORAGE_BIT;
import static org.lwjgl.opengl.GL44C.GL_MAP_COHERENT_BIT;
import static org.lwjgl.opengl.GL44C.GL_MAP_PERSISTENT_BIT;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Resource;
import java.util.Set;

/** A buffer object. One that the CPU uses stays mapped where the driver allows, and is mapped for each use where not. */
final class GlBuffer implements GpuBuffer {
    /** A binding point that no draw depends on. */
    private static final int TARGET = GL_COPY_WRITE_BUFFER;

    final int name;

    private final Gl gl;
    private final Set<Resource> open;
    private final long size;
    private final boolean readback;
    private final long persistentAddress;

    GlBuffer(Gl gl, Set<Resource> open, long size, Memory memory, boolean bufferStorage) {
        this.gl = gl;
        this.open = open;
        this.size = size;
        this.readback = memory == Memory.READBACK;
        this.name = gl.create(Gl.Kind.BUFFER);
        boolean persistent = bufferStorage && memory != Memory.DEVICE;
        int access = (readback ? GL_MAP_READ_BIT : GL_MAP_WRITE_BIT) | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
        gl.bindBuffer(TARGET, name);
        if (persistent) {
            gl.bufferStorage(TARGET, size, NULL, access | (readback ? GL_CLIENT_STORAGE_BIT : 0));
        } else {
            gl.bufferData(
                    TARGET,
                    size,
                    NULL,
                    switch (memory) {
                        case DEVICE -> GL_STATIC_COPY;
                        case UPLOAD -> GL_STREAM_DRAW;
                        case READBACK -> GL_STREAM_READ;
                    });
        }
        gl.checkAllocation("buffer", size);
        persistentAddress = persistent ? map(access) : NULL;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public long map() {
        if (persistentAddress != NULL) {
            return persistentAddress;
        }
        return map(readback ? GL_MAP_READ_BIT : GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
    }

    @Override
    public void unmap() {
        if (persistentAddress == NULL) {
            gl.bindBuffer(TARGET, name);
            if (!gl.unmapBuffer(TARGET)) {
                throw new GpuException("The driver lost the contents of a mapped buffer");
            }
        }
    }

    @Override
    public void close() {
        if (open.remove(this)) {
            gl.delete(Gl.Kind.BUFFER, name);
        }
    }

    private long map(int access) {
        gl.bindBuffer(TARGET, name);
        long address = gl.mapBufferRange(TARGET, 0, size, access);
        if (address == NULL) {
            throw new GpuException(
                    "Mapping a buffer of %d bytes failed (OpenGL error 0x%X)".formatted(size, gl.getError()));
        }
        return address;
    }
}
