package dev.sheaf.benchmarks;

/**
 * One contender's result on one scene.
 *
 * @param frameMs the median, over the rounds, of the time between finished frames
 * @param cpuMs the median time to record and submit a frame
 * @param allocatedBytes heap bytes in a steady frame
 * @param differing the fraction of its pixels that differ visibly from the first peer's
 */
record Row(
        String scene,
        String renderer,
        String backend,
        String device,
        double frameMs,
        double cpuMs,
        int drawCalls,
        long allocatedBytes,
        double differing) {

    /** Rasterisers may disagree about a pixel whose centre is on a sprite's edge, but about little else. */
    private static final double MAX_DIFFERING = 0.001;

    boolean valid() {
        return differing <= MAX_DIFFERING;
    }
}
