package dev.sheaf.benchmarks;

import dev.sheaf.benchmarks.files.Loading;
import dev.sheaf.benchmarks.files.Viewing;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Contest;
import dev.sheaf.benchmarks.race.Race;
import dev.sheaf.benchmarks.race.Row;
import dev.sheaf.benchmarks.race.Workload;
import dev.sheaf.benchmarks.width.Survey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command behind {@code scripts/bench}. */
@Command(
        name = "scripts/bench",
        description = "Times Sheaf beside its peers.",
        mixinStandardHelpOptions = true,
        subcommands = {Survey.class, Loading.class, Viewing.class, Chart.class})
public final class Main implements Callable<Integer> {
    @Option(names = "--quick", description = "Draw a tenth of the work, in shorter rounds.")
    private boolean quick;

    @Option(
            names = "--round",
            paramLabel = "SECONDS",
            description = "The length of a round (default: 0.6, or 0.1 if quick).")
    private @Nullable Double round;

    @Option(names = "--json", paramLabel = "FILE", description = "Also write the rows as JSON.")
    private @Nullable Path json;

    @Option(names = "--count", paramLabel = "N", description = "Primitives in a frame (default: the scene's own).")
    private @Nullable Integer count;

    @Option(names = "--seed", paramLabel = "N", description = "The scene's seed (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Option(names = "--bulk", description = "Give Sheaf arrays through drawAll, and not one call for each sprite.")
    private boolean bulk;

    @Option(names = "--pictures", paramLabel = "FOLDER", description = "Save each contender's picture.")
    private @Nullable Path pictures;

    @Parameters(paramLabel = "SCENE", description = "Any of ${COMPLETION-CANDIDATES} (default: each whole scene).")
    private List<Catalog> scenes = Catalog.standard();

    private Main() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException {
        List<Row> rows = new ArrayList<>();
        Report.printHeader();
        try (PeerContext context = new PeerContext()) {
            for (Catalog scene : scenes) {
                rows.addAll(race(scene, context));
            }
        }
        Report.printDevices(rows);
        if (json != null) {
            Report.write(rows, json);
        }
        return rows.stream().anyMatch(Row::failed) ? 1 : 0;
    }

    private List<Row> race(Catalog entry, PeerContext context) throws IOException {
        int full = count != null ? count : entry.count;
        Contest scene = entry.factory.apply(context, new Workload(quick ? full / 10 : full, seed, quick, bulk));
        double seconds = round != null ? round : quick ? 0.1 : 0.6;
        List<Row> rows = new Race(entry.toString(), scene, quick, seconds, pictures).run();
        Report.print(rows, scene.note());
        return rows;
    }
}
