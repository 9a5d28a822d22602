package dev.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Image;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs the command line in this process, and keeps all that it prints. */
final class Terminal {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    /** Returns the exit status. */
    int run(String... arguments) {
        return Main.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
    }

    /** Has a file drawn to an output, and returns the exit status. */
    int runRender(String file, Path output, String... options) {
        return run(Stream.concat(Stream.of("render", file, "-o", output.toString()), Stream.of(options))
                .toArray(String[]::new));
    }

    /** Draws a file into a folder with OpenGL, which must succeed, and returns the picture. */
    Image render(Path file, Path folder, String... options) throws IOException {
        Path picture = folder.resolve("out.png");
        String[] withGl =
                Stream.concat(Stream.of("--backend=gl"), Stream.of(options)).toArray(String[]::new);
        assertThat(runRender(file.toString(), picture, withGl)).as(this::err).isZero();
        return Image.read(picture);
    }

    String out() {
        return out.toString();
    }

    String err() {
        return err.toString();
    }
}
