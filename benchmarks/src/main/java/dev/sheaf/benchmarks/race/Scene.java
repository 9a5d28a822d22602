package dev.sheaf.benchmarks.race;

import dev.sheaf.Canvas;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Optimization;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A contest in drawing a picture. */
public interface Scene extends Contest {
    int WIDTH = 1920;
    int HEIGHT = 1080;

    /** Returns what draws a frame through Sheaf. Each call has state of its own, so that backends share no cache. */
    ObjIntConsumer<Canvas> sheaf();

    /** Returns the optimizations whose worth the scene shows: Sheaf also runs without each, in rows of their own. */
    default List<Optimization> showcased() {
        return List.of();
    }

    /** The rows without an optimization are Sheaf's slowest by design, so a quick run has none. */
    @Override
    default List<Supplier<Contender>> sheafOn(Backend backend, boolean quick) {
        List<Supplier<Contender>> setUps = new ArrayList<>();
        setUps.add(() -> SheafDrawing.of(backend, sheaf()));
        if (!quick) {
            showcased().forEach(off -> setUps.add(() -> SheafDrawing.without(off, backend, sheaf())));
        }
        return setUps;
    }
}
