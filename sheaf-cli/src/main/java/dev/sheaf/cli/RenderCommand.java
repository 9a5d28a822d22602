package dev.sheaf.cli;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Sampling;
import dev.sheaf.assets.tiled.TiledMap;
import dev.sheaf.gpu.Renderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "render",
        description = "Draw a Tiled map (.tmx, .tmj or .json) into an image file.",
        sortOptions = false,
        abbreviateSynopsis = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RenderCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The file to draw.")
    Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.png",
            description = "The image to write (required).")
    Path output;

    @Mixin
    ViewOptions view;

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            converter = Values.Seconds.class,
            description = "The time for animations. Default: 0.")
    double seconds;

    @Option(
            names = "--filter",
            paramLabel = "NAME",
            converter = Values.Filter.class,
            description = "nearest (the default) or linear.")
    Sampling sampling = Sampling.NEAREST;

    @Option(
            names = "--background",
            paramLabel = "COLOR",
            converter = CssColor.class,
            description = "#RGB, #RRGGBB, #RRGGBBAA or a basic CSS name. Default: transparent.")
    int background = Color.TRANSPARENT;

    @Mixin
    DeviceOptions device;

    @Option(names = "--stats", paramLabel = "FILE", description = "Write what the frame cost, as JSON.")
    @Nullable
    Path stats;

    @Override
    public Integer call() throws IOException {
        view.check(spec);
        checkOutputs();
        try {
            render();
        } catch (OutOfMemoryError e) {
            throw new IOException(
                    file + ": out of memory; draw less with --scale or --region, or allow more with JAVA_OPTS=-Xmx16g",
                    e);
        }
        return 0;
    }

    private void render() throws IOException {
        TiledMap map = TiledMap.read(file).withSampling(sampling);
        TiledMap.Bounds bounds = map.bounds();
        Framing framing = view.frame((double) bounds.width(), (double) bounds.height());
        if (framing.width() * framing.height() > Image.MAX_PIXELS) {
            throw new IOException(
                    "%s: a picture of %.0f x %.0f has more pixels than the limit of %d; use --scale, --size or --region"
                            .formatted(file, framing.width(), framing.height(), Image.MAX_PIXELS));
        }
        try (Renderer renderer = Renderer.offscreen(device.rendererOptions())) {
            Image picture = renderer.render((int) framing.width(), (int) framing.height(), canvas -> {
                canvas.clear(background);
                framing.applyTo(canvas);
                canvas.translate((double) -bounds.x(), (double) -bounds.y());
                map.draw(canvas, seconds);
            });
            // The picture comes last, so that no failure follows its replacement.
            if (stats != null) {
                StatsFile.write(stats, renderer.device(), renderer.stats());
            }
            picture.write(output);
        }
    }

    /** Finds a mistake in the names before the work is done, and before one file can be written over another. */
    private void checkOutputs() throws IOException {
        List<Path> taken = new ArrayList<>(List.of(file));
        for (Path target : stats == null ? List.of(output) : List.of(output, stats)) {
            for (Path other : taken) {
                if (isSameFile(target, other)) {
                    throw new ParameterException(spec.commandLine(), "Writing " + target + " would replace " + other);
                }
            }
            Path folder = target.toAbsolutePath().getParent();
            if (folder == null || Files.isDirectory(target)) {
                throw new IOException(target + ": it is a folder");
            }
            if (!Files.isDirectory(folder)) {
                throw new IOException(target + ": its folder does not exist");
            }
            taken.add(target);
        }
    }

    private static boolean isSameFile(Path first, Path second) throws IOException {
        return (Files.exists(first) && Files.exists(second))
                ? Files.isSameFile(first, second)
                : first.toAbsolutePath()
                        .normalize()
                        .equals(second.toAbsolutePath().normalize());
    }
}
