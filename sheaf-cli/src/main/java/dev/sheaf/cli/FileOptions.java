package dev.sheaf.cli;

import static java.util.Objects.requireNonNullElse;

import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.gltf.GltfScene;
import dev.sheaf.assets.particle.Emitters;
import dev.sheaf.assets.sheet.SpriteSheet;
import dev.sheaf.assets.tiled.TiledMap;
import dev.sheaf.assets.tiled.TiledWorld;
import dev.sheaf.cli.svg.SvgDrawing;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The file that a command shows, the options that say how, and the choice of a loader for it. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FileOptions {
    private static final String KINDS =
            "It was taken for a map. Sheaf draws svg, svgz, tmx, tmj, world, json, plist, atlas, pex, gltf and glb files.";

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

    /** The files that were read for it. A tileset's or a sheet's image often has the likeliest name for an output. */
    final List<Path> companions = new ArrayList<>();

    /**
     * Loads the file. Where kinds share an extension, its content decides.
     *
     * @param live whether it is for a window, and not for one picture, which as in Tiled has no parallax
     */
    Artwork open(CommandSpec spec, ViewOptions view, boolean live) throws IOException {
        Asset asset = Asset.of(file).withListener(opened -> opened.path().ifPresent(companions::add));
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
            case "svg", "svgz" -> drawing(spec, asset);
            case "plist", "pex" -> EmitterArt.of(Emitters.read(asset), requireNonNullElse(sampling, Sampling.LINEAR));
            case "world" -> world(TiledWorld.read(asset), live);
            default -> map(readMap(asset), live);
        };
        if (frame != null) {
            throw new ParameterException(
                    spec.commandLine(), "--frame is for sprite sheets, and " + file + " is not one");
        }
        return artwork;
    }

    private Artwork drawing(CommandSpec spec, Asset asset) throws IOException {
        SvgDrawing drawing = SvgDrawing.read(
                asset, sampling, warning -> spec.commandLine().getErr().println("sheaf: warning: " + warning));

        return new Artwork(
                drawing.width(),
                drawing.height(),
                Double.POSITIVE_INFINITY,
                true,
                renderer -> (canvas, seconds) -> drawing.draw(canvas, renderer));
    }

    private Artwork sheet(CommandSpec spec, SpriteSheet sheet) {
        Paint paint = Paint.DEFAULT.withSampling(requireNonNullElse(sampling, Sampling.NEAREST));

        if (frame == null) {
            return SheetArt.page(sheet, paint);
        }
        try {
            return SheetArt.one(sheet, frame, paint);
        } catch (NoSuchElementException unknownName) {
            throw new ParameterException(spec.commandLine(), unknownName.getMessage(), unknownName);
        }
    }

    /** A model has no size of its own, so it fills a picture of any shape, unless a region of the usual one is wanted. */
    private Artwork model(CommandSpec spec, GltfScene model, ViewOptions view) throws IOException {

        ViewOptions.Size size = view.size == null || view.region != null ? ModelArt.SIZE : view.size;
        try {
            return new Artwork(size.width(), size.height(), new ModelArt(model, camera, sampling, size));
        } catch (NoSuchElementException | IllegalArgumentException unknownCamera) {
            throw new ParameterException(spec.commandLine(), unknownCamera.getMessage(), unknownCamera);
        }
    }

    /** Tiled opens a map of any name. What has no map's name and does not read as one was hardly meant for one. */
    private static TiledMap readMap(Asset asset) throws IOException {
        try {
            return TiledMap.read(asset);
        } catch (AssetException e) {
            if (List.of("tmx", "tmj", "json", "xml").contains(asset.extension()) || !asset.exists()) {
                throw e;
            }
            throw new IOException(e.getMessage() + System.lineSeparator() + KINDS, e);
        }
    }

    private Artwork map(TiledMap map, boolean live) {
        prepare(map, live);
        return shown(map.node(), map.bounds());
    }

    private Artwork world(TiledWorld world, boolean live) {
        world.places().forEach(place -> prepare(place.map(), live));
        return shown(world.node(), world.bounds());
    }

    private void prepare(TiledMap map, boolean live) {
        map.setParallax(live).setRetained(live).setSampling(requireNonNullElse(sampling, Sampling.NEAREST));
    }

    private static Artwork shown(Node node, TiledMap.Bounds bounds) {
        Scene scene = new Scene();
        scene.add(node).setPosition((double) -bounds.x(), (double) -bounds.y());
        return new Artwork((double) bounds.width(), (double) bounds.height(), (canvas, seconds) -> {
            scene.setTime(seconds);
            scene.draw(canvas);
        });
    }
}
