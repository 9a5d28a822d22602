package dev.sheaf.benchmarks.vector;

import dev.sheaf.Canvas;
import dev.sheaf.benchmarks.peers.NanoVgPeer;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.peers.SkiaPeer;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Likeness;
import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.race.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Translucent fills that are reshaped in each frame, so that nothing about them can be kept. */
public final class PathsScene implements Scene {
    private final PeerContext context;
    private final Knots knots;

    public PathsScene(PeerContext context, Workload work) {
        this.context = context;
        this.knots = new Knots(work.count(), work.seed());
    }

    @Override
    public List<Supplier<Contender>> peers() {
        List<Supplier<Contender>> peers = new ArrayList<>(SkiaPeer.setUps(context, "", () -> SkiaScenes.paths(knots)));
        peers.add(() -> new NanoVgPeer(context, false, Knots.BACKGROUND, vg -> NanoVgScenes.paths(vg, knots)));
        return peers;
    }

    @Override
    public ObjIntConsumer<Canvas> sheaf() {
        return SheafScenes.paths(knots);
    }

    @Override
    public Likeness likeness() {
        return Likeness.BEYOND_ANTI_ALIASING;
    }
}
