package dev.sheaf.text.face;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The table directory of one face of a TrueType or OpenType file. Every table that it lists lies inside the file. */
public final class Sfnt {
    /** Far more than any real collection has. */
    private static final int MAX_FACES = 1024;

    private record Table(long offset, long length) {}

    private final FontBytes bytes;
    private final Map<String, Table> tables = new HashMap<>();

    public Sfnt(FontBytes bytes, int index) throws IOException {
        this.bytes = bytes;
        int count = faceCount(bytes);
        if (index < 0 || index >= count) {
            throw new IOException(
                    "there is no face %d; its faces are numbered from 0 to %d".formatted(index, count - 1));
        }
        long start = signature(bytes).equals("ttcf") ? unsigned(bytes.slice(12 + 4L * index, 4), 0) : 0;
        ByteBuffer directory =
                bytes.slice(start + 12, 16L * bytes.slice(start, 12).getChar(4));
        for (int at = 0; at < directory.limit(); at += 16) {
            String tag = tag(directory.getInt(at));
            Table table = new Table(unsigned(directory, at + 8), unsigned(directory, at + 12));
            if (table.length > 0) {
                bytes.require("its '" + tag + "' table", table.offset + table.length);
                tables.putIfAbsent(tag, table);
            }
        }
        for (String tag : List.of("head", "maxp", "cmap", "hhea", "hmtx")) {
            if (!has(tag)) {
                throw new IOException("the font is damaged: it has no '" + tag + "' table");
            }
        }
        if (!hasOutlines() && !has("CBDT") && !has("sbix")) {
            throw new IOException("the font has neither outlines nor colour pictures of its glyphs");
        }
    }

    /** Returns the number of faces in a file, and refuses any file that is not TrueType or OpenType. */
    public static int faceCount(FontBytes bytes) throws IOException {
        String signature = signature(bytes);
        return switch (signature) {
            case "\0\1\0\0", "OTTO", "true" -> 1;
            case "ttcf" -> {
                long count = unsigned(bytes.slice(8, 4), 0);
                if (count < 1 || count > MAX_FACES) {
                    throw new IOException("the collection is damaged: it claims to have " + count + " faces");
                }
                yield (int) count;
            }
            case "wOF2" -> throw new IOException("WOFF2 is not supported; unpack it with woff2_decompress");
            default ->
                throw new IOException("not a TrueType, OpenType or WOFF font; it starts with \"%s\""
                        .formatted(tag(bytes.slice(0, 4).getInt(0))));
        };
    }

    static String signature(FontBytes bytes) throws IOException {
        if (bytes.size() == 0) {
            throw new IOException("the file is empty");
        }
        return ISO_8859_1.decode(bytes.slice(0, 4)).toString();
    }

    /** Spells a tag, with a question mark for each byte that cannot be printed. */
    static String tag(int tag) {
        char[] letters = new char[4];
        for (int i = 0; i < 4; i++) {
            int letter = (tag >>> (24 - 8 * i)) & 255;
            letters[i] = letter < ' ' || letter > '~' ? '?' : (char) letter;
        }
        return new String(letters);
    }

    /** Returns the number that four letters stand for. */
    public static int tag(String letters) {
        return ByteBuffer.wrap(letters.getBytes(ISO_8859_1)).getInt();
    }

    static long unsigned(ByteBuffer buffer, int at) {
        return Integer.toUnsignedLong(buffer.getInt(at));
    }

    Set<String> tags() {
        return tables.keySet();
    }

    boolean has(String tag) {
        return tables.containsKey(tag);
    }

    boolean hasOutlines() {
        return has("glyf") || has("CFF ") || has("CFF2");
    }

    /** Returns a table, which is empty if the font lacks it. */
    ByteBuffer table(String tag) throws IOException {
        Table table = tables.getOrDefault(tag, new Table(0, 0));
        return bytes.slice(table.offset, table.length);
    }

    /** Returns a 16-bit field of a table, or a stand-in if the font lacks the field. */
    int field(String tag, int at, int otherwise) throws IOException {
        Table table = tables.get(tag);
        return table == null || table.length < at + 2
                ? otherwise
                : bytes.slice(table.offset + at, 2).getChar(0);
    }
}
