package dev.sheaf.text;

import dev.sheaf.text.shaping.Graphemes;
import java.lang.Character.UnicodeScript;
import java.text.BreakIterator;
import java.util.BitSet;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a string's graphemes, words and lines may end, by the JDK's rules. No boundary lies inside a grapheme. */
final class Boundaries {
    static final char SOFT_HYPHEN = '\u00AD';
    private static final char ZERO_WIDTH_SPACE = '\u200B';

    /** Thai has no spaces. The JDK has a dictionary of its words, but in that locale lacks its rules for Korean. */
    private static final Pattern THAI = Pattern.compile("[\\u0E00-\\u0E7F]++");

    private static final Locale THAI_LOCALE = Locale.forLanguageTag("th");

    private final String text;
    private final BitSet graphemes = new BitSet();

    // Found when first asked for, since most text is neither wrapped nor edited.
    private volatile @Nullable BitSet wraps;
    private volatile @Nullable BitSet words;

    Boundaries(String text) {
        this.text = text;
        Graphemes rules = new Graphemes(text);
        for (int i = 0; i < text.length(); i = rules.next(i, text.length())) {
            graphemes.set(i);
        }
        graphemes.set(text.length());
    }

    /** Tells whether a character ends a line. These are the ones that the pattern {@code \R} matches. */
    static boolean isLineBreak(char c) {
        return (c >= '\n' && c <= '\r') || c == '\u0085' || c == '\u2028' || c == '\u2029';
    }

    /** Returns the index of the first line break at or after an index, or the end of the text. */
    static int lineEnd(String text, int index) {
        int end = index;
        while (end < text.length() && !isLineBreak(text.charAt(end))) {
            end++;
        }
        return end;
    }

    boolean isGrapheme(int index) {
        return graphemes.get(index);
    }

    /** Returns the first boundary of graphemes after an index, or the end of the text. */
    int next(int index) {
        return index >= text.length() ? text.length() : graphemes.nextSetBit(index + 1);
    }

    /** Returns the start of the grapheme that holds an index. */
    int floor(int index) {
        return graphemes.previousSetBit(index);
    }

    /** Tells whether the character at an index is a space that hangs outside a line that it ends. */
    boolean hangs(int index) {
        char c = text.charAt(index);
        return Character.isWhitespace(c) && !isLineBreak(c) && isGrapheme(index) && isGrapheme(index + 1);
    }

    /** Returns the index after the hanging spaces, if any, that start at an index. */
    int skipSpaces(int index) {
        int end = index;
        while (end < text.length() && hangs(end)) {
            end++;
        }
        return end;
    }

    /** Returns the end of a range without its hanging spaces. */
    int trim(int start, int end) {
        int trimmed = end;
        while (trimmed > start && hangs(trimmed - 1)) {
            trimmed--;
        }
        return trimmed;
    }

    /** Returns the indices at which a wrapped line may end, not counting its hanging spaces. */
    BitSet wraps() {
        BitSet known = wraps;
        if (known == null) {
            BitSet starts = find(BreakIterator::getLineInstance);
            // The JDK's rules overlook the one character whose only purpose is to allow a break.
            for (int i = text.indexOf(ZERO_WIDTH_SPACE); i >= 0; i = text.indexOf(ZERO_WIDTH_SPACE, i + 1)) {
                starts.set(i + 1);
            }
            starts.and(graphemes);
            known = new BitSet();
            int end = 0;
            for (int i = 1; i <= text.length(); i++) {
                end = hangs(i - 1) ? end : i;
                if (starts.get(i)) {
                    known.set(end);
                }
            }
            wraps = known;
        }
        return known;
    }

    /** Returns the ends of words, and of the spaces and punctuation between them. */
    BitSet words() {
        BitSet known = words;
        if (known == null) {
            known = find(BreakIterator::getWordInstance);
            known.and(graphemes);
            words = known;
        }
        return known;
    }

    /** Tells whether justifying a line widens the gap after the character at an index. */
    boolean stretches(int index) {
        char c = text.charAt(index);
        if (c == ' ' || c == '\u00A0') {
            return isGrapheme(index + 1);
        }
        if (c < '\u0E00' || !wraps().get(index + 1)) {
            return false;
        }
        return switch (UnicodeScript.of(text.codePointAt(floor(index)))) {
            case HAN, HIRAGANA, KATAKANA, THAI, COMMON -> index + 1 < text.length() && !hangs(index + 1);
            default -> false;
        };
    }

    private BitSet find(Function<Locale, BreakIterator> rules) {
        BitSet found = new BitSet();
        mark(rules.apply(Locale.ROOT), 0, text.length(), found);
        found.set(0);
        found.set(text.length());
        Matcher thai = THAI.matcher(text);
        BreakIterator dictionary = null;
        while (thai.find()) {
            dictionary = dictionary == null ? rules.apply(THAI_LOCALE) : dictionary;
            mark(dictionary, thai.start(), thai.end(), found);
        }
        return found;
    }

    /** Marks the boundaries that lie strictly inside a range. */
    private void mark(BreakIterator rules, int start, int end, BitSet found) {
        rules.setText(text.substring(start, end));
        for (int i = rules.next(); i != BreakIterator.DONE && start + i < end; i = rules.next()) {
            found.set(start + i);
        }
    }
}
