package dev.sheaf.gl;

import static java.util.Objects.requireNonNull;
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
import static org.lwjgl.system.MemoryUtil.memAddress0;
import static org.lwjgl.system.MemoryUtil.memIntBuffer;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Resource;
import java.nio.IntBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A buffer object. One that the CPU uses stays mapped where the driver allows, and is mapped for each use where not. */
final class GlBuffer implements GpuBuffer {
    /** A binding point that no draw depends on. */
    private static final int TARGET = GL_COPY_WRITE_BUFFER;

    final int name;

    private final Gl gl;
    private final Set<Resource> open;
    private final long size;
    private final boolean readback;
    private final boolean persistent;

    /** The last mapping, which is kept because a driver usually gives the same address again. */
    private @Nullable IntBuffer words;

    GlBuffer(Gl gl, Set<Resource> open, long size, Memory memory, boolean bufferStorage) {
        this.gl = gl;
        this.open = open;
        this.size = size;
        this.readback = memory == Memory.READBACK;
        this.name = gl.create(Gl.Kind.BUFFER);
        this.persistent = bufferStorage && memory != Memory.DEVICE;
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
        if (persistent) {
            map(access);
        }
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public IntBuffer map() {
        if (persistent) {
            return requireNonNull(words);
        }
        return map(readback ? GL_MAP_READ_BIT : GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
    }

    @Override
    public void unmap() {
        if (!persistent) {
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

    private IntBuffer map(int access) {
        gl.bindBuffer(TARGET, name);
        long address = gl.mapBufferRange(TARGET, 0, size, access);
        if (address == NULL) {
            throw new GpuException(
                    "Mapping a buffer of %d bytes failed (OpenGL error 0x%X)".formatted(size, gl.getError()));
        }
        if (words == null || memAddress0(words) != address) {
            words = memIntBuffer(address, (int) Math.min(Integer.MAX_VALUE, size / Integer.BYTES));
        }
        return words;
    }
}
