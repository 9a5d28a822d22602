package dev.sheaf.assets.tiled;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Texts;
import dev.sheaf.scene.tile.RenderOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** A sheet of tiles, or a collection of images. */
public final class Tileset {
    private final Element element;
    private final TiledProperties properties;
    private final TilePictures pictures;
    private final Alignment objectAlignment;
    private final Layout collisionGrid;
    private final ObjectReader shapes;
    private final Map<Integer, TiledTile> tiles = new HashMap<>();

    Tileset(Element element, Images images, Layout layout, ObjectReader shapes) throws AssetException {
        this.element = element;
        this.shapes = shapes;
        properties = TiledProperties.of(element);
        pictures = new TilePictures(element, images, layout);
        objectAlignment = Alignment.of(element, layout.objectAlignment());
        Element grid = element.child("grid");
        collisionGrid = grid.string("orientation").equals("isometric")
                ? IsometricLayout.of(grid.atLeast("width", 1), grid.atLeast("height", 1), 1)
                : new OrthogonalLayout(1, 1, RenderOrder.RIGHT_DOWN);
        for (Element tile : element.children("tile")) {
            tiles.put(tile.count("id"), new TiledTile(this, tile.count("id"), tile, shapes));
        }
    }

    /** Returns its name, which need not be unique. */
    public String name() {
        return element.string("name");
    }

    /** Returns its class, or an empty string. */
    public String className() {
        return element.string("class");
    }

    /** Returns the file that holds it, which for an embedded tileset is the map. */
    public Asset file() {
        return element.file();
    }

    /** Returns its own custom properties, which its tiles do not inherit. */
    public TiledProperties properties() {
        return properties;
    }

    /**
     * Returns a tile by the number that Tiled shows for it.
     *
     * @throws NoSuchElementException if there is none
     */
    public TiledTile tile(int id) {
        TiledTile tile = find(id);
        if (tile == null) {
            throw new NoSuchElementException("The tileset " + Texts.quote(name()) + " has no tile " + id);
        }
        return tile;
    }

    /** Returns all tiles in the order of their ids, which in a collection may have gaps. */
    public List<TiledTile> tiles() {
        return pictures.ids().mapToObj(this::tile).toList();
    }

    @Override
    public String toString() {
        return "Tileset[" + Texts.quote(name()) + "]";
    }

    @Nullable
    TiledTile find(int id) {
        if (!pictures.has(id)) {
            return null;
        }
        try {
            if (!tiles.containsKey(id)) {
                tiles.put(id, new TiledTile(this, id, element.blank("tile"), shapes));
            }
            return tiles.get(id);
        } catch (AssetException e) {
            throw new AssertionError("An empty element has no invalid value", e);
        }
    }

    TilePictures pictures() {
        return pictures;
    }

    Alignment objectAlignment() {
        return objectAlignment;
    }

    /** Returns the grid on which collision shapes were drawn. */
    Layout collisionGrid() {
        return collisionGrid;
    }
}
