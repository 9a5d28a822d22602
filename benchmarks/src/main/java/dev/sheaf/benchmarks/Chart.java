package dev.sheaf.benchmarks;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Font;
import dev.sheaf.benchmarks.race.Row;
import dev.sheaf.gpu.Renderer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.json.JsonMapper;

/** The command that draws the results, as bars on a logarithmic scale. */
@Command(
        name = "chart",
        description = "Draws how Sheaf compares with the fastest peer.",
        mixinStandardHelpOptions = true)
final class Chart implements Callable<Integer> {
    private static final int WIDTH = 760;
    private static final int LEFT = 240;
    private static final int TOP = 64;
    private static final int LINE = 30;
    private static final int DECADE = 160;
    private static final int INK = 0xFF202830;
    private static final int FAINT = 0xFF808890;
    private static final List<String> BACKENDS = List.of("vulkan", "gl");
    private static final int[] COLORS = {0xFFC8442C, 0xFF3878B8};

    /** A scene's fastest peer, and Sheaf's rows. */
    private record Result(Row peer, List<Row> own) {
        double ratio(Row row) {
            return peer.frameMs() / row.frameMs();
        }
    }

    @Option(names = "-o", required = true, paramLabel = "OUT.png", description = "The picture to write.")
    private Path output = Path.of("");

    @Parameters(arity = "1..*", paramLabel = "JSON", description = "Files that --json wrote.")
    private List<Path> files = new ArrayList<>();

    private final Font font = Font.standard().withSize(13);

    @Override
    public Integer call() throws IOException {
        List<Row> rows = files.stream()
                .flatMap(file -> List.of(new JsonMapper().readValue(file, Row[].class)).stream())
                .filter(row -> row.valid() && !row.handicapped())
                .toList();
        List<Result> results = rows.stream()
                .map(Row::scene)
                .distinct()
                .flatMap(scene -> rows.stream()
                        .filter(row -> row.scene().equals(scene) && !row.bySheaf())
                        .min(Comparator.comparingDouble(Row::frameMs))
                        .map(peer -> new Result(
                                peer,
                                rows.stream()
                                        .filter(row -> row.scene().equals(scene) && row.bySheaf())
                                        .toList()))
                        .stream())
                .sorted(Comparator.comparingDouble(result -> -result.ratio(result.own.get(0))))
                .toList();
        try (Renderer renderer = Renderer.offscreen()) {
            renderer.render(2 * WIDTH, 2 * (TOP + LINE * results.size() + 28), canvas -> draw(canvas, results))
                    .write(output);
        }
        return 0;
    }

    private void draw(Canvas canvas, List<Result> results) {
        canvas.clear(Color.WHITE);
        canvas.scale(2);
        canvas.text("Times as fast as the fastest peer", 16, 26, font.withSize(17), INK);
        // OpenGL adds the bus and more to a name, after a slash.
        String devices = results.stream()
                .map(result -> result.own.get(0).device().replaceFirst("/.*", ""))
                .distinct()
                .collect(Collectors.joining(" and "));
        canvas.text(devices, 16, 46, font, FAINT);
        for (int i = 0; i < BACKENDS.size(); i++) {
            canvas.fillRect(WIDTH - 190 + 90 * i, 16, 12, 12, COLORS[i]);
            canvas.text(i == 0 ? "Vulkan" : "OpenGL", WIDTH - 172 + 90 * i, 27, font, INK);
        }
        for (int mark : new int[] {1, 2, 5, 10, 100}) {
            canvas.fillRect(x(mark), TOP - 4, 1, LINE * results.size() + 4, mark <= 2 ? FAINT : 0xFFE0E4E8);
            canvas.text(mark + "x", x(mark) - 7, TOP + LINE * results.size() + 16, font, FAINT);
        }
        for (int line = 0; line < results.size(); line++) {
            drawBars(canvas, results.get(line), TOP + LINE * line);
        }
    }

    private void drawBars(Canvas canvas, Result result, int y) {
        canvas.text(result.peer.scene(), 16, y + 17, font, INK);
        canvas.text(result.peer.renderer(), 120, y + 17, font, FAINT);
        for (int bar = 0; bar < BACKENDS.size(); bar++) {
            String backend = BACKENDS.get(bar);
            // The libGDX batches have two set-ups of OpenGL, of which the slower counts.
            double ratio = result.own.stream()
                    .filter(row -> row.backend().startsWith(backend))
                    .mapToDouble(result::ratio)
                    .min()
                    .orElse(0);
            if (ratio == 0) {
                continue;
            }
            canvas.fillRect(LEFT, y + 1 + 12 * bar, x(ratio) - LEFT, 11, COLORS[bar]);
            String label = String.format(Locale.ROOT, ratio < 20 ? "%.1f" : "%.0f", ratio);
            canvas.text(label, x(Math.max(ratio, 1)) + 5, y + 11 + 12 * bar, font.withSize(11), INK);
        }
    }

    private static double x(double ratio) {
        return Math.rint(LEFT + DECADE * Math.log10(ratio));
    }
}
