package dev.sheaf.assets.tiled;

import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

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
            case "object" -> gatherShape(element);
            case "text" -> element.setText(element.string("text"));
            default -> {}
        }
        for (Element child : element.children()) {
            child.rename(tag(child));
            // Custom properties can have any name and shape.
            if (!child.name().contains("propert")) {
                reshape(child);
            }
        }
        JsonProperties.reshape(element);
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

    private static void gatherShape(Element object) throws AssetException {
        for (String kind : List.of("ellipse", "capsule", "point")) {
            if (object.flag(kind, false)) {
                object.add(object.blank(kind));
            }
        }
        for (String kind : List.of("polygon", "polyline")) {
            if (object.isList(kind)) {
                Element shape = object.blank(kind);
                shape.set(
                        "points",
                        object.take(kind).stream()
                                .map(point -> point.string("x") + "," + point.string("y"))
                                .collect(Collectors.joining(" ")));
                object.add(shape);
            }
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

    /** Before Tiled 1.2, the tiles, their properties and the types were three objects, with the tiles' ids for keys. */
    private static void listKeyedTiles(Element tileset) {
        if (tileset.isList("tiles")) {
            return;
        }
        Map<String, Element> tiles = new LinkedHashMap<>();
        tileset.take("tiles").forEach(keyed -> keyed.children().forEach(tile -> tiles.put(tile.name(), tile)));
        for (String part : List.of("properties", "propertytypes")) {
            for (Element values : tileset.child("tile" + part).children()) {
                tiles.computeIfAbsent(values.name(), values::blank).add(values);
                values.rename(part);
            }
        }
        tiles.forEach((id, tile) -> {
            tile.set("id", id);
            tile.rename("tile");
            tileset.add(tile);
        });
    }
}
