package dev.sheaf.benchmarks.nodes;

import dev.sheaf.Canvas;
import dev.sheaf.benchmarks.peers.BatchKind;
import dev.sheaf.benchmarks.peers.GdxPeer;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Likeness;
import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.race.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A tree of nodes, five deep, under a camera that pans. */
public final class NodeScene implements Scene {
    private final List<Supplier<Contender>> peers = new ArrayList<>();
    private final Supplier<ObjIntConsumer<Canvas>> sheaf;

    private NodeScene(Supplier<ObjIntConsumer<Canvas>> sheaf) {
        this.sheaf = sheaf;
    }

    /** One node in a hundred moves. */
    public static Scene moving(PeerContext context, Workload work) {
        World world = new World(work.count(), work.seed());
        NodeScene scene = new NodeScene(() -> SheafNodes.moving(world));
        for (BatchKind kind : List.of(BatchKind.STOCK, BatchKind.CPU)) {
            scene.peers.addAll(GdxPeer.setUps(gl30 -> new GdxNodes(context, world, kind, gl30)));
        }
        return scene;
    }

    /** No node moves, and there is no peer. */
    public static Scene still(Workload work) {
        return new NodeScene(() -> SheafNodes.still(new World(work.count(), work.seed())));
    }

    /** The sprites of {@link #still} lie in one batch node. */
    public static Scene batched(Workload work) {
        return new NodeScene(() -> SheafNodes.batched(new World(work.count(), work.seed())));
    }

    @Override
    public List<Supplier<Contender>> peers() {
        return peers;
    }

    @Override
    public ObjIntConsumer<Canvas> sheaf() {
        return sheaf.get();
    }

    @Override
    public Likeness likeness() {
        return Likeness.PIXEL_FOR_PIXEL;
    }
}
