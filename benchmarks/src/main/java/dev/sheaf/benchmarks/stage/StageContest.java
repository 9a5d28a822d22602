package dev.sheaf.benchmarks.stage;

import dev.sheaf.benchmarks.peers.BatchContest;
import dev.sheaf.benchmarks.peers.BatchKind;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Workload;

/** An inventory of so many items, in scrolling panels. */
public final class StageContest extends BatchContest {
    private final PeerContext context;
    private final Workload work;

    public StageContest(PeerContext context, Workload work) {
        super(BatchKind.STOCK, BatchKind.CPU);
        this.context = context;
        this.work = work;
    }

    @Override
    protected Contender open(BatchKind kind, boolean gl30) {
        return new GdxStage(context, work, kind, gl30);
    }
}
