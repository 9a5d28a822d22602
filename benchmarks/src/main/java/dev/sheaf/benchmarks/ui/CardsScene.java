package dev.sheaf.benchmarks.ui;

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

/** Many small cards, each with a rounded clip of its own. */
public final class CardsScene implements Scene {
    private final PeerContext context;
    private final Cards cards;

    public CardsScene(PeerContext context, Workload work) {
        this.context = context;
        this.cards = new Cards(work.count(), work.seed());
    }

    @Override
    public List<Supplier<Contender>> peers() {
        List<Supplier<Contender>> peers = new ArrayList<>(SkiaPeer.setUps(context, "", () -> SkiaScenes.cards(cards)));
        peers.add(() -> new NanoVgPeer(context, false, Cards.BACKGROUND, vg -> NanoVgScenes.cards(vg, cards)));
        return peers;
    }

    @Override
    public ObjIntConsumer<Canvas> sheaf() {
        return SheafScenes.cards(cards);
    }

    @Override
    public Likeness likeness() {
        return Likeness.BEYOND_RASTERISATION;
    }
}
