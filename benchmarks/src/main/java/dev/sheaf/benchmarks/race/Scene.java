package dev.sheaf.benchmarks.race;

import dev.sheaf.Canvas;
import dev.sheaf.gpu.Optimization;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Seeded work whose picture follows from the frame's number alone, and the way that each renderer draws it. */
public interface Scene {
    int WIDTH = 1920;
    int HEIGHT = 1080;

    /** Returns what opens each set-up of each peer. The first one's picture is the reference. */
    List<Supplier<Contender>> peers();

    /** Returns what draws a frame through Sheaf. Each call has state of its own, so that backends share no cache. */
    ObjIntConsumer<Canvas> sheaf();

    Likeness likeness();

    default List<Phase> phases() {
        return List.of(Phase.STEADY);
    }

    /** Returns the optimizations whose worth the scene shows: Sheaf also runs without each, in rows of their own. */
    default List<Optimization> showcased() {
        return List.of();
    }

    /** Returns what a reader has to know about all of the scene's rows, or nothing. */
    default String note() {
        return "";
    }
}
