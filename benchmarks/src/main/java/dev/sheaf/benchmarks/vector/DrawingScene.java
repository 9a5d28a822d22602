package dev.sheaf.benchmarks.vector;

import dev.sheaf.Canvas;
import dev.sheaf.benchmarks.peers.NanoVgPeer;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.peers.SkiaPeer;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Likeness;
import dev.sheaf.benchmarks.race.Phase;
import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.race.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Fixed fills and strokes under a moving view, which a renderer may keep whatever it likes about. */
public final class DrawingScene implements Scene {
    private final PeerContext context;
    private final Figure[] figures;
    private final Camera camera;
    private final List<Phase> phases;

    private DrawingScene(PeerContext context, Workload work, Function<Camera, List<Phase>> moves) {
        this.context = context;
        this.figures = Figures.scatter(work.count(), work.seed());
        this.camera = new Camera(work.quick());
        this.phases = moves.apply(camera);
    }

    public static Scene panThenZoom(PeerContext context, Workload work) {
        return new DrawingScene(context, work, camera -> List.of(camera.pan(), camera.zoom()));
    }

    public static Scene pan(PeerContext context, Workload work) {
        return new DrawingScene(context, work, camera -> List.of(camera.pan()));
    }

    public static Scene zoom(PeerContext context, Workload work) {
        return new DrawingScene(context, work, camera -> List.of(camera.zoom()));
    }

    @Override
    public List<Supplier<Contender>> peers() {
        List<Supplier<Contender>> peers = new ArrayList<>();
        peers.addAll(SkiaPeer.setUps(context, "", () -> SkiaScenes.drawing(figures, camera, false)));
        peers.addAll(SkiaPeer.setUps(context, "-volatile", () -> SkiaScenes.drawing(figures, camera, true)));
        for (boolean stencilStrokes : List.of(false, true)) {
            peers.add(() -> new NanoVgPeer(
                    context, stencilStrokes, Figures.BACKGROUND, vg -> NanoVgScenes.drawing(vg, figures, camera)));
        }
        return peers;
    }

    @Override
    public ObjIntConsumer<Canvas> sheaf() {
        return SheafScenes.drawing(figures, camera);
    }

    @Override
    public Likeness likeness() {
        return Likeness.BEYOND_ANTI_ALIASING;
    }

    @Override
    public List<Phase> phases() {
        return phases;
    }
}
