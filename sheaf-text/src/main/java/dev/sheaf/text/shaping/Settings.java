package dev.sheaf.text.shaping;

import dev.sheaf.text.face.Sfnt;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What decides a run's glyphs besides its face and its characters. Of two features with one tag, the later counts. */
public record Settings(List<Feature> features, Locale language) {
    public static final Settings DEFAULT = new Settings(List.of(), Locale.ROOT);

    /** An OpenType feature, which 0 turns off. Any other value turns it on, or picks an alternative. */
    public record Feature(int tag, int value) {
        private static final Pattern SYNTAX = Pattern.compile("([+-]?)(\\w{4})|(\\w{4})=(\\d{1,4})");

        public static Feature parse(String text) {
            Matcher parts = SYNTAX.matcher(text);
            if (!parts.matches()) {
                throw new IllegalArgumentException(
                        "A feature is written like \"tnum\", \"-liga\" or \"salt=2\", but got \"" + text + "\"");
            }
            return parts.group(2) != null
                    ? new Feature(Sfnt.tag(parts.group(2)), parts.group(1).equals("-") ? 0 : 1)
                    : new Feature(Sfnt.tag(parts.group(3)), Integer.parseInt(parts.group(4)));
        }
    }

    private static final List<Feature> NO_LIGATURES = List.of(Feature.parse("-liga"), Feature.parse("-clig"));
    private static final List<Feature> NO_KERNING = List.of(Feature.parse("-kern"));

    public Settings {
        // This kind of list is compared with no iterator.
        features = new ArrayList<>(features);
    }

    /** Turns off the optional ligatures that no feature asks for. */
    Settings withoutLigatures() {
        return new Settings(join(NO_LIGATURES, features), language);
    }

    Settings withoutKerning() {
        return new Settings(join(features, NO_KERNING), language);
    }

    private static List<Feature> join(List<Feature> first, List<Feature> second) {
        List<Feature> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
