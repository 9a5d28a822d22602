package dev.sheaf.benchmarks.race;

import dev.sheaf.Image;

/** One renderer, set up to draw one scene. */
public interface Contender extends AutoCloseable {
    /** What {@link #drawCalls()} returns for a renderer that does not tell. */
    int UNKNOWN = -1;

    String SHEAF = "sheaf";

    /** Returns {@link #SHEAF} or the peer's name, with what it goes without if it is a variant. */
    String renderer();

    /** Returns the API, or which set-up of a peer this is. */
    String backend();

    String device();

    /** Returns what the renderer is known to lack, or nothing. */
    default String note() {
        return "";
    }

    /** Sets up what another contender may have changed. */
    default void enter() {}

    /** Draws and submits a frame, first waiting if two are still in flight. */
    void frame(int number);

    /** Waits for every frame to finish. */
    void finish();

    /** Returns the last frame's time to record and submit. */
    long cpuNanos();

    default int drawCalls() {
        return UNKNOWN;
    }

    /** Returns how many pipelines it has compiled so far, if it tells. */
    default int pipelinesCompiled() {
        return 0;
    }

    /** Returns the last frame's picture. */
    Image picture();

    @Override
    void close();
}
