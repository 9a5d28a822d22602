package dev.sheaf.assets.internal;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Reads the text form of a BMFont, where each line is a tag and its fields. */
final class BmFontLines {
    /** The longest quoted value, which bounds the search for the end of one that has none. */
    private static final int LONGEST_QUOTED = 1024;

    private final Asset file;

    /** Each of its lines ends with a line feed. */
    private final String text;

    /** The words of the latest line, by their place in it. The next line mostly has the same, and need not make them again. */
    private final String[] words = new String[16];

    BmFontLines(Asset file, String text) {
        this.file = file;
        this.text = (text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n')) + "\n";
        Arrays.fill(words, "");
    }

    FontEntries read() throws AssetException {
        TreeBuilder tree = new TreeBuilder(file);
        Element font = tree.open("font", 1);
        IntStream.Builder characters = IntStream.builder();
        IntStream.Builder pairs = IntStream.builder();
        for (int start = 0, number = 1; start < text.length(); start = text.indexOf('\n', start) + 1, number++) {
            String tag = tag(line(start));
            if (!tag.isEmpty()) {
                tree.count(1, number);
                switch (tag) {
                    case "char" -> characters.add(start).add(number);
                    case "kerning" -> pairs.add(start).add(number);
                    default -> font.add(element(start, number));
                }
            }
        }
        return new FontEntries(
                font,
                elements(characters.build().toArray()),
                elements(pairs.build().toArray()));
    }

    /** Takes the start and the number of each line, by turns. */
    private List<Element> elements(int[] places) {
        return FontEntries.lazy(places.length / 2, index -> element(places[2 * index], places[2 * index + 1]));
    }

    private Element element(int start, int number) {
        String line = line(start);
        Element element = new Element(file, number, tag(line));
        for (int at = 0, place = 0; at < line.length(); at = endOfSpace(line, at), place++) {
            at = field(line, at, place, element);
        }
        return element;
    }

    private String line(int start) {
        return text.substring(start, text.indexOf('\n', start)).strip();
    }

    private String tag(String line) {
        return word(line, 0, endOfWord(line, 0), 0);
    }

    private String word(String line, int start, int end, int place) {
        int slot = place % words.length;
        if (words[slot].length() != end - start || !line.startsWith(words[slot], start)) {
            words[slot] = line.substring(start, end);
        }
        return words[slot];
    }

    /** Reads one {@code name=value}, or passes over what is none, and returns where that ends. */
    private int field(String line, int start, int place, Element element) {
        int nameEnd = endOfWord(line, start);
        int sign = endOfSpace(line, nameEnd);
        if (nameEnd == start || !line.startsWith("=", sign)) {
            return endOfToken(line, start);
        }
        int from = endOfSpace(line, sign + 1);
        int quote = closingQuote(line, from);
        int wordEnd = endOfWord(line, from);
        if (wordEnd > from && line.startsWith("=", wordEnd)) {
            // The value is empty, and this is the next name.
            return sign + 1;
        }
        int end = quote < 0 ? endOfToken(line, from) : quote + 1;
        String value = quote < 0 ? line.substring(from, end) : line.substring(from + 1, quote);
        element.set(word(line, start, nameEnd, place), value);
        return end;
    }

    /** Quotes are not escaped, as in {@code letter="""}, so a value ends at the first quote before a space. */
    private static int closingQuote(String line, int opening) {
        int limit = line.startsWith("\"", opening) ? Math.min(line.length(), opening + LONGEST_QUOTED + 2) : 0;
        for (int at = opening + 1; at < limit; at++) {
            if (line.charAt(at) == '"' && (at + 1 == line.length() || line.charAt(at + 1) <= ' ')) {
                return at;
            }
        }
        return -1;
    }

    private static int endOfWord(String line, int start) {
        return skip(line, start, c -> Character.isLetterOrDigit(c) || c == '_');
    }

    private static int endOfSpace(String line, int start) {
        return skip(line, start, c -> c <= ' ');
    }

    private static int endOfToken(String line, int start) {
        return skip(line, start, c -> c > ' ');
    }

    private static int skip(String line, int start, IntPredicate passed) {
        int at = start;
        while (at < line.length() && passed.test(line.charAt(at))) {
            at++;
        }
        return at;
    }
}
