package dev.sheaf;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Stands in for the class in {@code sheaf-testing}, which is built on this module. */
final class Garbage {
    private Garbage() {}

    /** Returns the fewest bytes that any of ten frames allocates. */
    static long least(Runnable frame) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 10; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            frame.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
