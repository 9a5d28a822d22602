package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.DriverThread;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A renderer's hold on its device. It runs jobs on the device's thread, one at a time, refuses them after closing, and
 * closes the device at exit if the program has not.
 */
final class DeviceLease {
    private volatile Device device;

    /** Null if the device is a host's. */
    private final @Nullable Supplier<Device> opener;

    /** Null if the device lives on its host's thread, where jobs then run. */
    private final @Nullable DeviceThread thread;

    private final Runnable closeAtExit = this::close;
    private final Runnable closeIfJobExits = this::closeFromJob;
    private volatile @Nullable Thread borrower;
    private volatile boolean closed;

    /** Whether a job is in a progress listener. Only jobs use it. */
    private boolean reporting;

    private DeviceLease(Device device, @Nullable Supplier<Device> opener, @Nullable DeviceThread thread) {
        this.device = device;
        this.opener = opener;
        this.thread = thread;
        DriverThread.atExit(DriverThread.Stage.DEVICES, closeAtExit);
        DriverThread.atExit(DriverThread.Stage.EXITING_DEVICE, closeIfJobExits);
    }

    static DeviceLease adopting(Device device) {
        return new DeviceLease(device, null, null);
    }

    static DeviceLease onCallersThread(Supplier<Device> opener) {
        return new DeviceLease(opener.get(), opener, null);
    }

    static DeviceLease onOwnThread(Supplier<Device> opener) {
        DeviceThread thread = new DeviceThread();
        AtomicReference<Device> opened = new AtomicReference<>();
        try {
            thread.start(() -> opened.set(opener.get()));
            thread.await();
        } catch (RuntimeException | Error e) {
            thread.stop();
            throw e;
        }
        return new DeviceLease(requireNonNull(opened.get()), opener, thread);
    }

    /** Returns the device, for use inside jobs. */
    Device device() {
        return device;
    }

    /** Replaces the device, which is closed, from inside a job. */
    void reopen() {
        if (opener == null) {
            throw new GpuException("it is the host's, which has to make a new one, and a new renderer on that");
        }
        device = opener.get();
    }

    boolean hasOwnThread() {
        return thread != null;
    }

    /** Starts a job without waiting for it. If it fails, the next call here throws. */
    void start(Runnable job) {
        checkOutsideJob();
        synchronized (this) {
            checkOpen();
            if (thread == null) {
                borrow(job);
            } else {
                thread.start(job);
            }
        }
    }

    void run(Runnable job) {
        checkOutsideJob();
        synchronized (this) {
            start(job);
            await();
        }
    }

    /** Waits until the device's thread is idle, and throws what its job threw. */
    void await() {
        checkOutsideJob();
        synchronized (this) {
            if (thread != null) {
                thread.await();
            }
        }
    }

    /** Runs a job that frees something, unless that went with the device. */
    void free(Runnable job) {
        unlessClosed(() -> run(job));
    }

    synchronized boolean isOpen() {
        return !closed;
    }

    void checkOpen() {
        if (closed) {
            throw new IllegalStateException("The renderer is closed");
        }
    }

    void close() {
        close(FrameSender.NOTHING);
    }

    /** Closes the device after a last job, even if that fails. */
    void close(Runnable lastJob) {
        unlessClosed(() -> {
            try {
                run(lastJob);
            } finally {
                closeDevice();
            }
        });
    }

    private void unlessClosed(Runnable cleanUp) {
        checkOutsideJob();
        synchronized (this) {
            if (!closed) {
                afterLastJob(cleanUp);
            }
        }
    }

    private void borrow(Runnable job) {
        borrower = Thread.currentThread();
        try {
            device.borrow(job);
        } finally {
            borrower = null;
        }
    }

    /** It comes before the lock, which the caller who waits for the job holds. */
    void checkOutsideJob() {
        if (DebugRelay.isInListener()) {
            throw new IllegalStateException("A debug listener cannot call a renderer; keep the message for later");
        }
        if (isInJob()) {
            throw new IllegalStateException(
                    reporting
                            ? "A progress listener cannot call the renderer that it follows; wait until render() has returned"
                            : "GPU code cannot call the renderer that runs it; use its context or DeviceFrame");
        }
    }

    /** Wraps a progress listener that jobs call, so that a refusal can name it. */
    DoubleConsumer reportingTo(DoubleConsumer listener) {
        return share -> {
            reporting = true;
            try {
                listener.accept(share);
            } finally {
                reporting = false;
            }
        };
    }

    private boolean isInJob() {
        return thread == null ? Thread.currentThread().equals(borrower) : thread.isCurrent();
    }

    /** A job that ends the program never returns, so no other can close the device. */
    private void closeFromJob() {
        if (isInJob()) {
            markClosed();
            device.close();
        }
    }

    private void markClosed() {
        closed = true;
        DriverThread.cancel(closeAtExit);
        DriverThread.cancel(closeIfJobExits);
    }

    /** Cleans up even if the last job failed, and still reports that failure, which nothing else would. */
    private void afterLastJob(Runnable cleanUp) {
        try {
            run(FrameSender.NOTHING);
        } finally {
            cleanUp.run();
        }
    }

    private void closeDevice() {
        try {
            run(() -> device.close());
        } finally {
            markClosed();
            if (thread != null) {
                thread.stop();
            }
        }
    }
}
