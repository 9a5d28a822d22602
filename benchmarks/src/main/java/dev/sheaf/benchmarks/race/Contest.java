package dev.sheaf.benchmarks.race;

import dev.sheaf.gpu.Backend;
import java.util.List;
import java.util.function.Supplier;

/** Seeded work whose result follows from the frame's number alone, and the contenders that do it. */
public interface Contest {
    /** Returns what opens each set-up of each peer. The first one's picture is the reference. */
    List<Supplier<Contender>> peers();

    /** Returns what opens Sheaf with default settings, and then with any others that are worth a row. */
    List<Supplier<Contender>> sheafOn(Backend backend, boolean quick);

    Likeness likeness();

    default List<Phase> phases() {
        return List.of(Phase.STEADY);
    }

    /** Tells whether frames follow one another, so that the time between two says how smooth they are. */
    default boolean isSerial() {
        return true;
    }

    /** Returns what a reader has to know about all of the rows, or nothing. */
    default String note() {
        return "";
    }
}
