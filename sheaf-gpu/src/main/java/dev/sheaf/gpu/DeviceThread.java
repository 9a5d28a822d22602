package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The thread on which one device lives, and a way to hand it one job at a time without allocating.
 *
 * <p>It lets a frame be uploaded while the next is recorded. It also means that an OpenGL context never moves, nor
 * shares a thread with another, which NVIDIA's driver gets wrong; so callers are free to change threads.
 */
final class DeviceThread {
    /** Waking a parked thread takes about this long, so a shorter wait is better spent spinning. */
    private static final long SPIN_NANOS = 100_000;

    /**
     * While jobs follow one another more closely than this, the thread spins for the next if there are cores to spare. In a virtual
     * machine, waking it and then its caller took 0.2 ms of such a frame.
     */
    private static final long BUSY_NANOS = (Runtime.getRuntime().availableProcessors() > 4 ? 25 : 1) * SPIN_NANOS;

    private static final AtomicInteger COUNT = new AtomicInteger();

    private final Thread thread = new Thread(this::work, "sheaf-device-" + COUNT.incrementAndGet());
    private volatile @Nullable Runnable job;
    private volatile @Nullable Thread waiter;
    private volatile boolean stopping;

    /** Published by the clearing of {@link #job}. */
    private @Nullable Throwable failure;

    private final BooleanSupplier idle = this::isIdle;
    private final BooleanSupplier wanted = this::isWanted;

    DeviceThread() {
        thread.setDaemon(true);
        thread.start();
    }

    /** Starts a job, once the one before has ended. */
    void start(Runnable next) {
        await();
        job = next;
        LockSupport.unpark(thread);
    }

    /** Waits for the current job, and throws what it threw. */
    void await() {
        waiter = Thread.currentThread();
        waitUntil(idle, SPIN_NANOS);
        waiter = null;
        Throwable thrown = failure;
        failure = null;
        if (thrown != null) {
            DeviceThread.<RuntimeException>rethrow(thrown);
        }
    }

    boolean isCurrent() {
        return Thread.currentThread().equals(thread);
    }

    /** Lets the thread end, once it is idle. */
    void stop() {
        stopping = true;
        LockSupport.unpark(thread);
    }

    private boolean isIdle() {
        return job == null;
    }

    private boolean isWanted() {
        return job != null || stopping;
    }

    private void work() {
        boolean busy = false;
        while (true) {
            long waited = waitUntil(wanted, busy ? BUSY_NANOS : SPIN_NANOS);
            // A frame is two jobs with no gap between them, which says nothing of the gap between frames.
            busy = waited < SPIN_NANOS ? busy : waited < BUSY_NANOS;
            if (job == null) {
                return;
            }
            try {
                // A job that a local variable kept would keep its renderer from being collected.
                requireNonNull(job).run();
            } catch (Throwable e) {
                failure = e;
            }
            job = null;
            LockSupport.unpark(waiter);
        }
    }

    /** A job may run a program's code, and Kotlin's throws checked exceptions without declaring them. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }

    /** Returns how long it waited. An interrupt is kept for later: a job may be using the caller's memory, so it cannot be abandoned. */
    private static long waitUntil(BooleanSupplier condition, long spinNanos) {
        boolean interrupted = false;
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start < spinNanos) {
                Thread.onSpinWait();
            } else {
                LockSupport.park();
                interrupted |= Thread.interrupted();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return System.nanoTime() - start;
    }
}
