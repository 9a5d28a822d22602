package dev.sheaf.assets.tiled;

import dev.sheaf.Point;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.tile.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Reads the object layers of one map, and gives each tile and text object a node. */
final class ObjectLayerReader {
    private static final Map<String, Boolean> IS_TOP_DOWN = Map.of("topdown", true, "index", false);

    private final Layout layout;
    private final GidTable gids;
    private final ObjectReader objects;
    private final MapNodes nodes;
    private final Problems problems;

    ObjectLayerReader(Layout layout, GidTable gids, Tilesets tilesets, MapNodes nodes, Problems problems) {
        this.layout = layout;
        this.gids = gids;
        this.objects = new ObjectReader(tilesets::tableOf);
        this.nodes = nodes;
        this.problems = problems;
    }

    TiledObjectLayer read(Element layer, LayerStyle style, Node node) throws AssetException {
        List<TiledObject> read = new ArrayList<>();
        Palette palette = new Palette(style.isTinted());
        for (Element element : layer.children("object")) {
            boolean mayShow = style.visible() && element.flag("visible", true);
            ObjectData data = problems.attempt(mayShow, () -> objects.read(element, gids));
            if (data != null) {
                read.add(place(data, style, palette));
            }
        }
        List<TiledObject> drawn = new ArrayList<>(read);
        if (layer.choice("draworder", IS_TOP_DOWN, true)) {
            // Adding zero turns -0.0, which would sort apart, into 0.0.
            drawn.sort(
                    Comparator.comparingDouble(object -> object.savedPosition().y() + 0.0));
            // On an isometric map, Tiled sorts along one axis of the grid, which a node's y is not.
            node.setYSorted(layout.orientation() != TiledMap.Orientation.ISOMETRIC);
        }
        for (TiledObject object : drawn) {
            object.node().ifPresent(node::add);
            object.label().flatMap(Node::parent).ifPresent(node::add);
        }
        return new TiledObjectLayer(layer, style, node, read);
    }

    private TiledObject place(ObjectData data, LayerStyle style, Palette palette) throws AssetException {
        TiledObject object = TiledObject.on(layout, data, style.offsetX(), style.offsetY());
        TiledCell cell = data.cell();
        Point at = layout.objectPosition(data.box().x(), data.box().y());
        if (cell == null) {
            return object.text()
                    .map(text -> object.shownBy(nodes.label(object, text, at, style)))
                    .orElse(object);
        }
        Cell picture = palette.loaded(cell, style.visible() && data.visible(), problems);
        return object.shownBy(nodes.object(object, picture, at, style));
    }
}
