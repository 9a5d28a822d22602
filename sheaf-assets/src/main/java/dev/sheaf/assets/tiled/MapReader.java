package dev.sheaf.assets.tiled;

import dev.sheaf.Sampling;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import java.util.ArrayList;
import java.util.List;

/** Walks a map's tree of layers once, collecting those that show and the bounds of them all. */
final class MapReader {
    private static final long MAX_CELLS = 1L << 26;

    private final Images images = new Images();
    private final Layout layout;
    private final GidTable gids;
    private final ObjectLayerReader objectLayers;
    private final List<Layer> layers = new ArrayList<>();

    private double declaredCells;
    private CellBox filled = CellBox.EMPTY;
    private double leastOffsetX;
    private double leastOffsetY;
    private double greatestOffsetX;
    private double greatestOffsetY;

    private MapReader(Element map) throws AssetException {
        layout = Layout.of(map);
        Tilesets tilesets = new Tilesets(images, layout);
        gids = tilesets.tableOf(map);
        objectLayers = new ObjectLayerReader(layout, gids, tilesets);
    }

    static TiledMap read(Asset file) throws AssetException {
        Element map = TiledFiles.read(file, "map");
        MapReader reader = new MapReader(map);
        reader.readChildren(map, LayerStyle.PLAIN);
        return new TiledMap(reader.bounds(map), reader.layers, Sampling.NEAREST);
    }

    private void readChildren(Element parent, LayerStyle inherited) throws AssetException {
        for (Element child : parent.children()) {
            switch (child.name()) {
                case "group" -> readChildren(child, inherited.inside(child));
                case "layer", "objectgroup", "imagelayer" -> readLayer(child, inherited.inside(child));
                default -> {}
            }
        }
    }

    /** A hidden layer counts towards the bounds, but its tiles and images are not looked up. */
    private void readLayer(Element layer, LayerStyle style) throws AssetException {
        leastOffsetX = Math.min(leastOffsetX, style.offsetX());
        leastOffsetY = Math.min(leastOffsetY, style.offsetY());
        greatestOffsetX = Math.max(greatestOffsetX, style.offsetX());
        greatestOffsetY = Math.max(greatestOffsetY, style.offsetY());
        if (layer.name().equals("layer")) {
            readTiles(layer, style);
        } else if (style.visible() && layer.name().equals("objectgroup")) {
            layers.add(style.applyTo(objectLayers.read(layer, style)));
        } else if (style.visible() && Images.isPresent(layer.child("image"))) {
            layers.add(style.applyTo(ImageLayer.read(layer, images, style.isTinted())));
        }
    }

    private void readTiles(Element layer, LayerStyle style) throws AssetException {
        TileLayerReader reader = new TileLayerReader(layer);
        declaredCells += reader.declaredCells();
        if (declaredCells > MAX_CELLS) {
            throw layer.error("the map's layers have more cells than the limit of " + MAX_CELLS);
        }
        if (style.visible()) {
            layers.add(style.applyTo(reader.read(layout, gids, style.isTinted())::draw));
        } else {
            reader.measure();
        }
        filled = filled.union(reader.bounds());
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
