package dev.sheaf.benchmarks.race;

import java.util.Arrays;

/** The times from each frame to the next, over several rounds. Adding one allocates nothing. */
final class FrameTimes {
    private final long[] nanos = new long[1 << 16];
    private int count;

    void clear() {
        count = 0;
    }

    void add(long frameNanos) {
        if (count < nanos.length) {
            nanos[count++] = frameNanos;
        }
    }

    /** Returns the 99th percentile over the median. */
    double unevenness() {
        Arrays.sort(nanos, 0, count);
        return (double) nanos[(count - 1) * 99 / 100] / nanos[count / 2];
    }
}
