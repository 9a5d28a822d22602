package dev.sheaf.benchmarks.ui;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.benchmarks.peers.NanoVgPeer;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.peers.SkiaPeer;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Likeness;
import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.race.Workload;
import dev.sheaf.gpu.Optimization;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Stacked windows, most of whose pixels are hidden. It has no clip, so that every peer can draw the same picture. */
public final class WindowsScene implements Scene {
    private final PeerContext context;
    private final Desktop desktop;

    public WindowsScene(PeerContext context, Workload work) {
        this.context = context;
        this.desktop = new Desktop(work.count(), work.seed());
    }

    @Override
    public List<Supplier<Contender>> peers() {
        List<Supplier<Contender>> peers =
                new ArrayList<>(SkiaPeer.setUps(context, "", () -> SkiaScenes.windows(desktop)));
        peers.add(() -> new NanoVgPeer(context, false, Color.BLACK, vg -> NanoVgScenes.windows(vg, desktop)));
        return peers;
    }

    @Override
    public ObjIntConsumer<Canvas> sheaf() {
        return SheafScenes.windows(desktop);
    }

    @Override
    public Likeness likeness() {
        return Likeness.BEYOND_ANTI_ALIASING;
    }

    @Override
    public List<Optimization> showcased() {
        return List.of(Optimization.OCCLUSION);
    }
}
