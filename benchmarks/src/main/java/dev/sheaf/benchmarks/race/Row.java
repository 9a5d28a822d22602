package dev.sheaf.benchmarks.race;

/**
 * One contender's result on one scene.
 *
 * @param frameMs the median, over the rounds, of the time between finished frames
 * @param cpuMs the median time to record and submit a frame
 * @param unevenness the 99th percentile of the time from one frame to the next, over the median, or 0 if frames overlap
 * @param compiled the pipelines that Sheaf compiled after warming up
 * @param drawCalls those of a frame, or {@link Contender#UNKNOWN}
 * @param allocatedBytes heap bytes in a steady frame
 * @param threads the Java threads that worked on the frames
 * @param differing how much of its picture differs from the first peer's, by the scene's {@link Likeness}
 * @param valid whether that is small enough for the row to count
 * @param note what the renderer is known to lack, or nothing
 */
public record Row(
        String scene,
        String renderer,
        String backend,
        String device,
        double frameMs,
        double cpuMs,
        double unevenness,
        int compiled,
        int drawCalls,
        long allocatedBytes,
        int threads,
        double differing,
        boolean valid,
        String note) {

    /** Tells whether the picture differs with no known limit of the renderer's to explain it. */
    public boolean failed() {
        return !valid && note.isEmpty();
    }

    /** Tells whether this is Sheaf's, with any settings, and so no peer's. */
    public boolean bySheaf() {
        return renderer.startsWith(Contender.SHEAF);
    }

    /** Tells whether this is Sheaf's with an optimization switched off. */
    public boolean handicapped() {
        return bySheaf() && !renderer.equals(Contender.SHEAF);
    }
}
