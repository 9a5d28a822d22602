package dev.sheaf.benchmarks;

import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Row;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Prints and saves the rows. */
final class Report {
    private Report() {}

    static void printHeader() {
        System.out.printf(
                "%-14s %-18s %-17s %9s %8s %7s %7s %8s %7s %8s  %s%n",
                "scene",
                "renderer",
                "backend",
                "frame ms",
                "CPU ms",
                "p99/p50",
                "draws",
                "heap B",
                "threads",
                "differ",
                "peer / Sheaf");
    }

    /** Prints one scene's rows, with each of Sheaf's beside every peer, and then the scene's note. */
    static void print(List<Row> rows, String note) {
        for (Row row : rows) {
            System.out.printf(
                    Locale.ROOT,
                    "%-14s %-18s %-17s %9.3f %8.3f %7s %7s %8d %7d %7.3f%%  %s%n",
                    row.scene(),
                    row.renderer(),
                    row.backend(),
                    row.frameMs(),
                    row.cpuMs(),
                    row.unevenness() == 0 ? "-" : String.format(Locale.ROOT, "%.1f", row.unevenness()),
                    row.drawCalls() == Contender.UNKNOWN ? "?" : row.drawCalls(),
                    row.allocatedBytes(),
                    row.threads(),
                    100 * row.differing(),
                    verdict(row, rows) + (row.compiled() == 0 ? "" : "; compiled " + row.compiled() + " pipelines"));
        }
        if (!note.isEmpty()) {
            System.out.printf("%-14s note: %s%n", rows.get(0).scene(), note);
        }
    }

    static void printDevices(List<Row> rows) {
        System.out.println();
        rows.stream()
                .map(row -> row.renderer() + " on " + row.backend() + ": " + row.device())
                .distinct()
                .forEach(System.out::println);
        System.out.println("Java " + Runtime.version() + "; the threads are Java's, not those of a driver");
    }

    static void write(List<Row> rows, Path file) {
        new JsonMapper().writerWithDefaultPrettyPrinter().writeValue(file, rows);
    }

    private static String verdict(Row row, List<Row> rows) {
        if (!row.valid()) {
            return "void: the picture differs" + (row.note().isEmpty() ? "" : "; " + row.note());
        }
        if (!row.bySheaf() || row.handicapped()) {
            return row.note();
        }
        String peers = ratios(row, rows.stream().filter(peer -> !peer.bySheaf()));
        String own = ratios(
                row,
                rows.stream()
                        .filter(other -> other.handicapped() && other.backend().equals(row.backend())));
        return own.isEmpty() ? peers : peers + "; " + own;
    }

    private static String ratios(Row row, Stream<Row> others) {
        return others.map(other -> String.format(
                        Locale.ROOT,
                        "%.2fx %s%s",
                        other.frameMs() / row.frameMs(),
                        other.renderer(),
                        other.valid() ? "" : " (void)"))
                .collect(Collectors.joining(", "));
    }
}
