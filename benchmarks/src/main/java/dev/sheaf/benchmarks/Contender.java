package dev.sheaf.benchmarks;

import dev.sheaf.Image;

/** One renderer, set up to draw one scene. */
interface Contender extends AutoCloseable {
    /** Returns {@code sheaf}, or the peer's name. */
    String renderer();

    String backend();

    String device();

    /** Takes the thread, until {@link #leave()}. */
    default void enter() {}

    default void leave() {}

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
