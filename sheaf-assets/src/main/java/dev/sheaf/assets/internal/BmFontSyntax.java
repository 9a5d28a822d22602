package dev.sheaf.assets.internal;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntPredicate;

/** Reads the three forms of a BMFont into the tree that {@link Documents#bmFont} describes. */
final class BmFontSyntax {
    private static final int BINARY_VERSION = 3;

    /** The longest quoted value, which bounds the search for the end of one that has none. */
    private static final int LONGEST_QUOTED = 1024;

    private BmFontSyntax() {}

    static Element parse(Asset file, InputStream in) throws IOException {
        byte[] bytes = in.readAllBytes();
        if (bytes.length > 3 && bytes[0] == 'B' && bytes[1] == 'M' && bytes[2] == 'F') {
            return binary(file, ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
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

    private static Element binary(Asset file, ByteBuffer bytes) throws AssetException {
        TreeBuilder tree = new TreeBuilder(file);
        Element font = tree.open("font", Element.NO_LINE);
        if (bytes.get(3) != BINARY_VERSION) {
            throw font.error(
                    "version %d of binary BMFont is not supported; export it as text, or with BMFont 1.10 or later"
                            .formatted(bytes.get(3)));
        }
        bytes.position(4);
        try {
            while (bytes.hasRemaining()) {
                int type = bytes.get();
                int size = bytes.getInt();
                if (size < 0 || size > bytes.remaining()) {
                    throw new BufferUnderflowException();
                }
                block(tree, type, bytes.slice(bytes.position(), size).order(ByteOrder.LITTLE_ENDIAN));
                bytes.position(bytes.position() + size);
            }
        } catch (BufferUnderflowException e) {
            throw font.error("a block near byte " + bytes.position() + " is cut short; the file is damaged", e);
        }
        return font;
    }

    /** The specification numbers the bits of a flag from the top, and some writers from the bottom. Both are taken. */
    private static void block(TreeBuilder tree, int type, ByteBuffer block) throws AssetException {
        switch (type) {
            case 1 -> {
                Element info = fields(tree, "info", block, "size:s bits:B charset:B");
                info.set("unicode", (info.integer("bits", 0) & 0x42) == 0 ? "0" : "1");
                block.get(new byte[10]);
                info.set("face", string(block));
            }
            case 2 -> {
                Element common = fields(
                        tree, "common", block, "lineHeight:S base:S scaleW:S scaleH:S pages:S bits:B alphaChnl:B");
                common.set("packed", (common.integer("bits", 0) & 0x81) == 0 ? "0" : "1");
            }
            case 3 -> {
                for (int id = 0; block.hasRemaining(); id++) {
                    Element page = tree.open("page", Element.NO_LINE);
                    page.set("id", Integer.toString(id));
                    page.set("file", string(block));
                    tree.close();
                }
            }
            case 4 -> {
                while (block.hasRemaining()) {
                    fields(
                            tree,
                            "char",
                            block,
                            "id:i x:S y:S width:S height:S xoffset:s yoffset:s xadvance:s page:B chnl:B");
                }
            }
            case 5 -> {
                while (block.hasRemaining()) {
                    fields(tree, "kerning", block, "first:i second:i amount:s");
                }
            }
            default -> {}
        }
    }

    /** Reads a record. Each name has a type: an int, a short, or in capitals an unsigned short or byte. */
    private static Element fields(TreeBuilder tree, String tag, ByteBuffer block, String layout) throws AssetException {
        Element element = tree.open(tag, Element.NO_LINE);
        for (String field : layout.split(" ", -1)) {
            int value = switch (field.charAt(field.length() - 1)) {
                case 'i' -> block.getInt();
                case 's' -> block.getShort();
                case 'S' -> Short.toUnsignedInt(block.getShort());
                default -> Byte.toUnsignedInt(block.get());
            };
            element.set(tree.shared(field.substring(0, field.length() - 2)), tree.shared(Integer.toString(value)));
        }
        tree.close();
        return element;
    }

    private static String string(ByteBuffer block) {
        int start = block.position();
        int length = 0;
        while (block.get() != 0) {
            length++;
        }
        return StandardCharsets.UTF_8.decode(block.slice(start, length)).toString();
    }
}
