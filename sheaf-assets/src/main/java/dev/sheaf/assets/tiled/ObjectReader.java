package dev.sheaf.assets.tiled;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads objects, and each of their templates once. */
final class ObjectReader {
    /** Looks up the tile of an object, if it has one. */
    interface Tiles {
        /** For collision shapes, which are never tiles. So a tileset's templates cannot lead back to a tileset. */
        Tiles NONE = object -> null;

        @Nullable
        TiledCell of(Element object) throws AssetException;
    }

    /** Says what the gids in a template mean, which has tilesets of its own. */
    interface TemplateTiles {
        Tiles of(Element template) throws AssetException;
    }

    private record Reference(Asset from, String name) {}

    private final TemplateTiles templateTiles;
    private final Map<Asset, ObjectData> templates = new HashMap<>();

    /** Each reference is looked for once, and not for each object that has it. */
    private final Map<Reference, Asset> files = new HashMap<>();

    ObjectReader(TemplateTiles templateTiles) {
        this.templateTiles = templateTiles;
    }

    ObjectData read(Element object, Tiles tiles) throws AssetException {
        ObjectData template = object.has("template") ? template(object) : ObjectData.DEFAULTS;
        return ObjectData.read(object, tiles.of(object), template);
    }

    private ObjectData template(Element instance) throws AssetException {
        Reference reference = new Reference(instance.file(), instance.string("template"));
        Asset file = files.get(reference);
        if (file == null) {
            file = instance.reference("template", "template");
            files.put(reference, file);
        }
        ObjectData template = templates.get(file);
        if (template == null) {
            Element root = TiledFiles.read(file, "template");
            if (!root.hasChild("object")) {
                throw root.error("the template has no object");
            }
            if (root.child("object").has("template")) {
                throw root.child("object").error("a template cannot refer to another template");
            }
            template = read(root.child("object"), templateTiles.of(root));
            templates.put(file, template);
        }
        return template;
    }
}
