package dev.sheaf.gpu.device;

import static java.util.Objects.requireNonNull;

import java.nio.IntBuffer;
import java.util.Collections;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Bytes that can be either end of a copy, and can play the parts that they were made for. */
public abstract non-sealed class GpuBuffer extends DeviceResource {
    private final long size;
    private final Memory memory;
    private final Set<BufferUse> uses;
    private @Nullable IntBuffer mapped;

    protected GpuBuffer(long size, Memory memory, Set<BufferUse> uses) {
        this.size = size;
        this.memory = memory;
        this.uses = uses;
    }

    public final long size() {
        return size;
    }

    public final Memory memory() {
        return memory;
    }

    public final Set<BufferUse> uses() {
        return Collections.unmodifiableSet(uses);
    }

    public final boolean has(BufferUse use) {
        return uses.contains(use);
    }

    /**
     * Returns the words of an upload or read-back buffer, for access by index until {@link #unmap()}. It never waits:
     * the caller makes sure that the GPU has finished with the buffer.
     */
    public final IntBuffer map() {
        if (owner == null) {
            throw new IllegalStateException("The " + this + " is closed");
        }
        if (memory == Memory.DEVICE) {
            throw new IllegalStateException(
                    "The " + this + " cannot be mapped: copy through UPLOAD or READBACK memory");
        }
        if (mapped == null) {
            owner.checkThread();
            mapped = mapWords().clear();
        }
        return mapped;
    }

    /** Ends access by the CPU. Commands may use the buffer only after this. */
    public final void unmap() {
        if (mapped != null) {
            requireNonNull(owner).checkThread();
            revoke();
            unmapWords();
        }
    }

    @Override
    public final String toString() {
        return "buffer of " + size + " bytes of " + memory + " memory";
    }

    protected abstract IntBuffer mapWords();

    protected abstract void unmapWords();

    final boolean isMapped() {
        return mapped != null;
    }

    @Override
    final void disown() {
        super.disown();
        revoke();
    }

    /** Makes a late access throw, where it would touch memory that the driver has taken back. */
    private void revoke() {
        if (mapped != null) {
            mapped.limit(0);
            mapped = null;
        }
    }
}
