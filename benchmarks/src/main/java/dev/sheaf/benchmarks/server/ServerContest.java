package dev.sheaf.benchmarks.server;

import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Contest;
import dev.sheaf.benchmarks.race.Likeness;
import dev.sheaf.benchmarks.race.Workload;
import dev.sheaf.gpu.Backend;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** Vector maps from their points to the bytes of a PNG file, with one encoder for all. */
public final class ServerContest implements Contest {
    private static final int MAPS = 7;

    private final List<List<Feature>> maps;

    public ServerContest(Workload work) {
        maps = LongStream.range(0, MAPS)
                .mapToObj(i -> Feature.map(work.count(), work.seed() * MAPS + i))
                .toList();
    }

    @Override
    public List<Supplier<Contender>> peers() {
        return List.of(
                () -> new Server("java2d", "int-rgb", maps, Java2DPress::new),
                () -> new Server("skia", "raster", maps, SkiaPress::new));
    }

    @Override
    public List<Supplier<Contender>> sheafOn(Backend backend, boolean quick) {
        return List.of(() -> new Server(Contender.SHEAF, backend.id(), maps, () -> new SheafPress(backend)));
    }

    @Override
    public Likeness likeness() {
        return Likeness.BEYOND_ANTI_ALIASING;
    }

    @Override
    public boolean isSerial() {
        return false;
    }

    @Override
    public String note() {
        return "The CPU time is one thread's, from a map's points to its pixels. Encoding comes on top.";
    }
}
