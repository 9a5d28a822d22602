package dev.sheaf.assets.tiled;

import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Texts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Tries a world's regular expressions on file names. One from a file could backtrack for ever, and Java can be stopped only
 * when it reads a character. So only what reads one may be repeated, and each read is counted.
 */
final class NameSearch {
    private static final int MAX_LENGTH = 200;
    private static final int MAX_BARS = 4;
    private static final int MAX_STEPS = 20_000_000;

    private static final String CHARACTER =
            "\\\\[dDwWsS\\p{Punct}]|\\[\\^?+(?:\\\\[dDwWsS\\p{Punct}]|[^\\[\\]\\\\])++]|[^\\\\\\[(){|*+?^$]";
    private static final String REPEAT = "(?:[*+?]|\\{\\d++,?+\\d*+})[?+]?+";
    private static final Pattern PLAIN =
            Pattern.compile("(?:(?:%s)(?:%s)?+|\\((?:\\?:)?+|[)|^$])*+".formatted(CHARACTER, REPEAT));

    private final List<String> names;
    private int steps;

    NameSearch(List<String> names) {
        this.names = names;
    }

    /** Returns the names that hold a match, in order, each with its two groups. */
    Map<String, MatchResult> find(Element pattern) throws AssetException {
        Matcher matcher = compile(pattern).matcher("");
        if (matcher.groupCount() != 2) {
            throw refusal(pattern, "must capture two numbers, x and y");
        }
        Map<String, MatchResult> found = new LinkedHashMap<>();
        try {
            for (String name : names) {
                step();
                if (matcher.reset(new Counted(name)).find()) {
                    found.put(name, matcher.toMatchResult());
                }
            }
        } catch (Exhausted e) {
            throw refusal(pattern, "takes more steps than the limit of " + MAX_STEPS);
        }
        return found;
    }

    private static Pattern compile(Element pattern) throws AssetException {
        String text = pattern.string("regexp");
        if (text.length() > MAX_LENGTH || text.chars().filter(c -> c == '|').count() > MAX_BARS) {
            throw refusal(pattern, "is past the limit of %d characters or %d bars".formatted(MAX_LENGTH, MAX_BARS));
        }
        try {
            Pattern compiled = Pattern.compile(text);
            if (PLAIN.matcher(text).matches()) {
                return compiled;
            }
        } catch (PatternSyntaxException e) {
            throw refusal(pattern, "is not valid: " + e.getDescription());
        }
        throw refusal(
                pattern,
                "may have only characters and classes, repeated or not, and plain groups that are not repeated");
    }

    private static AssetException refusal(Element pattern, String problem) {
        return pattern.error("the regexp " + Texts.quote(pattern.string("regexp")) + " " + problem);
    }

    private void step() {
        if (++steps > MAX_STEPS) {
            throw new Exhausted();
        }
    }

    private static final class Exhausted extends RuntimeException {}

    private final class Counted implements CharSequence {
        private final String name;

        Counted(String name) {
            this.name = name;
        }

        @Override
        public char charAt(int index) {
            step();
            return name.charAt(index);
        }

        @Override
        public int length() {
            return name.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return name.substring(start, end);
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
