package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL11C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL45C.GL_CONTEXT_LOST;

import dev.sheaf.gpu.DeviceLostException;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.GpuMemoryException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;

/** Finds out that a context has run out of memory or been reset, which otherwise shows only in that it draws nothing. */
final class GlFaults {
    /** A context may have a flag for each kind of error. The bound is for one that is lost, and never stops giving them. */
    private static final int MAX_FLAGS = 16;

    private static final int RESET_POLLS = 200;
    private static final long RESET_POLL_NANOS = 10_000_000;

    private final IntSupplier errors;
    private IntSupplier resets = () -> GL_NO_ERROR;
    private boolean lost;

    /** The function is {@code glGetError}. */
    GlFaults(IntSupplier errors) {
        this.errors = errors;
    }

    /** Supplies {@code glGetGraphicsResetStatus}. It tells of a reset only once, so a host's context is never asked. */
    void watchResets(IntSupplier status) {
        resets = status;
    }

    /** Throws if the latest allocation has failed. */
    void checkAllocation(String what, long bytes) {
        if (readErrors()) {
            throw new GpuMemoryException("The GPU has no memory left for a " + what + " of " + bytes + " bytes");
        }
    }

    /** Throws if the commands so far may not have been carried out. Running out of memory in one leaves every result undefined. */
    void checkCommands() {
        if (readErrors()) {
            lost = true;
            throw new DeviceLostException(
                    "The OpenGL driver ran out of memory while it drew",
                    new GpuMemoryException("The GPU has no memory left"));
        }
    }

    /** Throws if the context has been reset. A driver may signal its fences all the same. */
    void checkReset() {
        lost = lost || resets.getAsInt() != GL_NO_ERROR;
        if (lost) {
            throw new DeviceLostException("The OpenGL context was lost, as when its driver is reset");
        }
    }

    /** Returns the exception for a call that has failed, unless the cause is a loss, which is thrown. */
    GpuException explain(String failure) {
        return readErrors() ? new GpuMemoryException(failure + " for want of memory") : new GpuException(failure);
    }

    /** Notes that the context is of no more use, and returns the exception for that. */
    DeviceLostException lose(String how) {
        lost = true;
        return new DeviceLostException(how);
    }

    /** Gives a reset that is under way a little time to end, before which no new context should be made. */
    void awaitReset() {
        for (int poll = 0; lost && poll < RESET_POLLS && resets.getAsInt() != GL_NO_ERROR; poll++) {
            LockSupport.parkNanos(RESET_POLL_NANOS);
        }
    }

    /** Clears the flags, throws if the context is lost, and tells whether it has run out of memory. */
    private boolean readErrors() {
        boolean outOfMemory = false;
        for (int flag = 0, error; flag < MAX_FLAGS && (error = errors.getAsInt()) != GL_NO_ERROR; flag++) {
            outOfMemory |= error == GL_OUT_OF_MEMORY;
            lost |= error == GL_CONTEXT_LOST;
        }
        if (lost) {
            checkReset();
        }
        return outOfMemory;
    }
}
