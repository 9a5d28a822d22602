package dev.sheaf.assets.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells a program that asks for a layer, a frame or any other part by a wrong name which names come closest. */
public final class Missing {
    private static final int SUGGESTIONS = 8;

    private Missing() {}

    /** Returns what a look-up found, or throws the exception of {@link #name}. */
    public static <T> T require(@Nullable T found, Object owner, String kind, String name, Collection<String> known) {
        if (found == null) {
            throw name(owner, kind, name, known);
        }
        return found;
    }

    /** Returns the exception for a name that is not among those that an owner, such as a file, has. */
    public static NoSuchElementException name(Object owner, String kind, String name, Collection<String> known) {
        List<String> names =
                known.stream().filter(other -> !other.isEmpty()).distinct().toList();
        String closest = names.stream()
                .sorted(Comparator.comparingInt(other -> -likeness(name, other)))
                .limit(SUGGESTIONS)
                .map(Texts::quote)
                .collect(Collectors.joining(", "));
        String more = names.size() > SUGGESTIONS ? " and " + (names.size() - SUGGESTIONS) + " more" : "";
        return new NoSuchElementException("%s has no %s %s; it has %s%s"
                .formatted(owner, kind, Texts.quote(name), names.isEmpty() ? "none" : closest, more));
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
