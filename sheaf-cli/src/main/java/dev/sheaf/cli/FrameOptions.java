package dev.sheaf.cli;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.Demo;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.Renderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options of every command that draws one frame into a file, and the work that they ask for. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class FrameOptions extends ShowOptions {
    private interface Loader {
        Artwork load() throws IOException;
    }

    @Option(names = "--stats", paramLabel = "FILE", description = "Write what the frame cost, as JSON.")
    @Nullable
    Path stats;

    /** A frame that has been drawn, and the way to its file. */
    record Result(FrameStats stats, Saver saver) {}

    interface Saver {
        void write(Path file) throws IOException;
    }

    /** Returns the file to write, and refuses a call that names none. */
    abstract Path output(CommandSpec spec);

    /** Refuses a name that is not that of the right kind of file. */
    abstract void checkFormat(CommandSpec spec, Path file);

    abstract Result draw(Renderer renderer, String name, int width, int height, Consumer<Canvas> drawing);

    /** Writes the frame of a file. */
    void write(CommandSpec spec, FileOptions input) throws IOException {
        write(spec, input.file.toString(), List.of(input.file), () -> {
            Artwork artwork = input.open(spec, view, false);
            checkOutputs(spec, input.companions);
            return artwork;
        });
    }

    /** Writes that of a demo. */
    void write(CommandSpec spec, Demo demo) throws IOException {
        write(spec, demo.name(), List.of(), () -> Artwork.of(demo));
    }

    /**
     * Checks the options, loads the content, and writes its frame.
     *
     * @param name what messages call the content
     * @param inputs the files that must not be written over
     */
    private void write(CommandSpec spec, String name, List<Path> inputs, Loader loader) throws IOException {
        Path file = output(spec);
        view.check(spec);
        checkOutputs(spec, inputs);
        checkFormat(spec, file);
        try (Progress progress = Progress.on(spec.commandLine())) {
            progress.step("reading " + name);
            render(name, loader.load(), file, progress);
        } catch (OutOfMemoryError e) {
            throw new IOException(
                    name + ": out of memory; draw less with --scale or --region, or allow more with JAVA_OPTS=-Xmx16g",
                    e);
        }
    }

    private void render(String name, Artwork artwork, Path file, Progress progress) throws IOException {
        Framing framing = view.frame(artwork);
        if (framing.width() * framing.height() > Image.MAX_PIXELS) {
            throw new IOException(
                    "%s: a picture of %.0f x %.0f has more pixels than the limit of %d; use --scale, --size or --region"
                            .formatted(name, framing.width(), framing.height(), Image.MAX_PIXELS));
        }
        progress.step(String.format(Locale.ROOT, "drawing %.0f x %.0f", framing.width(), framing.height()));
        try (Renderer renderer = Renderer.offscreen(device.rendererOptions().withProgress(progress::reach))) {
            Result result = draw(name, renderer, framing, artwork.start().apply(renderer));
            progress.step("writing " + file);
            // The output comes last, so that no failure follows its replacement.
            if (stats != null) {
                result.stats.write(stats, renderer.device());
            }
            result.saver.write(file);
        }
    }

    private Result draw(String name, Renderer renderer, Framing framing, Animation animation) throws IOException {
        try {
            return draw(renderer, name, (int) framing.width(), (int) framing.height(), canvas -> {
                canvas.clear(background);
                framing.applyTo(canvas);
                animation.draw(canvas, seconds);
            });
        } catch (GpuException | IllegalArgumentException | IllegalStateException pastLimit) {
            throw new IOException(name + ": " + pastLimit.getMessage(), pastLimit);
        }
    }

    /** Finds a mistake in the names before the work is done, and before one file can be written over another. */
    private void checkOutputs(CommandSpec spec, List<Path> inputs) throws IOException {
        List<Path> taken = new ArrayList<>(inputs);
        for (Path target :
                Stream.of(output(spec), stats).filter(Objects::nonNull).toList()) {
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
