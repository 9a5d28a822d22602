package dev.sheaf.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "render",
        description =
                "Draw an SVG drawing, a Tiled map, a sprite sheet, a particle emitter or a glTF model into an image file.",
        sortOptions = false,
        customSynopsis = "sheaf render FILE -o OUT.png [OPTIONS]")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RenderCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    FileOptions input;

    @Mixin
    PictureOptions picture;

    @Override
    public Integer call() throws IOException {
        picture.write(spec, input);
        return 0;
    }
}
