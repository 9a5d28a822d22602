package dev.sheaf.assets.tiled;

import dev.sheaf.Color;
import dev.sheaf.Sampling;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Heap;
import dev.sheaf.assets.internal.Missing;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.tile.TileLayer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A map from the Tiled editor: a tree of nodes to show, and its layers, tiles, objects and properties for game code.
 *
 * <pre>{@code
 * TiledMap map = TiledMap.read(Asset.resource(Game.class, "/maps/town.tmx"));
 * scene.add(map.node());
 * Point start = map.object("Start").position();
 * map.tileLayer("Doors").set(3, 7, null);
 * }</pre>
 *
 * <p>One thread at a time may use a map.
 */
public final class TiledMap {
    /** A rectangle in the map's pixels. Its corner is negative where layers or chunks lie above or left of the origin. */
    public record Bounds(long x, long y, long width, long height) {}

    /** The shape of the grid. */
    public enum Orientation {
        ORTHOGONAL,
        ISOMETRIC,
        STAGGERED,
        HEXAGONAL
    }

    private final Layout layout;
    private final Bounds bounds;
    private final int columns;
    private final int rows;
    private final boolean infinite;
    private final int backgroundColor;
    private final String className;
    private final TiledProperties properties;
    private final List<Tileset> tilesets;
    private final List<TiledLayer> layers;
    private final List<TiledLayer> allLayers;
    private final List<TiledObject> objects;
    /** Filled when it is first asked. */
    private final Map<Integer, TiledObject> objectsById = new HashMap<>();

    private final MapNodes nodes;
    private final List<String> warnings;

    TiledMap(
            Element map,
            Layout layout,
            Bounds bounds,
            List<Tileset> tilesets,
            List<TiledLayer> layers,
            MapNodes nodes,
            List<String> warnings)
            throws AssetException {
        this.layout = layout;
        this.bounds = bounds;
        this.tilesets = tilesets;
        this.layers = List.copyOf(layers);
        this.nodes = nodes;
        this.warnings = warnings;
        columns = map.count("width");
        rows = map.count("height");
        infinite = map.flag("infinite", false);
        backgroundColor = map.color("backgroundcolor", Color.TRANSPARENT);
        className = map.string("class");
        properties = TiledProperties.of(map);
        allLayers = layers.stream().flatMap(TiledLayer::flattened).toList();
        objects = allLayers(TiledObjectLayer.class).stream()
                .flatMap(layer -> layer.objects().stream())
                .toList();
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
        return Heap.load(file, () -> MapReader.read(file, new Images()));
    }

    /** Returns the node that shows the whole map, with a child for each of its {@link #layers()}. Add it to a scene. */
    public Node node() {
        return nodes.root;
    }

    /** Sets how all its images are sampled. That starts as nearest, with ties settled as in Tiled. */
    public TiledMap setSampling(Sampling sampling) {
        nodes.setSampling(sampling == Sampling.NEAREST ? Sampling.NEAREST_TIES_DOWN : sampling);
        return this;
    }

    /** Turns parallax on, as it is at first and in the editor, or off, as in a picture that Tiled exports. */
    public TiledMap setParallax(boolean on) {
        nodes.setParallax(on);
        return this;
    }

    /** Says whether its tile layers {@linkplain TileLayer#setRetained keep their tiles on the GPU}. */
    public TiledMap setRetained(boolean retained) {
        nodes.setRetained(retained);
        return this;
    }

    /** Returns the part of the map that Tiled exports as a picture: its cells, widened by the offsets of its layers. */
    public Bounds bounds() {
        return bounds;
    }

    /** Returns the shape of its grid. */
    public Orientation orientation() {
        return layout.orientation();
    }

    /** Returns the map's width in cells, which means nothing if it is {@linkplain #isInfinite() infinite}. */
    public int columns() {
        return columns;
    }

    /** Returns the map's height in cells, which means nothing if it is {@linkplain #isInfinite() infinite}. */
    public int rows() {
        return rows;
    }

    /** Returns whether it has no fixed size, so that cells may lie anywhere. */
    public boolean isInfinite() {
        return infinite;
    }

    /** Returns the width of a cell of its grid, in pixels. Tiles may be larger. */
    public int cellWidth() {
        return layout.cellWidth();
    }

    /** Returns the height of a cell of its grid, in pixels. */
    public int cellHeight() {
        return layout.cellHeight();
    }

    /** Returns the {@linkplain Color colour} to clear the picture with. The map does not paint it. */
    public int backgroundColor() {
        return backgroundColor;
    }

    /** Returns its class, or an empty string. */
    public String className() {
        return className;
    }

    /** Returns its custom properties. */
    public TiledProperties properties() {
        return properties;
    }

    /** Returns its tilesets, in the order of their gids. */
    public List<Tileset> tilesets() {
        return tilesets;
    }

    /**
     * Returns the first tileset with a name.
     *
     * @throws NoSuchElementException with the names that there are
     */
    public Tileset tileset(String name) {
        return Names.first(tilesets, Tileset::name, "tileset", name);
    }

    /** Returns the layers and groups that are in no group, from the bottom up. */
    public List<TiledLayer> layers() {
        return layers;
    }

    /** Returns the layers of one kind, or of all, at any depth and from the bottom up. A group precedes its layers. */
    public <T extends TiledLayer> List<T> allLayers(Class<T> kind) {
        return allLayers.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Returns the layer or group with a {@linkplain TiledLayer#path() path}, or else the lowest one with that name. */
    public Optional<TiledLayer> findLayer(String name) {
        return find(TiledLayer.class, name);
    }

    /**
     * Returns a tile layer by its {@linkplain #findLayer path or name}.
     *
     * @throws NoSuchElementException with the tile layers that there are
     */
    public TiledTileLayer tileLayer(String name) {
        return get(TiledTileLayer.class, "tile layer", name);
    }

    /** Returns an object layer as {@link #tileLayer} does a tile layer. */
    public TiledObjectLayer objectLayer(String name) {
        return get(TiledObjectLayer.class, "object layer", name);
    }

    /** Returns an image layer as {@link #tileLayer} does a tile layer. */
    public TiledImageLayer imageLayer(String name) {
        return get(TiledImageLayer.class, "image layer", name);
    }

    /** Returns a group as {@link #tileLayer} does a tile layer. */
    public TiledGroup group(String name) {
        return get(TiledGroup.class, "group", name);
    }

    /** Returns the objects of all layers. */
    public List<TiledObject> objects() {
        return objects;
    }

    /**
     * Returns the first object with a name, in any layer.
     *
     * @throws NoSuchElementException with the names that there are
     */
    public TiledObject object(String name) {
        return Names.first(objects, TiledObject::name, "object", name);
    }

    /** Returns the object with an id, such as the {@linkplain TiledProperty#asInt() value} of a reference. */
    public Optional<TiledObject> findObject(int id) {
        if (objectsById.isEmpty()) {
            objects.forEach(object -> objectsById.putIfAbsent(object.id(), object));
        }
        return id == 0 ? Optional.empty() : Optional.ofNullable(objectsById.get(id));
    }

    /** Returns the tile or text object that a node shows, such as one that a hit test has found. */
    public Optional<TiledObject> findObject(Node node) {
        return objects.stream()
                .filter(object -> node.equals(object.node().orElse(null))
                        || node.equals(object.label().orElse(null)))
                .findFirst();
    }

    /** Returns what was wrong with hidden layers and objects. Such a fault refuses the map only in what shows. */
    public List<String> warnings() {
        return warnings;
    }

    private <T extends TiledLayer> T get(Class<T> kind, String description, String name) {
        return find(kind, name)
                .orElseThrow(() -> Missing.name(
                        "The map",
                        description,
                        name,
                        allLayers(kind).stream().map(TiledLayer::path).toList()));
    }

    private <T extends TiledLayer> Optional<T> find(Class<T> kind, String name) {
        List<T> candidates = allLayers(kind);
        return Stream.concat(
                        candidates.stream().filter(layer -> layer.path().equals(name)),
                        candidates.stream().filter(layer -> layer.name().equals(name)))
                .findFirst();
    }
}
