package dev.sheaf.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import tools.jackson.databind.json.JsonMapper;

/** Prints and saves the rows. */
final class Report {
    private Report() {}

    static void printHeader() {
        System.out.printf(
                "%-14s %-16s %-7s %9s %8s %7s %8s %8s  %s%n",
                "scene", "renderer", "backend", "frame ms", "CPU ms", "draws", "heap B", "differ", "peer / Sheaf");
    }

    /** Prints one scene's rows, with each of Sheaf's beside every peer. */
    static void print(List<Row> rows) {
        for (Row row : rows) {
            System.out.printf(
                    Locale.ROOT,
                    "%-14s %-16s %-7s %9.3f %8.3f %7d %8d %7.3f%%  %s%n",
                    row.scene(),
                    row.renderer(),
                    row.backend(),
                    row.frameMs(),
                    row.cpuMs(),
                    row.drawCalls(),
                    row.allocatedBytes(),
                    100 * row.differing(),
                    verdict(row, rows));
        }
    }

    static void printDevices(List<Row> rows) {
        System.out.println();
        rows.stream()
                .map(row -> row.renderer() + " on " + row.backend() + ": " + row.device())
                .distinct()
                .forEach(System.out::println);
        System.out.println("Java " + Runtime.version() + "; Sheaf used two threads: one records and one submits");
    }

    static void write(List<Row> rows, Path file) {
        new JsonMapper().writerWithDefaultPrettyPrinter().writeValue(file, rows);
    }

    private static String verdict(Row row, List<Row> rows) {
        if (!row.valid()) {
            return "void: the picture differs";
        }
        if (!row.renderer().equals(SheafSprites.NAME)) {
            return "";
        }
        return rows.stream()
                .filter(peer -> !peer.renderer().equals(SheafSprites.NAME))
                .map(peer -> String.format(Locale.ROOT, "%.2fx %s", peer.frameMs() / row.frameMs(), peer.renderer()))
                .collect(Collectors.joining(", "));
    }
}
