package dev.sheaf.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.assets.font.BmFont;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import picocli.CommandLine;

/** A small file of each text format, all of which use {@code art/tiles.png}, and the way to their pictures. */
final class SampleFiles {
    static final List<String> NAMES = List.of(
            "map.tmx",
            "map.tmj",
            "cocos.plist",
            "packer.json",
            "aseprite.json",
            "gdx.atlas",
            "text.fnt",
            "xml.fnt",
            "fire.pex",
            "ring.plist",
            "model.gltf",
            "drawing.svg",
            "filters.svg");

    /** The text files that those refer to. */
    static final List<String> PARTS =
            List.of("art/set.tsx", "art/set.tsj", "art/thing.tx", "art/thing.tj", "art/look.css");

    static final Image TILES = Pictures.noise(16, 16, 1);

    /** The map that comes with the command line. */
    static final String ISLAND = Path.of("..", "samples", "island.tmx").toString();

    private static final int SIDE = 48;

    private final CommandLine command = new CommandLine(new RenderCommand());
    private final StringWriter warnings = new StringWriter();

    static String text(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(SampleFiles.class.getResourceAsStream("/files/" + name))) {
            return new String(in.readAllBytes(), UTF_8).replace("\r", "");
        }
    }

    static void write(Path folder) throws IOException {
        write(folder, name -> name, (name, text) -> text.getBytes(UTF_8));
    }

    /** Writes them all, under other names and with other bytes. */
    static void write(Path folder, UnaryOperator<String> rename, BiFunction<String, String, byte[]> save)
            throws IOException {
        Path tiles = folder.resolve(rename.apply("art/tiles.png"));
        Files.createDirectories(tiles.getParent());
        TILES.write(tiles);
        for (String name : Stream.concat(NAMES.stream(), PARTS.stream()).toList()) {
            Files.write(folder.resolve(rename.apply(name)), save.apply(name, text(name)));
        }
    }

    /** Draws a file as the command does, but with a renderer that is already open. A font or an image is simply used. */
    Image draw(Path file) throws IOException {
        Renderer renderer = Gpu.of(Backend.OPENGL).shared();
        if (file.toString().matches("(?i).*\\.(png|jpg|gif|bmp|tiff)")) {
            return Image.read(file);
        }
        if (file.toString().matches("(?i).*\\.fnt")) {
            BmFont font = BmFont.read(file);
            return renderer.render(SIDE, SIDE, canvas -> canvas.text("aé a", 2, 20, font, Color.WHITE));
        }
        FileOptions input = new FileOptions();
        input.file = file;
        ViewOptions view = new ViewOptions();
        view.size = new ViewOptions.Size(SIDE, SIDE);
        Artwork artwork =
                input.open(command.setErr(new PrintWriter(warnings, true)).getCommandSpec(), view, false);
        Animation animation = artwork.start().apply(renderer);
        return renderer.render(SIDE, SIDE, canvas -> {
            view.frame(artwork).applyTo(canvas);
            animation.draw(canvas, 0.5);
        });
    }

    String warnings() {
        return warnings.toString();
    }
}
