package dev.sheaf.benchmarks.files;

import dev.sheaf.Color;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Scratch;
import dev.sheaf.gpu.Renderer;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command that times the ways in which content comes in and pictures go out. */
@Command(
        name = "files",
        description = "Times loading each format, and reading pictures back.",
        mixinStandardHelpOptions = true)
public final class Loading implements Callable<Integer> {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final String LINE = "%-14s %-8s %8s %s%n";
    private static final int LEAST_RUNS = 3;

    @Option(
            names = "--counts",
            split = ",",
            paramLabel = "N",
            description = "Items or pixels, in hundreds (default: ${DEFAULT-VALUE}).")
    private List<Integer> counts = List.of(100, 10_000, 1_000_000);

    @Option(
            names = "--cell",
            paramLabel = "SECONDS",
            description = "How long to repeat short loads for one figure (default: ${DEFAULT-VALUE}).")
    private double cellSeconds = 1.5;

    @Parameters(
            paramLabel = "FORMAT",
            description = "Any of ${COMPLETION-CANDIDATES} (default: all, and reading back).")
    private List<Format> formats = List.of();

    private interface Work {
        void run() throws IOException;
    }

    @Override
    public Integer call() throws IOException {
        System.out.printf(LINE, "format", "library", "items", "  best, ms  its thread's CPU, ms");
        // libGDX's loaders make textures.
        try (PeerContext context = new PeerContext();
                Scratch scratch = Scratch.create()) {
            context.choose(false);
            for (Format format : formats.isEmpty() ? List.of(Format.values()) : formats) {
                for (int count : counts) {
                    Path file = format.write(scratch.folder(), count);
                    for (Loader loader : format.loaders) {
                        String cell = time(() -> loader.call().load(file));
                        System.out.printf(LINE, format.name().toLowerCase(Locale.ROOT), loader.library(), count, cell);
                    }
                }
            }
        }
        if (formats.isEmpty()) {
            readBack();
        }
        return 0;
    }

    private void readBack() {
        try (Renderer renderer = Renderer.offscreen()) {
            for (int count : counts) {
                int side = (int) Math.sqrt(count);
                String cell =
                        time(() -> renderer.render(side, side, canvas -> canvas.fillCircle(0, 0, side, Color.WHITE)));
                System.out.printf(LINE, "read_back", "sheaf", count, cell);
            }
        }
    }

    /** Returns the best of several runs. The thread's own time leaves out the collector's. */
    private String time(Work work) {
        long best = Long.MAX_VALUE;
        long own = Long.MAX_VALUE;
        long first = System.nanoTime();
        try {
            for (int runs = 0; runs < LEAST_RUNS || System.nanoTime() - first < cellSeconds * 1e9; runs++) {
                long cpu = THREADS.getCurrentThreadCpuTime();
                long start = System.nanoTime();
                work.run();
                best = Math.min(best, System.nanoTime() - start);
                own = Math.min(own, THREADS.getCurrentThreadCpuTime() - cpu);
            }
        } catch (IOException refusal) {
            return String.format(
                    Locale.ROOT, "refused in %.0f ms: %s", (System.nanoTime() - first) / 1e6, refusal.getMessage());
        }
        return String.format(Locale.ROOT, "%10.3f %10.3f", best / 1e6, own / 1e6);
    }
}
