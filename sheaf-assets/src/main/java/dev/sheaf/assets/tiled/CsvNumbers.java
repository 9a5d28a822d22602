package dev.sheaf.assets.tiled;

import dev.sheaf.assets.internal.Texts;
import java.io.IOException;

/** Walks the numbers of a list with commas, without making a string of each. A comma may follow the last one. */
final class CsvNumbers {
    private final String text;
    private int position;
    private long count;

    CsvNumbers(String text) {
        this.text = text;
    }

    /** Returns the next number as 32 unsigned bits, or -1 at the end. Some tools write those bits with a sign. */
    long next() throws IOException {
        while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
            position++;
        }
        if (position >= text.length()) {
            return -1;
        }
        int start = position;
        int comma = text.indexOf(',', start);
        int end = comma < 0 ? text.length() : comma;
        position = end + 1;
        while (end > start && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        count++;
        try {
            return text.charAt(start) == '-'
                    ? Integer.toUnsignedLong(Integer.parseInt(text, start, end, 10))
                    : Integer.toUnsignedLong(Integer.parseUnsignedInt(text, start, end, 10));
        } catch (NumberFormatException e) {
            throw new IOException(
                    "entry " + count + " is " + Texts.quote(text.substring(start, end)) + ", not a gid", e);
        }
    }
}
