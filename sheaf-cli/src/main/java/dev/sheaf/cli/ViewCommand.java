package dev.sheaf.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "view",
        description = "Show any file that render draws in a window.",
        sortOptions = false,
        customSynopsis = "sheaf view FILE [OPTIONS]",
        footer = Viewer.CONTROLS)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ViewCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    FileOptions input;

    @Mixin
    ShowOptions options;

    @Override
    public Integer call() throws IOException {
        options.view.check(spec);
        try {
            Artwork artwork = input.open(spec, options.view, true);
            String name = String.valueOf(input.file.getFileName());
            Viewer.show(spec, name, artwork, options, true);
        } catch (OutOfMemoryError e) {
            throw new IOException(input.file + ": out of memory; allow more with JAVA_OPTS=-Xmx16g", e);
        }
        return 0;
    }
}
