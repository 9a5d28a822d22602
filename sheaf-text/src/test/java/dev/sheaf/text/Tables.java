package dev.sheaf.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.DeflaterOutputStream;

/** A font taken apart, for making the kinds of file that Debian has no sample of. */
public final class Tables {
    private final int signature;
    private final Map<String, byte[]> tables = new TreeMap<>();

    public Tables(Typeface typeface) {
        ByteBuffer font = typeface.data();
        signature = font.getInt(0);
        for (int i = 0, at = 12; i < font.getChar(4); i++, at += 16) {
            byte[] table = new byte[font.getInt(at + 12)];
            font.get(font.getInt(at + 8), table);
            tables.put(ISO_8859_1.decode(font.slice(at, 4)).toString(), table);
        }
    }

    /** Writes values as a font does: an Integer in two bytes, a Long in four, a Byte in one, and arrays and tags whole. */
    public static byte[] pack(Object... values) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (Object value : values) {
            if (value instanceof Number number) {
                for (int size = value instanceof Long ? 4 : value instanceof Integer ? 2 : 1; size-- > 0; ) {
                    out.write(number.intValue() >> (8 * size));
                }
            } else {
                out.writeBytes(value instanceof String tag ? tag.getBytes(ISO_8859_1) : (byte[]) value);
            }
        }
        return out.toByteArray();
    }

    public ByteBuffer get(String tag) {
        return ByteBuffer.wrap(tables.get(tag));
    }

    public Tables put(String tag, Object... values) {
        tables.put(tag, pack(values));
        return this;
    }

    public Tables remove(String tag) {
        tables.remove(tag);
        return this;
    }

    public Typeface typeface() throws IOException {
        return Typeface.of(bytes());
    }

    public byte[] bytes() {
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        head.writeBytes(pack((long) signature, tables.size(), 0, 0, 0));
        tables.forEach((tag, table) -> {
            head.writeBytes(pack(tag, 0L, 12L + 16L * tables.size() + body.size(), (long) table.length));
            body.writeBytes(pack(table, new byte[-table.length & 3]));
        });
        return pack(head.toByteArray(), body.toByteArray());
    }

    public byte[] woff() throws IOException {
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        head.writeBytes(pack("wOFF", (long) signature, 0L, tables.size(), new byte[30]));
        for (Map.Entry<String, byte[]> entry : tables.entrySet()) {
            byte[] table = entry.getValue();
            ByteArrayOutputStream deflated = new ByteArrayOutputStream();
            try (OutputStream out = new DeflaterOutputStream(deflated)) {
                out.write(table);
            }
            byte[] stored = deflated.size() < table.length ? deflated.toByteArray() : table;
            long offset = 44L + 20L * tables.size() + body.size();
            head.writeBytes(pack(entry.getKey(), offset, (long) stored.length, (long) table.length, 0L));
            body.writeBytes(pack(stored, new byte[-stored.length & 3]));
        }
        return pack(head.toByteArray(), body.toByteArray());
    }
}
