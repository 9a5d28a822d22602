package dev.sheaf.assets.tiled;

import dev.sheaf.Color;
import dev.sheaf.ImageRegion;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads the object layers of one map. Shapes and text are the editor's aids, so only objects with a tile are kept. */
final class ObjectLayerReader {
    /** An object, and the table for its gid. An instance of a template takes from the template what it does not say. */
    private record Source(Element object, GidTable gids) {}

    private record Sortable(double y, ObjectLayer.TileObject object) {}

    private final Layout layout;
    private final GidTable gids;
    private final Tilesets tilesets;
    private final Map<Asset, Source> templates = new HashMap<>();

    ObjectLayerReader(Layout layout, GidTable gids, Tilesets tilesets) {
        this.layout = layout;
        this.gids = gids;
        this.tilesets = tilesets;
    }

    ObjectLayer read(Element layer, LayerStyle style) throws AssetException {
        List<Sortable> objects = new ArrayList<>();
        for (Element object : layer.children("object")) {
            Source own = new Source(object, gids);
            Source base = object.has("template") ? template(object) : own;
            Source tile = object.bits("gid") != 0 ? own : base;
            if (object.flag("visible", base.object.flag("visible", true))
                    && !GidTable.isEmpty(tile.object.bits("gid"))) {
                // Adding zero turns -0.0, which would sort apart, into 0.0.
                objects.add(new Sortable(object.number("y", 0) + 0.0, place(object, base.object, tile, style)));
            }
        }
        if (layer.choice("draworder", Map.of("topdown", true, "index", false), true)) {
            objects.sort(Comparator.comparingDouble(Sortable::y));
        }
        return new ObjectLayer(objects.stream().map(Sortable::object).toList());
    }

    private ObjectLayer.TileObject place(Element object, Element base, Source tile, LayerStyle style)
            throws AssetException {
        GidTable.Found found = tile.gids.find(tile.object.bits("gid"), style.isTinted(), tile.object, "an object");
        ImageRegion picture = Objects.requireNonNull(found.tileset().picture(found.id(), style.isTinted()));
        Element sized = object.number("width", 0) > 0 && object.number("height", 0) > 0 ? object : base;
        double width = sized.number("width", 0) == 0 ? picture.width() : sized.number("width", 0);
        double height = sized.number("height", 0) == 0 ? picture.height() : sized.number("height", 0);
        Alignment alignment = found.tileset().objectAlignment();
        Layout.Point at = layout.objectPosition(object.number("x", 0), object.number("y", 0));
        double x = at.x()
                + Ties.correction(at.x() - alignment.x() * width + style.offsetX())
                - Ties.correction(style.offsetX());
        double y = at.y()
                + Ties.correction(at.y() - alignment.y() * height + style.offsetY())
                - Ties.correction(style.offsetY());
        return new ObjectLayer.TileObject(
                found.cell(),
                new Layout.Point(x, y),
                alignment,
                width,
                height,
                Math.toRadians(object.number("rotation", base.number("rotation", 0))),
                Color.withOpacity(Color.WHITE, LayerStyle.opacity(object, LayerStyle.opacity(base, 1))));
    }

    private Source template(Element instance) throws AssetException {
        Asset file = instance.reference("template", "template");
        Source template = templates.get(file);
        if (template == null) {
            Element root = TiledFiles.read(file, "template");
            if (!root.hasChild("object")) {
                throw root.error("the template has no object");
            }
            if (root.child("object").has("template")) {
                throw root.child("object").error("a template cannot refer to another template");
            }
            template = new Source(root.child("object"), tilesets.tableOf(root));
            templates.put(file, template);
        }
        return template;
    }
}
