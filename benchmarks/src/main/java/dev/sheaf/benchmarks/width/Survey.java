package dev.sheaf.benchmarks.width;

import dev.sheaf.Canvas;
import dev.sheaf.benchmarks.awt.GraphicsScene;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.peers.SkiaPeer;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.SheafDrawing;
import dev.sheaf.gpu.Backend;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.ObjIntConsumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command that times features. */
@Command(name = "width", description = "Times each feature through each way in.", mixinStandardHelpOptions = true)
public final class Survey implements Runnable {
    /** A size is left out if the one before shows that a frame would take longer than this. */
    private static final double MAX_FRAME_MS = 2500;

    private static final long WARM_UP_NANOS = 300_000_000;
    private static final long ROUND_NANOS = 75_000_000;

    /** What is drawn. */
    @SuppressWarnings("ImmutableEnumChecker") // the lambdas capture nothing
    enum Subject {
        STROKES((kinds, side) -> new Strokes(kinds, side, false)),
        DASHES((kinds, side) -> new Strokes(kinds, side, true)),
        GRADIENTS((kinds, side) -> new Discs(kinds, side, false)),
        BLENDS((kinds, side) -> new Discs(kinds, side, true)),
        CLIPS(PathClips::new),
        LAYERS((kinds, side) -> new Layers(side, false)),
        BLURS((kinds, side) -> new Layers(side, true)),
        TEXTURES((kinds, side) -> new Textures(kinds, side, false)),
        CHANGING((kinds, side) -> new Textures(kinds, side, true)),
        CJK(Hanzi::new);

        private final BiFunction<Integer, Float, Feature> factory;

        Subject(BiFunction<Integer, Float, Feature> factory) {
            this.factory = factory;
        }
    }

    /** Who draws it, and through what. */
    enum Way {
        CANVAS,
        BATCH,
        SCENE,
        CHURN,
        GRAPHICS2D,
        SKIA,
        JAVA2D
    }

    @Option(names = "--counts", split = ",", paramLabel = "N", description = "Items (default: ${DEFAULT-VALUE}).")
    private List<Integer> counts = List.of(100, 10_000, 1_000_000);

    @Option(names = "--ways", split = ",", paramLabel = "WAY", description = "Any of ${COMPLETION-CANDIDATES}.")
    private List<Way> ways = List.of(Way.values());

    @Option(names = "--backend", description = "Sheaf's (default: ${DEFAULT-VALUE}).")
    private Backend backend = Backend.VULKAN;

    @Parameters(paramLabel = "FEATURE", description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
    private List<Subject> subjects = List.of(Subject.values());

    @Override
    public void run() {
        System.out.println("Milliseconds for a frame, and in brackets for its CPU's part, with " + counts + " items");
        try (PeerContext context = new PeerContext()) {
            for (Subject subject : subjects) {
                ways.forEach(way -> survey(subject, way, context));
            }
        }
    }

    private void survey(Subject subject, Way way, PeerContext context) {
        StringBuilder line =
                new StringBuilder("%-10s %-11s".formatted(subject, way).toLowerCase(Locale.ROOT));
        double perItem = 0;
        for (int count : counts) {
            // Small counts are mostly the fixed cost of a frame, so an item is taken to be up to four times cheaper.
            if (perItem * count / 4 > MAX_FRAME_MS) {
                break;
            }
            Feature feature = subject.factory.apply(Math.min(count, Feature.KINDS), Crowd.side(count));
            if ((way == Way.GRAPHICS2D || way == Way.JAVA2D) && !feature.inAwt()) {
                return;
            }
            try (Contender contender = open(way, new Crowd(feature, count), context)) {
                double ms = time(contender);
                line.append(String.format(Locale.ROOT, " %9.2f (%7.2f)", ms, contender.cpuNanos() / 1e6));
                perItem = count < 1000 ? 0 : ms / count;
            } catch (IllegalStateException refusal) {
                line.append("  ").append(refusal.getMessage());
                break;
            }
        }
        System.out.println(line);
    }

    private Contender open(Way way, Crowd crowd, PeerContext context) {
        GraphicsScene graphics = new GraphicsScene(crowd::awt);
        return switch (way) {
            case CANVAS -> sheaf(crowd.canvas());
            case BATCH -> sheaf(crowd.batch());
            case SCENE -> sheaf(crowd.scene(false));
            case CHURN -> sheaf(crowd.scene(true));
            case GRAPHICS2D -> sheaf(graphics.sheaf());
            case SKIA -> new SkiaPeer(context, SkiaPeer.Setup.COVERAGE, "", crowd.skia());
            case JAVA2D -> graphics.peers().get(0).get();
        };
    }

    private Contender sheaf(ObjIntConsumer<Canvas> drawing) {
        return SheafDrawing.of(backend, drawing);
    }

    /** Returns the best of three short rounds, or the only one if frames take long. */
    private static double time(Contender contender) {
        contender.enter();
        double best = Double.POSITIVE_INFINITY;
        int frame = 0;
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
            contender.frame(frame++);
        }
        contender.finish();
        for (int round = 0; round < (best < MAX_FRAME_MS / 10 || round == 0 ? 3 : 1); round++) {
            int first = frame;
            long start = System.nanoTime();
            do {
                contender.frame(frame++);
            } while (System.nanoTime() - start < ROUND_NANOS);
            contender.finish();
            best = Math.min(best, (System.nanoTime() - start) / 1e6 / (frame - first));
        }
        return best;
    }
}
