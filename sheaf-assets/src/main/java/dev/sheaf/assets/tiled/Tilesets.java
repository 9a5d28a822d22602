package dev.sheaf.assets.tiled;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Reads the tilesets of a map and its templates. A file that several of them name is read once. */
final class Tilesets {
    private final Images images;
    private final Layout layout;
    private final Map<Asset, Tileset> external = new HashMap<>();
    private final ObjectReader shapes = new ObjectReader(template -> ObjectReader.Tiles.NONE);

    Tilesets(Images images, Layout layout) {
        this.images = images;
        this.layout = layout;
    }

    /** Returns what the gids in a map or a template mean. */
    GidTable tableOf(Element owner) throws AssetException {
        NavigableMap<Integer, Tileset> byFirstGid = new TreeMap<>();
        for (Element tileset : owner.children("tileset")) {
            byFirstGid.put(
                    tileset.atLeast("firstgid", 1),
                    tileset.has("source") ? readExternal(tileset) : new Tileset(tileset, images, layout, shapes));
        }
        return new GidTable(byFirstGid, layout.hexagonal());
    }

    private Tileset readExternal(Element reference) throws AssetException {
        Asset file = reference.reference("source", "tileset");
        Tileset tileset = external.get(file);
        if (tileset == null) {
            Element root = TiledFiles.read(file, "tileset");
            if (root.has("source")) {
                throw root.error("a tileset file cannot refer to another tileset");
            }
            tileset = new Tileset(root, images, layout, shapes);
            external.put(file, tileset);
        }
        return tileset;
    }
}
