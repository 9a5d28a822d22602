package dev.sheaf.cli;

import dev.sheaf.cli.demo.Demo;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "inspect",
        description =
                "Write an HTML page that shows why the frame of a file, or of a demo by its name, costs what it does.",
        sortOptions = false,
        customSynopsis = "sheaf inspect FILE|DEMO -o OUT.html [OPTIONS]")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class InspectCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    FileOptions input;

    @Mixin
    PageOptions page;

    @Override
    public Integer call() throws IOException {
        Optional<Demo> demo = DemoCommand.DEMOS.stream()
                .filter(each -> each.name().equals(input.file.toString()) && !Files.isRegularFile(input.file))
                .findFirst();
        if (demo.isEmpty()) {
            page.write(spec, input);
        } else if (input.frame == null && input.camera == null && input.sampling == null) {
            page.write(spec, demo.get());
        } else {
            throw new ParameterException(
                    spec.commandLine(),
                    "--frame, --camera and --filter are for files, and " + input.file + " is a demo");
        }
        return 0;
    }
}
