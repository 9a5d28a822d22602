package dev.sheaf.assets.tiled.document;

import dev.sheaf.assets.AssetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gives a tree that was read from JSON the names and the shape that the same content has in TMX. */
final class JsonShape {
    private static final Map<String, String> LAYER_TAGS =
            Map.of("tilelayer", "layer", "objectgroup", "objectgroup", "imagelayer", "imagelayer", "group", "group");

    private JsonShape() {}

    /** Old files do not say what they are, so the caller says what it expects. */
    static Element toTmx(Element root, String expected) throws AssetException {
        root.name = root.has("type") ? root.string("type") : expected;
        reshape(root);
        return root;
    }

    private static void reshape(Element element) throws AssetException {
        switch (element.name) {
            case "layer" -> gatherData(element);
            case "chunk" -> element.text = element.string("data");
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
                element.attributes.keySet().removeAll(List.of("x", "y"));
            }
            default -> {}
        }
        // Custom properties can have any name and shape, and have no part in the picture.
        element.children.removeIf(child -> child.name.endsWith("properties"));
        for (Element child : element.children) {
            child.name = tag(child);
            reshape(child);
        }
    }

    private static String tag(Element element) throws AssetException {
        return switch (element.name) {
            case "layers" -> layerTag(element);
            case "tilesets" -> "tileset";
            case "tiles" -> "tile";
            case "objects" -> "object";
            default -> element.name;
        };
    }

    private static String layerTag(Element layer) throws AssetException {
        layer.name = "layer";
        if (!layer.has("type")) {
            throw layer.error("the layer has no type");
        }
        return layer.choice("type", LAYER_TAGS, "");
    }

    private static void gatherData(Element layer) {
        Element data = gather(layer, "chunks", "chunk");
        data.name = "data";
        data.text = layer.string("data");
        data.attributes.put("encoding", layer.string("encoding"));
        data.attributes.put("compression", layer.string("compression"));
    }

    private static void gatherImage(Element owner) {
        if (owner.has("image")) {
            Element image = owner.blank("image");
            image.attributes.put("source", owner.string("image"));
            image.attributes.put("trans", owner.string("transparentcolor"));
            owner.children.add(image);
        }
    }

    /** Moves the items of a list into one new child, which takes the list's name. */
    private static Element gather(Element owner, String list, String itemTag) {
        Element holder = owner.blank(list);
        holder.children.addAll(owner.children(list));
        owner.children.removeIf(child -> child.name.equals(list));
        holder.children.forEach(item -> item.name = itemTag);
        owner.children.add(holder);
        return holder;
    }

    /** Before Tiled 1.2, the tiles were not a list but one object, with their ids for keys. */
    private static void listKeyedTiles(Element tileset) {
        boolean listed = tileset.attributes.containsKey("tiles");
        if (!listed) {
            List<Element> tiles = new ArrayList<>(tileset.child("tiles").children);
            tileset.children.removeIf(child -> child.name.equals("tiles"));
            for (Element tile : tiles) {
                tile.attributes.put("id", tile.name);
                tile.name = "tile";
            }
            tileset.children.addAll(tiles);
        }
    }
}
