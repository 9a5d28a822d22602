package dev.sheaf.assets.tiled;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Heap;
import dev.sheaf.scene.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * The maps that a {@code .world} file of Tiled lays side by side. They are all read at once, and share their images.
 *
 * <pre>{@code
 * TiledWorld world = TiledWorld.read(Path.of("land.world"));
 * scene.add(world.node());
 * }</pre>
 */
public final class TiledWorld {
    /** A map, and where its origin lies in the world's pixels. The map's own coordinates stay as they are. */
    public record Place(Asset file, TiledMap map, int x, int y) {}

    private final List<Place> places;
    private final Node node = new Node();

    private TiledWorld(List<Place> places) {
        this.places = places;
        places.forEach(place -> node.add(place.map.node()).setPosition(place.x, place.y));
    }

    /**
     * Reads a world and its maps.
     *
     * @throws AssetException if it has no map, or one of those files is missing, broken or past a limit
     */
    public static TiledWorld read(Path file) throws AssetException {
        return read(Asset.of(file));
    }

    /** Reads a world as {@link #read(Path)} does. One on the class path has to list its maps, and cannot find them by patterns. */
    public static TiledWorld read(Asset file) throws AssetException {
        return Heap.load(file, () -> new TiledWorld(WorldReader.read(file)));
    }

    /** Returns the node that shows the whole world, whose children are the maps' nodes. Add it to a scene. */
    public Node node() {
        return node;
    }

    /** Returns its maps from the bottom up: those that it lists, and then those that its patterns match, by name. */
    public List<Place> places() {
        return places;
    }

    /** Returns the rectangle around the {@linkplain TiledMap#bounds() bounds} of all its maps. */
    public TiledMap.Bounds bounds() {
        long left = least(place -> place.x + place.map.bounds().x());
        long top = least(place -> place.y + place.map.bounds().y());
        long right = -least(
                place -> -(place.x + place.map.bounds().x() + place.map.bounds().width()));
        long bottom = -least(
                place -> -(place.y + place.map.bounds().y() + place.map.bounds().height()));
        return new TiledMap.Bounds(left, top, right - left, bottom - top);
    }

    private long least(ToLongFunction<Place> edge) {
        return places.stream().mapToLong(edge).min().orElseThrow();
    }
}
