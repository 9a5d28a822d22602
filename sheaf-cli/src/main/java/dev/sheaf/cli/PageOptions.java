package dev.sheaf.cli;

import dev.sheaf.Canvas;
import dev.sheaf.gpu.Inspection;
import dev.sheaf.gpu.Renderer;
import java.nio.file.Path;
import java.util.function.Consumer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options of a command that writes its frame as the page of an inspection. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PageOptions extends FrameOptions {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.html",
            required = true,
            description = "The page to write.")
    Path output;

    @Override
    Path output(CommandSpec spec) {
        return output;
    }

    @Override
    void checkFormat(CommandSpec spec, Path file) {
        if (!file.toString().matches("(?is).*\\.html?")) {
            throw new ParameterException(spec.commandLine(), file + ": the page is HTML, so end its name with .html");
        }
    }

    @Override
    Result draw(Renderer renderer, String name, int width, int height, Consumer<Canvas> drawing) {
        Inspection inspection = renderer.inspect(width, height, drawing).withTitle(name);
        return new Result(inspection.stats(), inspection::write);
    }
}
