package dev.sheaf.assets.tiled;

import dev.sheaf.assets.internal.Element;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the parts of a map by name, and says what there is when a name is wrong. */
final class Names {
    private static final int MOST_LISTED = 20;

    private Names() {}

    /** Returns the first part with a name. Tiled does not keep names unique. */
    static <T> T first(List<T> parts, Function<T, String> nameOf, String kind, String name) {
        return parts.stream()
                .filter(part -> nameOf.apply(part).equals(name))
                .findFirst()
                .orElseThrow(() -> missing(kind, name, parts.stream().map(nameOf)));
    }

    static NoSuchElementException missing(String kind, String name, Stream<String> names) {
        List<String> known = names.filter(other -> !other.isEmpty())
                .distinct()
                .map(Element::quote)
                .toList();
        String listed = String.join(", ", known.subList(0, Math.min(known.size(), MOST_LISTED)));
        return new NoSuchElementException("There is no " + kind + " named " + Element.quote(name)
                + (known.isEmpty() ? "" : ", only " + listed + (known.size() > MOST_LISTED ? " and more" : "")));
    }

    /** Returns the class of a tile or an object, which only Tiled 1.9 saves as {@code class}. */
    static String classOf(Element element, String inherited) {
        return element.has("class")
                ? element.string("class")
                : element.has("type") ? element.string("type") : inherited;
    }
}
