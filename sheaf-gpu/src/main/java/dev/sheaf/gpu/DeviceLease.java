package dev.sheaf.gpu;

import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.DriverThread;
import dev.sheaf.gpu.device.Resource;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * A renderer's hold on its device. It lets one thread in at a time, refuses use after closing, and closes the device at
 * exit if the program has not.
 */
final class DeviceLease {
    private final Runnable closeAtExit = this::close;
    private final Device device;
    private final ReentrantLock lock = new ReentrantLock();
    private volatile boolean closed;

    DeviceLease(Device device) {
        this.device = device;
        DriverThread.atExit(DriverThread.Stage.DEVICES, closeAtExit);
    }

    /** Returns the device for use until {@link #leave()}. No caller's code runs in between. */
    Device enter() {
        Device entered = enterIfOpen();
        if (entered == null) {
            throw closedError();
        }
        return entered;
    }

    /** Like {@link #enter()}, but returns null if the device is closed, and so has freed everything. */
    @Nullable
    Device enterIfOpen() {
        boolean entered = false;
        lock.lock();
        try {
            if (closed) {
                return null;
            }
            device.enter();
            entered = true;
            return device;
        } finally {
            if (!entered) {
                lock.unlock();
            }
        }
    }

    void leave() {
        try {
            device.leave();
        } finally {
            lock.unlock();
        }
    }

    /** Frees a resource, unless it went with the device. */
    void free(Resource resource) {
        if (enterIfOpen() != null) {
            try {
                resource.close();
            } finally {
                leave();
            }
        }
    }

    void checkOpen() {
        if (closed) {
            throw closedError();
        }
    }

    void close() {
        lock.lock();
        try {
            if (!closed) {
                closed = true;
                device.close();
                DriverThread.cancel(closeAtExit);
            }
        } finally {
            lock.unlock();
        }
    }

    private static IllegalStateException closedError() {
        return new IllegalStateException("The renderer is closed");
    }
}
