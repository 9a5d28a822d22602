package dev.sheaf.assets.tiled;

import dev.sheaf.Canvas;
import dev.sheaf.Sampling;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import java.nio.file.Path;
import java.util.List;

/**
 * A map from the Tiled editor, ready to draw. It is immutable, so any number of threads may draw it.
 *
 * <pre>{@code
 * TiledMap map = TiledMap.read(Path.of("town.tmx"));
 * TiledMap.Bounds bounds = map.bounds();
 * Image picture = renderer.render(800, 600, canvas -> {
 *     canvas.translate(-bounds.x(), -bounds.y());
 *     map.draw(canvas);
 * });
 * }</pre>
 */
public final class TiledMap {
    /** A rectangle in the map's pixels. Its corner is negative where layers or chunks lie above or left of the origin. */
    public record Bounds(long x, long y, long width, long height) {}

    private final Bounds bounds;
    private final List<Layer> layers;

    TiledMap(Bounds bounds, List<Layer> layers, Sampling sampling) {
        this.bounds = bounds;
        Sampling asInTiled = sampling == Sampling.NEAREST ? Sampling.NEAREST_TIES_DOWN : sampling;
        this.layers =
                layers.stream().map(layer -> layer.withSampling(asInTiled)).toList();
    }

    /**
     * Reads a TMX or JSON map, with the tilesets, templates and images that it uses. The path may be in any file system,
     * such as a zip file's.
     *
     * @throws AssetException if one of those files is missing, broken or past a limit
     */
    public static TiledMap read(Path file) throws AssetException {
        return read(Asset.of(file));
    }

    /** Reads a map as {@link #read(Path)} does, from a file or from the class path. */
    public static TiledMap read(Asset file) throws AssetException {
        return MapReader.read(file);
    }

    /** Returns the part of the map that Tiled exports as a picture: its cells, widened by the offsets of its layers. */
    public Bounds bounds() {
        return bounds;
    }

    /** Returns this map with another way to sample its images. It starts as nearest, with ties settled as in Tiled. */
    public TiledMap withSampling(Sampling sampling) {
        return new TiledMap(bounds, layers, sampling);
    }

    /** Draws the map with its animations at their first frames. */
    public void draw(Canvas canvas) {
        draw(canvas, 0);
    }

    /** Draws the map as it looks at a time, with its origin at the canvas's. This allocates nothing. */
    public void draw(Canvas canvas, double seconds) {
        for (int i = 0; i < layers.size(); i++) {
            layers.get(i).draw(canvas, seconds);
        }
    }
}
