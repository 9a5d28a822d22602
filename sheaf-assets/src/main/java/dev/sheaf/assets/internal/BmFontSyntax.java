package dev.sheaf.assets.internal;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntPredicate;

/** Tells the three forms of a BMFont apart, and reads them into the tree that {@link Documents#bmFont} describes. */
final class BmFontSyntax {

    /** The longest quoted value, which bounds the search for the end of one that has none. */
    private static final int LONGEST_QUOTED = 1024;

    private BmFontSyntax() {}

    static Element parse(Asset file, InputStream in) throws IOException {
        byte[] bytes = in.readAllBytes();
        if (bytes.length > 3 && bytes[0] == 'B' && bytes[1] == 'M' && bytes[2] == 'F') {
            return BmFontBlocks.parse(file, ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
        }
        String text = AtlasSyntax.decode(bytes);
        if (!text.stripLeading().startsWith("<")) {
            return text(file, text);
        }
        Element font = XmlSyntax.parse(file, new ByteArrayInputStream(bytes), Documents.Folding.NONE);
        for (String list : List.of("pages", "chars", "kernings")) {
            font.take(list).forEach(items -> items.children().forEach(font::add));
        }
        return font;
    }

    private static Element text(Asset file, String text) throws AssetException {
        TreeBuilder tree = new TreeBuilder(file);
        tree.open("font", 1);
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next().strip();
            int end = endOfWord(line, 0);
            if (end > 0) {
                tree.open(tree.shared(line.substring(0, end)), number);
                for (int at = 0; at < line.length(); at = endOfSpace(line, at)) {
                    at = field(line, at, tree);
                }
                tree.close();
            }
        }
        return tree.root();
    }

    /** Reads one {@code name=value}, or passes over what is none, and returns where that ends. */
    private static int field(String line, int start, TreeBuilder tree) {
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
        tree.current().set(tree.shared(line.substring(start, nameEnd)), tree.shared(value));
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
