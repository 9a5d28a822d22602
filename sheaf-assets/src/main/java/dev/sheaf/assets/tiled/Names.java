package dev.sheaf.assets.tiled;

import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Missing;
import java.util.List;
import java.util.function.Function;

/** The names and classes of the parts of a map. */
final class Names {

    private Names() {}

    /** Returns the first part with a name. Tiled does not keep names unique. */
    static <T> T first(List<T> parts, Function<T, String> nameOf, String kind, String name) {
        return parts.stream()
                .filter(part -> nameOf.apply(part).equals(name))
                .findFirst()
                .orElseThrow(() -> Missing.name(
                        "The map", kind, name, parts.stream().map(nameOf).toList()));
    }

    /** Returns the class of a tile or an object, which only Tiled 1.9 saves as {@code class}. */
    static String classOf(Element element, String inherited) {
        return element.has("class")
                ? element.string("class")
                : element.has("type") ? element.string("type") : inherited;
    }
}
