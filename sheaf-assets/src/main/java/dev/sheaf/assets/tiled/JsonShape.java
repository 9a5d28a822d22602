package dev.sheaf.assets.tiled;

import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import java.util.Map;

/** Gives a tree that was read from JSON the names and the shape that the same content has in TMX. */
final class JsonShape {
    private static final Map<String, String> LAYER_TAGS =
            Map.of("tilelayer", "layer", "objectgroup", "objectgroup", "imagelayer", "imagelayer", "group", "group");

    private JsonShape() {}

    /** Old files do not say what they are, so the caller says what it expects. */
    static Element toTmx(Element root, String expected) throws AssetException {
        root.rename(root.has("type") ? root.string("type") : expected);
        reshape(root);
        return root;
    }

    private static void reshape(Element element) throws AssetException {
        switch (element.name()) {
            case "layer" -> gatherData(element);
            case "chunk" -> element.setText(element.string("data"));
            case "tile" -> {
                gatherImage(element);
                gather(element, "animation", "frame");
            }
            case "tileset" -> {
                gatherImage(element);
                listKeyedTiles(element);
            }
            case "imagelayer" -> {
                gatherImage(element);
                // TMX takes these for an offset from before there were offsets. Tiled ignores them in JSON.
                element.set("x", "");
                element.set("y", "");
            }
            default -> {}
        }
        // Custom properties can have any name and shape, and have no part in the picture.
        element.take("properties");
        element.take("tileproperties");
        for (Element child : element.children()) {
            child.rename(tag(child));
            reshape(child);
        }
    }

    private static String tag(Element element) throws AssetException {
        return switch (element.name()) {
            case "layers" -> layerTag(element);
            case "tilesets" -> "tileset";
            case "tiles" -> "tile";
            case "objects" -> "object";
            default -> element.name();
        };
    }

    private static String layerTag(Element layer) throws AssetException {
        layer.rename("layer");
        if (!layer.has("type")) {
            throw layer.error("the layer has no type");
        }
        return layer.choice("type", LAYER_TAGS, "");
    }

    private static void gatherData(Element layer) {
        Element data = gather(layer, "chunks", "chunk");
        data.rename("data");
        data.setText(layer.string("data"));
        data.set("encoding", layer.string("encoding"));
        data.set("compression", layer.string("compression"));
    }

    private static void gatherImage(Element owner) {
        if (owner.has("image")) {
            Element image = owner.blank("image");
            image.set("source", owner.string("image"));
            image.set("trans", owner.string("transparentcolor"));
            owner.add(image);
        }
    }

    /** Moves the items of a list into one new child, which takes the list's name. */
    private static Element gather(Element owner, String list, String itemTag) {
        Element holder = owner.blank(list);
        for (Element item : owner.take(list)) {
            item.rename(itemTag);
            holder.add(item);
        }
        owner.add(holder);
        return holder;
    }

    /** Before Tiled 1.2, the tiles were not a list but one object, with their ids for keys. */
    private static void listKeyedTiles(Element tileset) {
        if (!tileset.attributes().contains("tiles")) {
            for (Element keyed : tileset.take("tiles")) {
                for (Element tile : keyed.children()) {
                    tile.set("id", tile.name());
                    tile.rename("tile");
                    tileset.add(tile);
                }
            }
        }
    }
}
