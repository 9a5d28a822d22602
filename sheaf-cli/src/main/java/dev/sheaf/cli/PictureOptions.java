package dev.sheaf.cli;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.gpu.Renderer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options of a command that writes its frame as an image. */
final class PictureOptions extends FrameOptions {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.png",
            description = "The image to write: png, jpg, gif, bmp or tiff.")
    @Nullable
    Path output;

    @Override
    Path output(CommandSpec spec) {
        Path file = output;
        if (file == null) {
            throw new ParameterException(spec.commandLine(), "Name the image to write, with -o OUT.png");
        }
        return file;
    }

    @Override
    Result draw(Renderer renderer, String name, int width, int height, Consumer<Canvas> drawing) {
        Image picture = renderer.render(width, height, drawing);
        return new Result(renderer.stats(), picture::write);
    }

    /** Writing one pixel to nowhere asks the encoder itself, so the two cannot disagree. */
    @Override
    void checkFormat(CommandSpec spec, Path file) {
        String name = String.valueOf(file.getFileName());
        try {
            Image.blank(1, 1).write(OutputStream.nullOutputStream(), name.substring(name.lastIndexOf('.') + 1));
        } catch (IOException e) {
            throw new ParameterException(spec.commandLine(), file + ": " + e.getMessage(), e);
        }
    }
}
