package dev.sheaf.assets.sheet;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.internal.Element;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Forgives the usual slip in a name, and explains the others. */
final class Names {
    private static final Pattern IMAGE_EXTENSION =
            Pattern.compile("(?i)(\\.9)?\\.(png|jpe?g|gif|bmp|tga|tiff?|webp|psd|svg|ase|aseprite)$");
    private static final Pattern DIGITS = Pattern.compile("\\d{1,18}");
    private static final int SUGGESTIONS = 5;

    private Names() {}

    /** Packers name a frame after the file that it came from. */
    static String withoutImageExtension(String name) {
        return IMAGE_EXTENSION.matcher(name).replaceFirst("");
    }

    /** Returns the number that follows a prefix, if there is no more to the name than that and an image's extension. */
    static Optional<Long> numberAfter(String prefix, String name) {
        String stem = withoutImageExtension(name);
        String rest = stem.startsWith(prefix) ? stem.substring(prefix.length()) : "";
        return DIGITS.matcher(rest).matches() ? Optional.of(Long.valueOf(rest)) : Optional.empty();
    }

    static <T> T require(@Nullable T found, Asset file, String kind, String name, Collection<String> known) {
        if (found == null) {
            throw missing(file, kind, name, known);
        }
        return found;
    }

    static IllegalArgumentException missing(Asset file, String kind, String name, Collection<String> known) {
        String closest = known.stream()
                .sorted(Comparator.comparingInt(other -> -likeness(name, other)))
                .limit(SUGGESTIONS)
                .map(Element::quote)
                .collect(Collectors.joining(", "));
        String more = known.size() > SUGGESTIONS ? " and " + (known.size() - SUGGESTIONS) + " more" : "";
        return new IllegalArgumentException("%s has no %s %s; it has %s%s"
                .formatted(file, kind, Element.quote(name), known.isEmpty() ? "none" : closest, more));
    }

    /** Counts the pairs of letters in a name that another has too. */
    private static int likeness(String name, String other) {
        String wanted = name.toLowerCase(Locale.ROOT);
        String offered = other.toLowerCase(Locale.ROOT);
        int shared = 0;
        for (int at = 0; at + 2 <= wanted.length(); at++) {
            shared += offered.contains(wanted.substring(at, at + 2)) ? 1 : 0;
        }
        return shared;
    }
}
