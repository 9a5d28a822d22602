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
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memIntBuffer;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import java.nio.IntBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A buffer object. One that the CPU uses stays mapped where the driver allows, and is mapped for each use where not. */
final class GlBuffer extends GpuBuffer {
    /** A binding point that no draw depends on. */
    private static final int TARGET = GL_COPY_WRITE_BUFFER;

    final int name;

    private final Gl gl;
    private final boolean readback;
    private final boolean persistent;

    /** The last mapping, which is kept because a driver usually gives the same address again. */
    private @Nullable IntBuffer words;

    GlBuffer(Gl gl, long size, Memory memory, Set<BufferUse> uses, boolean bufferStorage) {
        super(size, memory, uses);
        this.gl = gl;
        this.readback = memory == Memory.READBACK;
        this.name = gl.create(Gl.Kind.BUFFER);
        this.persistent = bufferStorage && memory != Memory.DEVICE;
        int access = (readback ? GL_MAP_READ_BIT : GL_MAP_WRITE_BIT) | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
        gl.memory.bindBuffer(TARGET, name);
        if (persistent) {
            gl.memory.bufferStorage(TARGET, size, NULL, access | (readback ? GL_CLIENT_STORAGE_BIT : 0));
        } else {
            gl.memory.bufferData(
                    TARGET,
                    size,
                    NULL,
                    switch (memory) {
                        case DEVICE -> GL_STATIC_COPY;
                        case UPLOAD -> GL_STREAM_DRAW;
                        case READBACK -> GL_STREAM_READ;
                    });
        }
        try {
            gl.faults.checkAllocation("buffer", size);
            if (persistent) {
                map(access);
            }
        } catch (GpuException e) {
            free();
            throw e;
        }
    }

    @Override
    protected IntBuffer mapWords() {
        if (persistent) {
            return requireNonNull(words);
        }
        return map(readback ? GL_MAP_READ_BIT : GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
    }

    @Override
    protected void unmapWords() {
        if (!persistent) {
            gl.memory.bindBuffer(TARGET, name);
            if (!gl.memory.unmapBuffer(TARGET)) {
                throw gl.faults.lose("The OpenGL driver lost the contents of a mapped buffer");
            }
        }
    }

    @Override
    protected void free() {
        gl.delete(Gl.Kind.BUFFER, name);
    }

    private IntBuffer map(int access) {
        gl.memory.bindBuffer(TARGET, name);
        long address = gl.memory.mapBufferRange(TARGET, 0, size(), access);
        if (address == NULL) {
            throw gl.faults.explain("Mapping a buffer of " + size() + " bytes failed");
        }
        if (words == null || memAddress(words, 0) != address) {
            words = memIntBuffer(address, (int) Math.min(Integer.MAX_VALUE, size() / Integer.BYTES));
        }
        return words;
    }
}
