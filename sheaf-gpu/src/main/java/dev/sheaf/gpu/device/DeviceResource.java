package dev.sheaf.gpu.device;

import org.jspecify.annotations.Nullable;

/** A buffer, texture or pipeline. It belongs to the device that made it, and is closed on that device's thread. */
public abstract sealed class DeviceResource implements Resource permits GpuBuffer, GpuTexture, Pipeline {
    /** Null once it is closed. */
    @Nullable
    AbstractDevice owner;

    DeviceResource() {}

    /** Tells whether neither it nor its device has been closed. */
    public final boolean isOpen() {
        return owner != null;
    }

    @Override
    public final void close() {
        if (owner != null) {
            owner.release(this);
        }
    }

    /** Gives the driver's object back, once the GPU has finished with it. It is called once. */
    protected abstract void free();

    /** Ends its use, without calling the driver. */
    void disown() {
        owner = null;
    }
}
