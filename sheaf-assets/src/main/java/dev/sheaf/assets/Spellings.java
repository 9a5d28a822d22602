package dev.sheaf.assets;

import static java.util.stream.Collectors.groupingBy;

import dev.sheaf.assets.internal.Texts;
import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds a name as the computer that a file was made on would. Windows ignores case, and macOS also whether an accent is a
 * character of its own. Listings are kept, since a map may name each of a folder's thousands of files in the wrong case.
 */
final class Spellings {
    /** Lists the names in a folder or a jar. */
    interface Lister {
        List<String> list() throws IOException;
    }

    private record Listing(long version, Map<String, List<String>> byFolded) {}

    private final Map<Object, Listing> listings = new ConcurrentHashMap<>();

    /**
     * Returns the spelling that a place has for a name which it lacks, or else the name.
     *
     * @param version changes whenever the place's names do
     * @throws AmbiguousName if it has several
     */
    String find(String name, Object place, long version, Lister names) throws IOException {
        Listing listing = listings.get(place);
        if (listing == null || listing.version != version) {
            listing = new Listing(version, names.list().stream().sorted().collect(groupingBy(Spellings::fold)));
            listings.put(place, listing);
        }
        List<String> found = listing.byFolded.getOrDefault(fold(name), List.of(name));
        if (found.size() > 1) {
            throw new AmbiguousName("could be " + Texts.quote(found.get(0)) + " or " + Texts.quote(found.get(1))
                    + "; spell it exactly");
        }
        return found.get(0);
    }

    private static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD).toLowerCase(Locale.ROOT);
    }

    /** Its message follows the name. */
    static final class AmbiguousName extends IOException {
        AmbiguousName(String message) {
            super(message);
        }
    }
}
