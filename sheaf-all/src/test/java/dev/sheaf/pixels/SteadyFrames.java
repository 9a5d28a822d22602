package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Renderer;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** Measures what the caller's thread and the devices' threads allocate for frames that are all alike. */
public final class SteadyFrames {
    private static final int ROUNDS = 8;
    private static final int FRAMES = 40;

    private SteadyFrames() {}

    /** Asserts that the frames settle to allocating nothing, and returns the figures after each of eight rounds. */
    public static FrameStats[] assertNoAllocation(Renderer renderer, Runnable frame) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // From Java 25, LWJGL itself makes a small object for each driver call.
        long[] devices = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("sheaf-device")
                        && Runtime.version().feature() < 25)
                .mapToLong(Thread::getId)
                .toArray();

        long[] perRound = new long[ROUNDS];
        FrameStats[] stats = new FrameStats[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long theirs =
                    Arrays.stream(threads.getThreadAllocatedBytes(devices)).sum();
            long mine = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < FRAMES; i++) {
                frame.run();
            }
            renderer.finish();
            perRound[round] = threads.getCurrentThreadAllocatedBytes() - mine;
            perRound[round] +=
                    Arrays.stream(threads.getThreadAllocatedBytes(devices)).sum() - theirs;
            stats[round] = renderer.stats();
        }

        // The compiler may allocate a little as it replaces a thread's code, but not in every round.
        assertThat(perRound).contains(0);
        return stats;
    }
}
