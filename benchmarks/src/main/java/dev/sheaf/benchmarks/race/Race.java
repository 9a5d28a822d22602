package dev.sheaf.benchmarks.race;

import dev.sheaf.Image;
import dev.sheaf.gpu.Backend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Times the contenders of one scene in alternating rounds, so that a drift in the machine hits them all alike. */
public final class Race {
    /** A set-up that warms up this many times slower than another of the same peer will not win, and runs no more. */
    private static final double HOPELESS = 1.5;

    private static final long WARM_UP_NANOS = 1_200_000_000;

    private final String name;
    private final Contest scene;
    private final boolean quick;
    private final int rounds;
    private final long roundNanos;
    private final @Nullable Path pictures;

    /** The reference picture of each phase. */
    private final List<Image> references = new ArrayList<>();

    /** The frame time of the round that ran last. */
    private double lastFrameMs;

    /** A contender, how far its picture is from the reference, and its times so far. */
    private record Entry(
            Contender contender, double differing, int drawCalls, List<Stopwatch> phases, List<Timing> rounds) {
        double unevenness() {
            return phases.stream()
                    .mapToDouble(phase -> phase.times.unevenness())
                    .max()
                    .orElseThrow();
        }
    }

    /** {@code pictures} is a folder to save every contender's in, or null. */
    public Race(String name, Contest scene, boolean quick, double roundSeconds, @Nullable Path pictures) {
        this.name = name;
        this.scene = scene;
        this.quick = quick;
        this.rounds = quick ? 3 : 5;
        this.roundNanos = (long) (roundSeconds * 1e9);
        this.pictures = pictures;
    }

    /** Returns a row for each backend of Sheaf, and for each peer the row of its fastest set-up that draws rightly. */
    public List<Row> run() throws IOException {
        List<Contender> contenders = new ArrayList<>();
        try {
            scene.peers().forEach(peer -> contenders.add(peer.get()));
            for (Backend backend : List.of(Backend.VULKAN, Backend.OPENGL)) {
                scene.sheafOn(backend, quick).forEach(setUp -> contenders.add(setUp.get()));
            }
            List<Entry> entries = new ArrayList<>();
            for (Contender contender : contenders) {
                entries.add(enter(contender));
            }
            return race(entries);
        } finally {
            contenders.forEach(Contender::close);
        }
    }

    private List<Row> race(List<Entry> entries) {
        List<Row> warmUps = entries.stream()
                .map(entry -> row(entry, time(entry, quick ? WARM_UP_NANOS / 6 : WARM_UP_NANOS), 0))
                .toList();
        List<Entry> finalists = IntStream.range(0, entries.size())
                .filter(i -> warmUps.stream().noneMatch(rival -> beats(rival, warmUps.get(i), HOPELESS)))
                .mapToObj(entries::get)
                .toList();
        List<Integer> compiled = finalists.stream()
                .map(entry -> entry.contender().pipelinesCompiled())
                .toList();
        finalists.forEach(entry -> entry.phases().forEach(phase -> phase.times.clear()));
        for (int round = 0; round < rounds; round++) {
            finalists.forEach(entry -> entry.rounds().add(time(entry, roundNanos)));
        }
        List<Row> rows = IntStream.range(0, finalists.size())
                .mapToObj(i ->
                        row(finalists.get(i), Timing.median(finalists.get(i).rounds()), compiled.get(i)))
                .toList();
        return rows.stream()
                .filter(row -> rows.stream().noneMatch(rival -> beats(rival, row, 1)))
                .toList();
    }

    /**
     * A driver goes on cleaning up after the contender before, which should not count against this one. After libGDX's 200,000 draw
     * calls, NVIDIA's slows others by up to a third, for about as long as that frame took.
     */
    private Timing time(Entry entry, long nanos) {
        long phaseNanos = nanos / entry.phases().size();
        long leadInNanos = phaseNanos / 2 + (long) (lastFrameMs * 1e6);
        Timing timing = Timing.mean(entry.phases().stream()
                .map(phase -> phase.round(leadInNanos, phaseNanos))
                .toList());
        lastFrameMs = timing.frameMs();
        return timing;
    }

    /** Tells whether a row should stand for its peer in place of another. Sheaf's backends are all reported. */
    private static boolean beats(Row rival, Row row, double margin) {
        if (row.bySheaf() || !rival.renderer().equals(row.renderer())) {
            return false;
        }
        return rival.valid() == row.valid() ? rival.frameMs() * margin < row.frameMs() : rival.valid();
    }

    /** Compares a contender's picture in each phase. The first contender's become the references. */
    private Entry enter(Contender contender) throws IOException {
        List<Phase> phases = scene.phases();
        double differing = 0;
        for (int i = 0; i < phases.size(); i++) {
            Image picture = picture(contender, phases.get(i));
            if (i == references.size()) {
                references.add(picture);
            }
            differing = Math.max(differing, scene.likeness().differing(picture, references.get(i)));
        }
        List<Stopwatch> watches =
                phases.stream().map(phase -> new Stopwatch(contender, phase)).toList();
        return new Entry(contender, differing, contender.drawCalls(), watches, new ArrayList<>());
    }

    /** The frames before it are drawn too, so that the picture shows what a cache makes of them. */
    private Image picture(Contender contender, Phase phase) throws IOException {
        contender.enter();
        for (int frame = phase.shown() - 2; frame <= phase.shown(); frame++) {
            contender.frame(phase.first() + frame);
        }
        Image picture = contender.picture();
        if (pictures != null) {
            String title = scene.phases().size() > 1 ? name + "-" + phase.name() : name;
            picture.write(Files.createDirectories(pictures)
                    .resolve("%s-%s-%s.png".formatted(title, contender.renderer(), contender.backend())));
        }
        return picture;
    }

    private Row row(Entry entry, Timing timing, int compiledBefore) {
        Contender contender = entry.contender();
        return new Row(
                name,
                contender.renderer(),
                contender.backend(),
                contender.device(),
                timing.frameMs(),
                timing.cpuMs(),
                scene.isSerial() ? entry.unevenness() : 0,
                contender.pipelinesCompiled() - compiledBefore,
                entry.drawCalls(),
                (long) timing.allocatedBytes(),
                (int) Math.ceil(timing.threads()),
                entry.differing(),
                scene.likeness().accepts(entry.differing()),
                contender.note());
    }
}
