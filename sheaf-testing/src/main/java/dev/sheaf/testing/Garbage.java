package dev.sheaf.testing;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Measures the bytes that code allocates on the heap, and waits for what it has dropped to be freed. */
public final class Garbage {
    /** From Java 25, LWJGL itself makes a small object for each call of a driver. */
    public static final boolean FROM_DRIVER_CALLS = Runtime.version().feature() >= 25;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Garbage() {}

    /** Returns what this thread has allocated since it started. */
    public static long soFar() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    /** Returns what this thread allocates for some work. */
    public static long of(Runnable work) {
        long before = soFar();
        work.run();
        return soFar() - before;
    }

    /** Returns the least for any of some numbered frames, since the first grows tables, and the compiler allocates now and then. */
    public static long least(int frames, IntConsumer frame) {
        return IntStream.range(0, frames)
                .mapToLong(number -> of(() -> frame.accept(number)))
                .min()
                .orElseThrow();
    }

    /** Returns what this thread allocates for some work, and the devices' threads too unless that is {@link #FROM_DRIVER_CALLS}. */
    public static long withDevices(Runnable work) {
        long[] devices = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("sheaf-device") && !FROM_DRIVER_CALLS)
                .mapToLong(Thread::getId)
                .toArray();
        long before = Arrays.stream(THREADS.getThreadAllocatedBytes(devices)).sum();
        long mine = of(work);
        return mine + Arrays.stream(THREADS.getThreadAllocatedBytes(devices)).sum() - before;
    }

    /** Collects until something holds, and fails if it never does. */
    public static void collectUntil(BooleanSupplier freed) {
        Desktop.await("the collector", () -> {
            System.gc();
            return freed.getAsBoolean();
        });
    }
}
