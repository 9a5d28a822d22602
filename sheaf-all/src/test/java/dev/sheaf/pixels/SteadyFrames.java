package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.Garbage;

/** Measures what the caller's thread and the devices' threads allocate for frames that are all alike. */
public final class SteadyFrames {
    private static final int ROUNDS = 8;
    private static final int FRAMES = 40;

    private SteadyFrames() {}

    /** Asserts that the frames settle to allocating nothing, and returns the figures after each of eight rounds. */
    public static FrameStats[] assertNoAllocation(Renderer renderer, Runnable frame) {
        long[] perRound = new long[ROUNDS];
        FrameStats[] stats = new FrameStats[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            perRound[round] = Garbage.withDevices(() -> {
                for (int i = 0; i < FRAMES; i++) {
                    frame.run();
                }
                renderer.finish();
            });
            stats[round] = renderer.stats();
        }

        // The compiler may allocate a little as it replaces a thread's code, but not in every round.
        assertThat(perRound).contains(0);
        return stats;
    }
}
