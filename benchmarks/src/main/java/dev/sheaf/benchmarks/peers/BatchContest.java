package dev.sheaf.benchmarks.peers;

import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Contest;
import dev.sheaf.benchmarks.race.Likeness;
import dev.sheaf.gpu.Backend;
import java.util.List;
import java.util.function.Supplier;

/** A contest in which all run the same code for libGDX, with GL20 and with GL30, and only the batch differs. */
public abstract class BatchContest implements Contest {
    private final List<BatchKind> peers;

    protected BatchContest(BatchKind... peers) {
        this.peers = List.of(peers);
    }

    protected abstract Contender open(BatchKind kind, boolean gl30);

    @Override
    public final List<Supplier<Contender>> peers() {
        return peers.stream().flatMap(kind -> setUps(kind).stream()).toList();
    }

    @Override
    public final List<Supplier<Contender>> sheafOn(Backend backend, boolean quick) {
        return backend == Backend.OPENGL ? setUps(BatchKind.SHEAF) : List.of();
    }

    @Override
    public final Likeness likeness() {
        return Likeness.PIXEL_FOR_PIXEL;
    }

    private List<Supplier<Contender>> setUps(BatchKind kind) {
        return GdxPeer.setUps(gl30 -> open(kind, gl30));
    }
}
