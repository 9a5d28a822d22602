package dev.sheaf.cli;

import dev.sheaf.Image;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.Renderer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options of every command that draws one frame into an image file, and the work that they ask for. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PictureOptions extends ShowOptions {
    interface Loader {
        Artwork load() throws IOException;
    }

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.png",
            description = "The image to write: png, jpg, gif, bmp or tiff.")
    @Nullable
    Path output;

    @Option(names = "--stats", paramLabel = "FILE", description = "Write what the frame cost, as JSON.")
    @Nullable
    Path stats;

    /**
     * Checks the options, loads the content, and writes its picture.
     *
     * @param name what messages call the content
     * @param inputs the files that must not be written over
     */
    void write(CommandSpec spec, String name, List<Path> inputs, Loader loader) throws IOException {
        Path picture = output;
        if (picture == null) {
            throw new ParameterException(spec.commandLine(), "Name the image to write, with -o OUT.png");
        }
        view.check(spec);
        checkOutputs(spec, inputs);
        checkFormat(spec, picture);
        try {
            render(name, loader.load(), picture);
        } catch (OutOfMemoryError e) {
            throw new IOException(
                    name + ": out of memory; draw less with --scale or --region, or allow more with JAVA_OPTS=-Xmx16g",
                    e);
        }
    }

    private void render(String name, Artwork artwork, Path file) throws IOException {
        Framing framing = view.frame(artwork);
        if (framing.width() * framing.height() > Image.MAX_PIXELS) {
            throw new IOException(
                    "%s: a picture of %.0f x %.0f has more pixels than the limit of %d; use --scale, --size or --region"
                            .formatted(name, framing.width(), framing.height(), Image.MAX_PIXELS));
        }
        try (Renderer renderer = Renderer.offscreen(device.rendererOptions())) {
            Animation animation = artwork.start().apply(renderer);
            Image picture = draw(name, renderer, framing, animation);
            // The picture comes last, so that no failure follows its replacement.
            if (stats != null) {
                StatsFile.write(stats, renderer.device(), renderer.stats());
            }
            picture.write(file);
        }
    }

    private Image draw(String name, Renderer renderer, Framing framing, Animation animation) throws IOException {
        try {
            return renderer.render((int) framing.width(), (int) framing.height(), canvas -> {
                canvas.clear(background);
                framing.applyTo(canvas);
                animation.draw(canvas, seconds);
            });
        } catch (GpuException | IllegalArgumentException | IllegalStateException pastLimit) {
            throw new IOException(name + ": " + pastLimit.getMessage(), pastLimit);
        }
    }

    /** Writing one pixel to nowhere asks the encoder itself, so the two cannot disagree. */
    private static void checkFormat(CommandSpec spec, Path file) {
        String name = String.valueOf(file.getFileName());
        try {
            Image.blank(1, 1).write(OutputStream.nullOutputStream(), name.substring(name.lastIndexOf('.') + 1));
        } catch (IOException e) {
            throw new ParameterException(spec.commandLine(), file + ": " + e.getMessage(), e);
        }
    }

    /** Finds a mistake in the names before the work is done, and before one file can be written over another. */
    void checkOutputs(CommandSpec spec, List<Path> inputs) throws IOException {
        List<Path> taken = new ArrayList<>(inputs);
        for (Path target : Stream.of(output, stats).filter(Objects::nonNull).toList()) {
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
