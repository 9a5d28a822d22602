package dev.sheaf.benchmarks.cull;

import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Contest;
import dev.sheaf.benchmarks.race.Likeness;
import dev.sheaf.benchmarks.race.Workload;
import dev.sheaf.gpu.Backend;
import java.util.List;
import java.util.function.Supplier;

/** Each frame culls a cloud of boxes into a visible list and an indirect command for each batch. Nothing is cleared or drawn. */
public final class CullContest implements Contest {
    private final Cloud cloud;

    /** The boxes of a batch lie together if they are {@code sorted}, and otherwise at random among the rest. */
    public CullContest(Workload work, int batches, boolean sorted) {
        cloud = new Cloud(work.count(), batches, sorted, work.seed());
    }

    @Override
    public List<Supplier<Contender>> peers() {
        return List.of(() -> new GdxCull(cloud, false), () -> new GdxCull(cloud, true));
    }

    @Override
    public List<Supplier<Contender>> sheafOn(Backend backend, boolean quick) {
        return List.of(() -> new SheafCull(cloud, backend));
    }

    @Override
    public Likeness likeness() {
        return Likeness.BOX_FOR_BOX;
    }

    @Override
    public String note() {
        return "The pictures have a pixel for each box, which shows whether the lists and commands would draw it.";
    }
}
