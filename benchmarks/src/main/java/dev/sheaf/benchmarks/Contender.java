package dev.sheaf.benchmarks;

import dev.sheaf.Image;

/** One renderer, set up to draw one scene. */
interface Contender extends AutoCloseable {
    /** Returns {@code sheaf}, or the peer's name. */
    String renderer();

    String backend();

    String device();

    /** Sets up what another contender may have changed. */
    default void enter() {}

    /** Draws and submits a frame, first waiting if two are still in flight. */
    void frame(int number);

    /** Waits for every frame to finish. */
    void finish();

    /** Returns the last frame's time to record and submit. */
    long cpuNanos();

    int drawCalls();

    /** Returns the last frame's picture. */
    Image picture();

    @Override
    void close();
}
