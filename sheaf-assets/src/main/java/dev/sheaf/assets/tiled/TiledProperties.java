package dev.sheaf.assets.tiled;

import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Missing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The custom properties of a map, a layer, a tileset, a tile or an object, with those that it inherits. Immutable.
 * Looking up a string, a number or a truth value allocates nothing.
 *
 * <pre>{@code
 * int health = object.properties().getInt("health", 100);
 * double speed = object.properties().get("engine").members().getDouble("speed", 1);
 * }</pre>
 */
public final class TiledProperties {
    static final TiledProperties NONE = new TiledProperties(Map.of(), null);

    private final Map<String, TiledProperty> own;
    /** A link and not a copy, so that a template costs its memory once however many objects use it. */
    private final @Nullable TiledProperties inherited;

    private TiledProperties(Map<String, TiledProperty> own, @Nullable TiledProperties inherited) {
        this.own = own;
        this.inherited = inherited;
    }

    static TiledProperties of(Element owner) {
        Map<String, TiledProperty> own = new LinkedHashMap<>();
        for (Element list : owner.children("properties")) {
            for (Element property : list.children("property")) {
                own.put(property.string("name"), new TiledProperty(property));
            }
        }
        return own.isEmpty() ? NONE : new TiledProperties(own, null);
    }

    /** Returns these properties, with others for the names that they lack. */
    TiledProperties over(TiledProperties base) {
        if (own.isEmpty() || base.own.isEmpty()) {
            return own.isEmpty() ? base : this;
        }
        return new TiledProperties(own, inherited == null ? base : inherited.over(base));
    }

    /** Returns the names in the order of the file, inherited ones first. */
    public List<String> names() {
        List<String> first = inherited == null ? List.of() : inherited.names();
        return Stream.concat(first.stream(), own.keySet().stream()).distinct().toList();
    }

    /** Returns whether there is a property of this name. */
    public boolean has(String name) {
        return lookUp(name) != null;
    }

    /** Returns a property that may not be there. */
    public Optional<TiledProperty> find(String name) {
        return Optional.ofNullable(lookUp(name));
    }

    /**
     * Returns a property that has to be there.
     *
     * @throws NoSuchElementException with the names that there are
     */
    public TiledProperty get(String name) {
        TiledProperty property = lookUp(name);
        if (property == null) {
            throw Missing.name("It", "property", name, names());
        }
        return property;
    }

    /** Returns a property {@linkplain TiledProperty#asString as a string}, or the fallback if there is none. */
    public String getString(String name, String fallback) {
        TiledProperty property = lookUp(name);
        return property == null ? fallback : property.asString();
    }

    /** Returns a property {@linkplain TiledProperty#asInt as an int}, or the fallback if there is none. */
    public int getInt(String name, int fallback) {
        TiledProperty property = lookUp(name);
        return property == null ? fallback : property.asInt();
    }

    /** Returns a property {@linkplain TiledProperty#asDouble as a number}, or the fallback if there is none. */
    public double getDouble(String name, double fallback) {
        TiledProperty property = lookUp(name);
        return property == null ? fallback : property.asDouble();
    }

    /** Returns a property {@linkplain TiledProperty#asBoolean as a truth value}, or the fallback if there is none. */
    public boolean getBoolean(String name, boolean fallback) {
        TiledProperty property = lookUp(name);
        return property == null ? fallback : property.asBoolean();
    }

    /** Returns a property {@linkplain TiledProperty#asColor as a colour}, or the fallback if there is none. */
    public int getColor(String name, int fallback) {
        TiledProperty property = lookUp(name);
        return property == null ? fallback : property.asColor();
    }

    @Override
    public String toString() {
        return names().stream().map(name -> get(name).toString()).collect(Collectors.joining(", ", "{", "}"));
    }

    private @Nullable TiledProperty lookUp(String name) {
        TiledProperty property = own.get(name);
        return property != null || inherited == null ? property : inherited.lookUp(name);
    }
}
