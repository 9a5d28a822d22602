package dev.sheaf.assets.tiled;

import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Texts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives the custom properties of JSON files the shape that they have in TMX. */
final class JsonProperties {
    private JsonProperties() {}

    /** Replaces an element's properties: a list since Tiled 1.2, and before that an object of values and one of types. */
    static void reshape(Element owner) {
        Element types = owner.child("propertytypes");
        List<Element> saved = owner.take("properties");
        owner.take("propertytypes");
        if (owner.isList("properties")) {
            Element properties = owner.blank("properties");
            saved.forEach(entry -> properties.add(typed(entry, "property")));
            owner.add(properties);
        } else {
            saved.forEach(values -> owner.add(keyed(values, types)));
        }
    }

    /** Converts an object that has a type and a value. */
    private static Element typed(Element entry, String tag) {
        Element property = convert(entry, "value", entry.children("value"), entry.string("type"), tag);
        property.set("name", entry.string("name"));
        property.set("propertytype", entry.string("propertytype"));
        return property;
    }

    /** Converts an object whose keys are the names. */
    private static Element keyed(Element values, Element types) {
        Map<String, List<Element>> nested = new LinkedHashMap<>();
        values.attributes().forEach(name -> nested.put(name, new ArrayList<>()));
        for (Element child : values.children()) {
            nested.computeIfAbsent(child.name(), name -> new ArrayList<>()).add(child);
        }
        Element properties = values.blank("properties");
        nested.forEach((name, objects) -> {
            Element property = convert(values, name, objects, types.string(name), "property");
            property.set("name", name);
            properties.add(property);
        });
        return properties;
    }

    /** Converts the value of a key, which is an attribute, or the objects, or for a list both. */
    private static Element convert(Element holder, String key, List<Element> objects, String type, String tag) {
        Element property = holder.blank(tag);
        if (holder.isList(key)) {
            property.set("type", "list");
            objects.forEach(item -> property.add(typed(item, "item")));
        } else if (objects.isEmpty()) {
            property.set("type", type.isEmpty() ? impliedType(holder, key) : type);
            property.set("value", holder.string(key));
        } else {
            property.set("type", "class");
            property.add(keyed(objects.get(0), holder.blank("")));
        }
        return property;
    }

    private static String impliedType(Element holder, String key) {
        if (!holder.isLiteral(key)) {
            return "string";
        }
        double number = Texts.decimal(holder.string(key));
        return Double.isNaN(number) ? "bool" : number == (int) number ? "int" : "float";
    }
}
