package dev.sheaf.benchmarks.width;

import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.GpuException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command that times features. */
@Command(name = "width", description = "Times each feature through each way in.", mixinStandardHelpOptions = true)
public final class Survey implements Callable<Integer> {
    private static final String LINE = "%-10s %-12s %8s %s";
    private static final int BLIND = 10_000;

    @Option(names = "--counts", split = ",", paramLabel = "N", description = "Items (default: ${DEFAULT-VALUE}).")
    private List<Integer> counts = List.of(100, 10_000, 1_000_000);

    @Option(names = "--ways", split = ",", paramLabel = "WAY", description = "Any of ${COMPLETION-CANDIDATES}.")
    private List<Way> ways = List.of(Way.values());

    @Option(names = "--backend", description = "Sheaf's, except within libGDX (default: ${DEFAULT-VALUE}).")
    private Backend backend = Backend.VULKAN;

    @Option(
            names = "--cell",
            paramLabel = "SECONDS",
            description = "How long to draw short frames for one figure (default: ${DEFAULT-VALUE}).")
    private double cellSeconds = 0.5;

    @Option(
            names = "--longest",
            paramLabel = "SECONDS",
            description =
                    "The cap: skip a count if a frame would take longer at the rate of the one before (default: ${DEFAULT-VALUE}).")
    private double longestSeconds = 20;

    @Option(names = "--pictures", paramLabel = "FOLDER", description = "Save the first frame of each.")
    private @Nullable Path pictures;

    @Parameters(paramLabel = "FEATURE", description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
    private List<Subject> subjects = List.of(Subject.values());

    @Override
    public Integer call() throws IOException {
        System.out.println(LINE.formatted("feature", "way", "items", Cell.HEADINGS));
        try (PeerContext context = new PeerContext()) {
            for (Subject subject : subjects) {
                for (Way way : ways) {
                    survey(subject, way, context);
                }
            }
        }
        return 0;
    }

    private void survey(Subject subject, Way way, PeerContext context) throws IOException {
        Cell last = null;
        for (int count : steps()) {
            String text;
            // The command refuses a large file before it draws any of it.
            if (last != null && last.secondsFor(count) > longestSeconds && way != Way.CLI) {
                text = String.format(
                        Locale.ROOT,
                        "too slow: %.0f s at the rate of %d, and the cap is %.0f s",
                        last.secondsFor(count),
                        last.count(),
                        longestSeconds);
            } else {
                List<Supplier<Contender>> setUps = way.setUps(subject.crowd(count), context, backend);
                if (setUps.isEmpty()) {
                    print(subject, way, "any", "has no word for it");
                    return;
                }
                Path picture = pictures == null
                        ? null
                        : pictures.resolve("%s-%d-%s.png".formatted(id(subject), count, id(way)));
                long start = System.nanoTime();
                try {
                    last = new Trial(count, cellSeconds, picture, last).fastest(setUps);
                    text = last.toString();
                } catch (IllegalStateException | GpuException | OutOfMemoryError refusal) {
                    text = String.format(
                            Locale.ROOT,
                            "refused after %.1f s with its set-up: %s",
                            (System.nanoTime() - start) / 1e9,
                            refusal.getMessage());
                }
            }
            print(subject, way, count, text);
        }
    }

    /** Returns the counts in order, starting with one that is small enough to try blindly. */
    private List<Integer> steps() {
        int first = Math.min(BLIND, Collections.min(counts));
        return Stream.concat(Stream.of(first), counts.stream())
                .distinct()
                .sorted()
                .toList();
    }

    private static void print(Subject subject, Way way, Object count, String text) {
        System.out.println(LINE.formatted(id(subject), id(way), count, text));
    }

    private static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
