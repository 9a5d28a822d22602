package dev.sheaf.cli;

import static java.util.Objects.requireNonNullElse;

import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.particle.Emitters;
import dev.sheaf.assets.sheet.SpriteSheet;
import dev.sheaf.assets.tiled.TiledMap;
import dev.sheaf.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The file that a command shows, the options that say how, and the choice of a loader for it. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FileOptions {
    @Parameters(paramLabel = "FILE", description = "The file to draw.")
    Path file;

    @Option(
            names = "--frame",
            paramLabel = "NAME",
            description = "One frame or animation of a sheet, upright and untrimmed. Default: all frames.")
    @Nullable
    String frame;

    @Option(
            names = "--filter",
            paramLabel = "NAME",
            converter = Values.Filter.class,
            description = "nearest (the default for maps and sheets) or linear (for emitters).")
    @Nullable
    Sampling sampling;

    /** The images that the opened file uses, if it is a sheet. One of them has the likeliest name for an output. */
    List<Path> images = List.of();

    /**
     * Loads the file. Where kinds share an extension, its content decides.
     *
     * @param live whether it is for a window, and not for one picture, which as in Tiled has no parallax
     */
    Artwork open(CommandSpec spec, boolean live) throws IOException {
        Asset asset = Asset.of(file);
        if (SpriteSheet.isSheet(asset)) {
            return sheet(spec, SpriteSheet.read(asset));
        }
        Artwork artwork = switch (asset.extension()) {
            case "plist", "pex" -> EmitterArt.of(Emitters.read(asset), requireNonNullElse(sampling, Sampling.LINEAR));
            default -> map(TiledMap.read(asset).setParallax(live).setRetained(live));
        };
        if (frame != null) {
            throw new ParameterException(
                    spec.commandLine(), "--frame is for sprite sheets, and " + file + " is not one");
        }
        return artwork;
    }

    private Artwork sheet(CommandSpec spec, SpriteSheet sheet) {
        Paint paint = Paint.DEFAULT.withSampling(requireNonNullElse(sampling, Sampling.NEAREST));
        images = sheet.pages().keySet().stream()
                .map(page -> Path.of(page.toString()))
                .toList();
        if (frame == null) {
            return SheetArt.page(sheet, paint);
        }
        try {
            return SheetArt.one(sheet, frame, paint);
        } catch (IllegalArgumentException unknownName) {
            throw new ParameterException(spec.commandLine(), unknownName.getMessage(), unknownName);
        }
    }

    private Artwork map(TiledMap map) {
        map.setSampling(requireNonNullElse(sampling, Sampling.NEAREST));
        TiledMap.Bounds bounds = map.bounds();
        Scene scene = new Scene();
        scene.add(map.node()).setPosition((double) -bounds.x(), (double) -bounds.y());
        return new Artwork((double) bounds.width(), (double) bounds.height(), (canvas, seconds) -> {
            scene.setTime(seconds);
            scene.draw(canvas);
        });
    }
}
