package dev.sheaf.assets.internal;

import java.util.OptionalInt;
import java.util.regex.Pattern;

/** What a piece of text from a file spells, and how a message shows it. */
public final class Texts {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?+\\d++)?+");
    private static final Pattern COLOR = Pattern.compile("#?(\\p{XDigit}{2})?\\p{XDigit}{6}");
    private static final int LONGEST_QUOTE = 60;

    /** An int holds any number of so many digits. */
    private static final int INT_DIGITS = 9;

    private Texts() {}

    /** Returns the decimal number that a text spells, or NaN. */
    public static double decimal(String text) {
        // Most are a few digits, on which the pattern and the general parser would spend a third of the time to load.
        int whole = 0;
        int at = 0;
        for (; at < Math.min(text.length(), INT_DIGITS) && text.charAt(at) >= '0' && text.charAt(at) <= '9'; at++) {
            whole = 10 * whole + text.charAt(at) - '0';
        }
        if (at > 0 && at == text.length()) {
            return whole;
        }
        return DECIMAL.matcher(text.strip()).matches() ? Double.parseDouble(text.strip()) : Double.NaN;
    }

    /** Returns the ARGB colour that a text spells as {@code #RRGGBB} or {@code #AARRGGBB}, with or without the sign. */
    public static OptionalInt argb(String text) {
        if (!COLOR.matcher(text.strip()).matches()) {
            return OptionalInt.empty();
        }
        String digits = text.strip().replace("#", "");
        return OptionalInt.of(Integer.parseUnsignedInt(digits.length() == 6 ? "ff" + digits : digits, 16));
    }

    /** Returns text from a file in a form that fits into a message of one line. */
    public static String quote(String value) {
        return '"' + oneLine(value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "..." : value) + '"';
    }

    /** Replaces what would break a line, or command a terminal, with spaces. */
    public static String oneLine(String text) {
        char[] characters = text.toCharArray();
        for (int at = 0; at < characters.length; at++) {
            characters[at] = Character.isISOControl(characters[at]) ? ' ' : characters[at];
        }
        return new String(characters);
    }
}
