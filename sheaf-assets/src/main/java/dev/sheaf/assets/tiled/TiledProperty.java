package dev.sheaf.assets.tiled;

import dev.sheaf.Color;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One custom property, a member of one, or an item of a list. Immutable.
 *
 * <p>A value converts to any type that its text fits, because old maps and the class members of JSON maps do not say
 * which type they mean. One that does not fit throws an {@link IllegalStateException} that names the file and the line.
 */
public final class TiledProperty {
    /** The types of Tiled. An enum is saved as a string or as an int. */
    public enum Type {
        STRING,
        INT,
        FLOAT,
        BOOL,
        COLOR,
        FILE,
        OBJECT,
        CLASS,
        LIST
    }

    private static final Map<String, Type> TYPES = Stream.of(Type.values())
            .collect(Collectors.toMap(type -> type.name().toLowerCase(Locale.ROOT), type -> type));

    private final Element element;
    private final Type type;
    private final String text;
    private final double number;
    private final TiledProperties members;
    private final List<TiledProperty> items;

    TiledProperty(Element element) {
        this.element = element;
        // Tiled also keeps a value of a type that it does not know as a string.
        type = TYPES.getOrDefault(element.string("type"), Type.STRING);
        text = element.string("value").isEmpty() ? element.text() : element.string("value");
        number = text.isBlank() && type != Type.STRING ? 0 : Texts.decimal(text);
        members = TiledProperties.of(element);
        items = element.children("item").stream().map(TiledProperty::new).toList();
    }

    /** Returns the name, which is empty for an item of a list. */
    public String name() {
        return element.string("name");
    }

    /** Returns the type as it was saved. */
    public Type type() {
        return type;
    }

    /** Returns the name of the property's class or enum in the Tiled project, or an empty string. */
    public String customType() {
        return element.string("propertytype");
    }

    /** Returns the value as it was written, whatever its type. */
    public String asString() {
        return text;
    }

    /** Returns a whole number. For a reference to an object, that is the object's id, or 0 if none is chosen. */
    public int asInt() {
        if (number != (int) number || !isScalar()) {
            throw misfit("an int");
        }
        return (int) number;
    }

    /** Returns a number. */
    public double asDouble() {
        if (Double.isNaN(number) || !isScalar()) {
            throw misfit("a number");
        }
        return number;
    }

    /** Returns a truth value. */
    public boolean asBoolean() {
        boolean truth = text.equalsIgnoreCase("true") || number == 1;
        if (!isScalar() || !(truth || text.equalsIgnoreCase("false") || number == 0)) {
            throw misfit("true or false");
        }
        return truth;
    }

    /** Returns a {@linkplain Color colour}, which is transparent if none is chosen. */
    public int asColor() {
        OptionalInt color = text.isBlank() ? OptionalInt.of(Color.TRANSPARENT) : Texts.argb(text);
        if (color.isEmpty() || !isScalar()) {
            throw misfit("a colour");
        }
        return color.getAsInt();
    }

    /** Returns a file, relative to the map, tileset or template that names it, unless none is chosen. */
    public Optional<Asset> asFile() {
        try {
            return text.isEmpty()
                    ? Optional.empty()
                    : Optional.of(element.file().resolve(text));
        } catch (AssetException e) {
            throw misfit("a local file");
        }
    }

    /** Returns the members of a class. Tiled saves only those that were set, so ask for them with a fallback. */
    public TiledProperties members() {
        if (type != Type.CLASS) {
            throw misfit("a class");
        }
        return members;
    }

    /** Returns the items of a list. */
    public List<TiledProperty> items() {
        if (type != Type.LIST) {
            throw misfit("a list");
        }
        return items;
    }

    @Override
    public String toString() {
        String value = isScalar() ? text : type == Type.CLASS ? members.toString() : items.toString();
        return name().isEmpty() ? value : name() + "=" + value;
    }

    private boolean isScalar() {
        return type != Type.CLASS && type != Type.LIST;
    }

    private IllegalStateException misfit(String wanted) {
        String value = isScalar() ? Texts.quote(text) : type == Type.CLASS ? "a class" : "a list";
        String problem = "the property " + Texts.quote(name()) + " is " + value + ", which is not " + wanted;
        return new IllegalStateException(element.error(problem).getMessage());
    }
}
