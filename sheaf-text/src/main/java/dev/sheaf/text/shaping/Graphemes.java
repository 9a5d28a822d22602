package dev.sheaf.text.shaping;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the ends of what readers take for single characters. It asks a regular expression, as the {@code BreakIterator}
 * of Java 17 splits flags and joined emoji. One thread may use it at a time.
 */
public final class Graphemes {
    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    private final Matcher matcher;

    public Graphemes(CharSequence text) {
        matcher = GRAPHEME.matcher(text);
    }

    /** Returns the end of the grapheme that starts at an index, in the text up to a limit. */
    public int next(int start, int limit) {
        return matcher.region(start, limit).lookingAt() ? Math.min(matcher.end(), limit) : limit;
    }
}
