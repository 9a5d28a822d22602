package dev.sheaf.gdx;

import static org.lwjgl.opengl.GL15C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15C.glBindBuffer;
import static org.lwjgl.opengl.GL15C.glDeleteBuffers;
import static org.lwjgl.opengl.GL15C.glGenBuffers;
import static org.lwjgl.opengl.GL30C.GL_MAP_WRITE_BIT;
import static org.lwjgl.opengl.GL30C.glMapBufferRange;
import static org.lwjgl.opengl.GL32C.GL_SYNC_FLUSH_COMMANDS_BIT;
import static org.lwjgl.opengl.GL32C.GL_SYNC_GPU_COMMANDS_COMPLETE;
import static org.lwjgl.opengl.GL32C.GL_TIMEOUT_EXPIRED;
import static org.lwjgl.opengl.GL32C.glClientWaitSync;
import static org.lwjgl.opengl.GL32C.glDeleteSync;
import static org.lwjgl.opengl.GL32C.glFenceSync;
import static org.lwjgl.opengl.GL44C.GL_MAP_COHERENT_BIT;
import static org.lwjgl.opengl.GL44C.GL_MAP_PERSISTENT_BIT;
import static org.lwjgl.opengl.GL44C.glBufferStorage;

import com.badlogic.gdx.utils.GdxRuntimeException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Memory that the GPU reads in place. It is a queue of buffers that stay mapped, each filled by many draws and used again once
 * its fence has passed.
 */
final class VertexStream {
    private static final int LEAST_BYTES = 1 << 20;

    /** With this much in flight it waits for the GPU. That is over three frames of 200,000 sprites. */
    private static final long MOST_BYTES = 64 << 20;

    /** The strictest that a driver may ask of a storage binding. */
    private static final int ALIGNMENT = 256;

    private static final int ACCESS = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;

    /** A buffer, and views of its mapping. */
    private static final class Block {
        final int name = glGenBuffers();
        final int bytes;
        final FloatBuffer floats;
        final IntBuffer ints;
        final ShortBuffer shorts;
        long fence;

        Block(int bytes) {
            this.bytes = bytes;
            glBindBuffer(GL_ARRAY_BUFFER, name);
            glBufferStorage(GL_ARRAY_BUFFER, bytes, ACCESS);
            ByteBuffer mapping = glMapBufferRange(GL_ARRAY_BUFFER, 0, bytes, ACCESS);
            if (mapping == null) {
                glDeleteBuffers(name);
                throw new GdxRuntimeException("The GPU has no memory left for " + bytes + " bytes of vertices");
            }
            floats = mapping.asFloatBuffer();
            ints = mapping.asIntBuffer();
            shorts = mapping.asShortBuffer();
        }

        /** Tells whether the GPU is done with it within a time. */
        boolean isFree(long nanos) {
            return glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, nanos) != GL_TIMEOUT_EXPIRED;
        }
    }

    /** Oldest first. */
    private final Deque<Block> inFlight = new ArrayDeque<>();

    private Block current = new Block(LEAST_BYTES);
    private long totalBytes = LEAST_BYTES;
    private int end;

    /** Makes room for the arrays of one draw. They are put widest first, and the first is aligned for any binding. */
    void reserve(int bytes) {
        end = (end + ALIGNMENT - 1) & -ALIGNMENT;
        if (end + bytes > current.bytes) {
            Block next = take(bytes);
            current.fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
            inFlight.add(current);
            current = next;
            end = 0;
        }
    }

    /** Returns the name of the buffer in which the room was made. */
    int buffer() {
        return current.name;
    }

    /** Copies the start of an array, and returns its offset in the buffer. */
    int put(float[] values, int count) {
        current.floats.put(end / Float.BYTES, values, 0, count);
        return advance(Float.BYTES * count);
    }

    int put(int[] values, int count) {
        current.ints.put(end / Integer.BYTES, values, 0, count);
        return advance(Integer.BYTES * count);
    }

    int put(short[] values, int count) {
        current.shorts.put(end / Short.BYTES, values, 0, count);
        return advance(Short.BYTES * count);
    }

    void dispose() {
        glDeleteBuffers(current.name);
        for (Block block : inFlight) {
            glDeleteSync(block.fence);
            glDeleteBuffers(block.name);
        }
    }

    private int advance(int bytes) {
        end += bytes;
        return end - bytes;
    }

    private Block take(int bytes) {
        while (!inFlight.isEmpty()) {
            if (inFlight.element().isFree(totalBytes < MOST_BYTES ? 0 : Long.MAX_VALUE)) {
                Block oldest = inFlight.remove();
                glDeleteSync(oldest.fence);
                if (oldest.bytes >= bytes) {
                    return oldest;
                }
                glDeleteBuffers(oldest.name);
                totalBytes -= oldest.bytes;
            } else if (totalBytes < MOST_BYTES) {
                break;
            }
        }
        // Blocks never shrink, so that draws of mixed sizes do not keep replacing them.
        Block fresh = new Block(Math.max(current.bytes, 2 * Integer.highestOneBit(bytes)));
        totalBytes += fresh.bytes;
        return fresh;
    }
}
