package dev.sheaf.assets.tiled;

import dev.sheaf.Image;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.tile.TileLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Walks a map's tree of layers once, reading them and finding the bounds of them all. */
final class MapReader {
    private static final long MAX_CELLS = 1L << 26;
    private static final Set<String> LAYER_TAGS = Set.of("group", "layer", "objectgroup", "imagelayer");

    private final Images images;
    private final Problems problems = new Problems();
    private final Layout layout;
    private final GidTable gids;
    private final MapNodes nodes;
    private final ObjectLayerReader objectLayers;

    private double declaredCells;
    private CellBox filled = CellBox.EMPTY;
    private double leastOffsetX;
    private double leastOffsetY;
    private double greatestOffsetX;
    private double greatestOffsetY;

    private MapReader(Element map, Images images) throws AssetException {
        this.images = images;
        layout = Layout.of(map);
        Tilesets tilesets = new Tilesets(images, layout);
        gids = tilesets.tableOf(map);
        nodes = new MapNodes(map);
        objectLayers = new ObjectLayerReader(layout, gids, tilesets, nodes, problems);
    }

    static TiledMap read(Asset file, Images images) throws AssetException {
        Element map = TiledFiles.read(file, "map");
        MapReader reader = new MapReader(map, images);
        List<TiledLayer> layers = reader.readChildren(map, LayerStyle.PLAIN, reader.nodes.root);
        return new TiledMap(
                map,
                reader.layout,
                reader.bounds(map),
                reader.gids.tilesets(),
                layers,
                reader.nodes,
                reader.problems.warnings());
    }

    private List<TiledLayer> readChildren(Element parent, LayerStyle around, Node node) throws AssetException {
        List<TiledLayer> layers = new ArrayList<>();
        for (Element child : parent.children()) {
            if (LAYER_TAGS.contains(child.name())) {
                layers.add(readLayer(child, around.inside(child), node.add(nodes.layer(child, around))));
            }
        }
        return layers;
    }

    private TiledLayer readLayer(Element layer, LayerStyle style, Node node) throws AssetException {
        if (layer.name().equals("group")) {
            return new TiledGroup(layer, style, node, readChildren(layer, style, node));
        }
        // A hidden layer counts towards the bounds too.
        leastOffsetX = Math.min(leastOffsetX, style.offsetX());
        leastOffsetY = Math.min(leastOffsetY, style.offsetY());
        greatestOffsetX = Math.max(greatestOffsetX, style.offsetX());
        greatestOffsetY = Math.max(greatestOffsetY, style.offsetY());
        return switch (layer.name()) {
            case "layer" -> readTiles(layer, style, node);
            case "objectgroup" -> objectLayers.read(layer, style, node);
            default -> readImage(layer, style, node);
        };
    }

    private TiledLayer readTiles(Element layer, LayerStyle style, Node node) throws AssetException {
        TileLayerReader reader = new TileLayerReader(layer);
        declaredCells += reader.declaredCells();
        if (declaredCells > MAX_CELLS) {
            throw layer.error("the map's layers have more cells than the limit of " + MAX_CELLS);
        }
        Palette palette = new Palette(style.isTinted());
        TileLayer tiles = reader.read(layout, gids, palette, style.visible(), problems);
        filled = filled.union(reader.bounds());
        node.add(nodes.tiles(tiles, style));
        return new TiledTileLayer(layer, style, node, tiles, palette);
    }

    private TiledLayer readImage(Element element, LayerStyle style, Node node) throws AssetException {
        Element source = element.child("image");
        Image image =
                Images.isPresent(source) ? problems.attempt(style.visible(), () -> images.keyed(source, false)) : null;
        TiledImageLayer layer = new TiledImageLayer(element, style, node, image);
        if (image != null) {
            node.add(nodes.image(layer, images.keyed(source, style.isTinted()), images, element));
        }
        return layer;
    }

    private TiledMap.Bounds bounds(Element map) throws AssetException {
        CellBox cells = filled.isEmpty() ? new CellBox(0, 0, 1, 1) : filled;
        if (!map.flag("infinite", false)) {
            cells = new CellBox(0, 0, map.atLeast("width", 1), map.atLeast("height", 1));
        }
        TiledMap.Bounds inner = layout.bounds(cells);
        long left = (long) Math.ceil(-leastOffsetX);
        long top = (long) Math.ceil(-leastOffsetY);
        return new TiledMap.Bounds(
                inner.x() - left,
                inner.y() - top,
                inner.width() + left + (long) Math.ceil(greatestOffsetX),
                inner.height() + top + (long) Math.ceil(greatestOffsetY));
    }
}
