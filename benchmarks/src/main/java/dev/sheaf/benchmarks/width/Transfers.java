package dev.sheaf.benchmarks.width;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.gpu.Renderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command that times the ways in which content comes in and pictures go out. */
@Command(
        name = "files",
        description = "Times loading each format, and reading pictures back.",
        mixinStandardHelpOptions = true)
public final class Transfers implements Callable<Integer> {
    private static final long CELL_NANOS = 1_000_000_000;

    @Option(
            names = "--counts",
            split = ",",
            paramLabel = "N",
            description = "Items, in hundreds (default: ${DEFAULT-VALUE}).")
    private List<Integer> counts = List.of(100, 10_000, 1_000_000);

    /** Prepares the work for a number of items. */
    private interface Job {
        Callable<?> prepare(int count) throws IOException;
    }

    @Override
    public Integer call() throws Exception {
        System.out.println("Milliseconds for " + counts + " items or pixels");
        Path folder = Files.createTempDirectory("sheaf-files");
        Path page = folder.resolve("page.png");
        try (Renderer renderer = Renderer.offscreen()) {
            Image.blank(64, 64).write(page);
            for (Format format : Format.values()) {
                Path file = folder.resolve("file." + format.extension);
                survey(format.name(), count -> {
                    Files.writeString(file, format.text(count));
                    return () -> format.read(file);
                });
                Files.delete(file);
            }
            survey("png", count -> {
                draw(renderer, count).write(page);
                return () -> Image.read(page);
            });
            survey("read_back", count -> () -> draw(renderer, count));
        } finally {
            Files.deleteIfExists(page);
        }
        Files.delete(folder);
        return 0;
    }

    private static Image draw(Renderer renderer, int pixels) {
        int side = (int) Math.sqrt(pixels);
        return renderer.render(side, side, canvas -> canvas.fillCircle(0, 0, side, Color.WHITE));
    }

    /** Prints the best time for each count. */
    private void survey(String name, Job job) throws Exception {
        StringBuilder line = new StringBuilder("%-15s".formatted(name.toLowerCase(Locale.ROOT)));
        try {
            for (int count : counts) {
                Callable<?> work = job.prepare(count);
                long best = Long.MAX_VALUE;
                for (long first = System.nanoTime(), start = first;
                        start - first < CELL_NANOS;
                        start = System.nanoTime()) {
                    work.call();
                    best = Math.min(best, System.nanoTime() - start);
                }
                line.append(String.format(Locale.ROOT, " %9.2f", best / 1e6));
            }
        } catch (IOException refusal) {
            line.append("  ").append(refusal.getMessage());
        }
        System.out.println(line);
    }
}
