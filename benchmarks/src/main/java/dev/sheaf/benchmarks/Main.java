package dev.sheaf.benchmarks;

import dev.sheaf.gpu.Backend;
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
@Command(name = "scripts/bench", description = "Times Sheaf beside its peers.", mixinStandardHelpOptions = true)
public final class Main implements Callable<Integer> {
    @Option(names = "--quick", description = "Draw a tenth of the work, in shorter rounds.")
    private boolean quick;

    @Option(names = "--json", paramLabel = "FILE", description = "Also write the rows as JSON.")
    private @Nullable Path json;

    @Option(names = "--count", paramLabel = "N", description = "Sprites in a frame (default: ${DEFAULT-VALUE}).")
    private int count = 200_000;

    @Option(names = "--seed", paramLabel = "N", description = "The scene's seed (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Option(names = "--bulk", description = "Give Sheaf arrays through drawAll, and not one call for each sprite.")
    private boolean bulk;

    @Option(names = "--pictures", paramLabel = "FOLDER", description = "Save each contender's picture.")
    private @Nullable Path pictures;

    @Parameters(paramLabel = "SCENE", description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
    private List<Scene> scenes = List.of(Scene.values());

    private Main() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Main()).execute(args));
    }

    @Override
    public Integer call() throws IOException {
        List<Row> rows = new ArrayList<>();
        Report.printHeader();
        try (PeerContext context = new PeerContext()) {
            for (Scene scene : scenes) {
                List<Row> results = race(scene, context);
                Report.print(results);
                rows.addAll(results);
            }
        }
        Report.printDevices(rows);
        if (json != null) {
            Report.write(rows, json);
        }
        return rows.stream().allMatch(Row::valid) ? 0 : 1;
    }

    private List<Row> race(Scene scene, PeerContext context) throws IOException {
        Sprites sprites = new Sprites(scene, quick ? count / 10 : count, seed);
        List<Contender> contenders = new ArrayList<>();
        try {
            contenders.add(new GdxSprites(context, sprites, true, false));
            contenders.add(new GdxSprites(context, sprites, true, true));
            if (scene.textures > 1) {
                contenders.add(new GdxSprites(context, sprites, false, false));
                contenders.add(new GdxSprites(context, sprites, false, true));
            }
            contenders.add(new SheafSprites(Backend.VULKAN, sprites, bulk));
            contenders.add(new SheafSprites(Backend.OPENGL, sprites, bulk));
            return new Race(scene, contenders, quick).run(pictures);
        } finally {
            contenders.forEach(Contender::close);
        }
    }
}
