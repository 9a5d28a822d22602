package dev.sheaf.benchmarks.sprites;

import dev.sheaf.benchmarks.peers.BatchContest;
import dev.sheaf.benchmarks.peers.BatchKind;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Workload;

/** The small sprites of one texture, in which Sheaf's batch for libGDX has nothing to merge. */
public final class BatchedSprites extends BatchContest {
    private final PeerContext context;
    private final Sprites sprites;

    public BatchedSprites(PeerContext context, Workload work) {
        super(BatchKind.STOCK);
        this.context = context;
        this.sprites = new Sprites(4, 1, work.count(), work.seed());
    }

    @Override
    protected Contender open(BatchKind kind, boolean gl30) {
        return new GdxSprites(context, sprites, kind, true, gl30);
    }
}
