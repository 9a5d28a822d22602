package dev.sheaf.cli;

import static java.util.Objects.requireNonNullElse;

import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.gltf.GltfScene;
import dev.sheaf.assets.particle.Emitters;
import dev.sheaf.assets.sheet.SpriteSheet;
import dev.sheaf.assets.tiled.TiledMap;
import dev.sheaf.cli.svg.SvgDrawing;
import dev.sheaf.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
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
            names = "--camera",
            paramLabel = "X,Y,Z,TX,TY,TZ",
            converter = Values.ViewpointText.class,
            description =
                    "A model's eye and its target, or the name of one of its cameras. Default: all of it in view.")
    @Nullable
    Viewpoint camera;

    @Option(
            names = "--filter",
            paramLabel = "NAME",
            converter = Values.Filter.class,
            description =
                    "nearest (the default for maps and sheets) or linear (for emitters and drawings). A model has its own.")
    @Nullable
    Sampling sampling;

    /** The files that the opened one uses, if it is a sheet, a drawing or a model. One may have the likeliest name for an output. */
    List<Path> companions = List.of();

    /**
     * Loads the file. Where kinds share an extension, its content decides.
     *
     * @param live whether it is for a window, and not for one picture, which as in Tiled has no parallax
     */
    Artwork open(CommandSpec spec, ViewOptions view, boolean live) throws IOException {
        Asset asset = Asset.of(file);
        boolean isModel = List.of("gltf", "glb").contains(asset.extension());
        if (camera != null && !isModel) {
            throw new ParameterException(
                    spec.commandLine(), "--camera is for glTF models, and " + file + " is not one");
        }
        if (SpriteSheet.isSheet(asset)) {
            return sheet(spec, SpriteSheet.read(asset));
        }
        Artwork artwork = switch (asset.extension()) {
            case "gltf", "glb" -> model(spec, GltfScene.read(asset), view);
            case "svg", "svgz" -> drawing(spec);
            case "plist", "pex" -> EmitterArt.of(Emitters.read(asset), requireNonNullElse(sampling, Sampling.LINEAR));
            default -> map(TiledMap.read(asset).setParallax(live).setRetained(live));
        };
        if (frame != null) {
            throw new ParameterException(
                    spec.commandLine(), "--frame is for sprite sheets, and " + file + " is not one");
        }
        return artwork;
    }

    private Artwork drawing(CommandSpec spec) throws IOException {
        SvgDrawing drawing = SvgDrawing.read(
                file, sampling, warning -> spec.commandLine().getErr().println("sheaf: warning: " + warning));
        companions = drawing.companions();
        return new Artwork(
                drawing.width(),
                drawing.height(),
                Double.POSITIVE_INFINITY,
                true,
                renderer -> (canvas, seconds) -> drawing.draw(canvas, renderer));
    }

    private Artwork sheet(CommandSpec spec, SpriteSheet sheet) {
        Paint paint = Paint.DEFAULT.withSampling(requireNonNullElse(sampling, Sampling.NEAREST));
        companions = paths(sheet.pages().keySet());
        if (frame == null) {
            return SheetArt.page(sheet, paint);
        }
        try {
            return SheetArt.one(sheet, frame, paint);
        } catch (IllegalArgumentException unknownName) {
            throw new ParameterException(spec.commandLine(), unknownName.getMessage(), unknownName);
        }
    }

    /** A model has no size of its own, so it fills a picture of any shape, unless a region of the usual one is wanted. */
    private Artwork model(CommandSpec spec, GltfScene model, ViewOptions view) throws IOException {
        companions = paths(model.files());
        ViewOptions.Size size = view.size == null || view.region != null ? ModelArt.SIZE : view.size;
        try {
            return new Artwork(size.width(), size.height(), new ModelArt(model, camera, sampling, size));
        } catch (IllegalArgumentException unknownCamera) {
            throw new ParameterException(spec.commandLine(), unknownCamera.getMessage(), unknownCamera);
        }
    }

    private static List<Path> paths(Collection<Asset> files) {
        return files.stream().map(each -> Path.of(each.toString())).toList();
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
