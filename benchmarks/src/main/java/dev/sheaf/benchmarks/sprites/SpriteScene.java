package dev.sheaf.benchmarks.sprites;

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

/** Sprites of one size from some number of textures. */
public final class SpriteScene implements Scene {
    private final PeerContext context;
    private final Sprites sprites;
    private final boolean bulk;

    public SpriteScene(PeerContext context, Workload work, int size, int textures) {
        this.context = context;
        this.sprites = new Sprites(size, textures, work.count(), work.seed());
        this.bulk = work.bulk();
    }

    @Override
    public List<Supplier<Contender>> peers() {
        List<Supplier<Contender>> peers = new ArrayList<>();
        for (boolean atlas : sprites.textures.length > 1 ? List.of(true, false) : List.of(true)) {
            peers.addAll(GdxPeer.setUps(gl30 -> new GdxSprites(context, sprites, BatchKind.STOCK, atlas, gl30)));
        }
        return peers;
    }

    @Override
    public ObjIntConsumer<Canvas> sheaf() {
        return SheafSprites.of(sprites, bulk);
    }

    @Override
    public Likeness likeness() {
        return Likeness.PIXEL_FOR_PIXEL;
    }
}
