package dev.sheaf.assets.tiled;

import dev.sheaf.Color;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.Node;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * Objects that lie anywhere: spawn points, triggers, paths, and tiles that are off the grid. Only tiles and text are drawn. Unless
 * the map is isometric, the node of a layer that is drawn top down is y-sorted, so a game's sprites pass behind its tiles.
 */
public final class TiledObjectLayer extends TiledLayer {
    private final List<TiledObject> objects;
    private final int color;

    TiledObjectLayer(Element element, LayerStyle style, Node node, List<TiledObject> objects) throws AssetException {
        super(element, style, node);
        this.objects = List.copyOf(objects);
        color = element.color("color", 0xFFA0A0A4);
    }

    /** Returns the objects in the order of the file, hidden ones included. */
    public List<TiledObject> objects() {
        return objects;
    }

    /**
     * Returns the first object with a name.
     *
     * @throws NoSuchElementException with the names that there are
     */
    public TiledObject object(String name) {
        return Names.first(objects, TiledObject::name, "object", name);
    }

    /** Returns the objects that {@linkplain TiledObject#contains contain} a point in the map's pixels. */
    public List<TiledObject> objectsAt(double x, double y) {
        return objects.stream().filter(object -> object.contains(x, y)).toList();
    }

    /** Returns the {@linkplain Color colour} in which the editor shows the shapes. */
    public int color() {
        return color;
    }
}
