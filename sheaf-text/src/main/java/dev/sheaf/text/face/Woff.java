package dev.sheaf.text.face;

import static dev.sheaf.text.face.Sfnt.unsigned;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.IntFunction;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Unpacks WOFF, which is an ordinary font whose tables are deflated one by one. HarfBuzz reads only the plain form. */
final class Woff {
    private static final int HEADER = 44;
    private static final int ENTRY = 20;

    /** Fonts shrink to a half or a third. A claim of far more is refused before memory is set aside for it. */
    private static final int MAX_RATIO = 100;

    private Woff() {}

    static ByteBuffer unpack(FontBytes woff, IntFunction<ByteBuffer> allocator) throws IOException {
        ByteBuffer header = woff.slice(0, HEADER);
        char count = header.getChar(12);
        ByteBuffer entries = woff.slice(HEADER, (long) ENTRY * count);
        int offset = 12 + 16 * count;
        long size = offset;
        for (int at = 0; at < entries.limit(); at += ENTRY) {
            String table = "its '" + Sfnt.tag(entries.getInt(at)) + "' table";
            woff.require(table, unsigned(entries, at + 4) + unsigned(entries, at + 8));
            size += (unsigned(entries, at + 12) + 3) & ~3L;
        }
        if (size > MAX_RATIO * woff.size()) {
            throw new IOException(
                    "the font is damaged: its %d bytes claim to unpack to %d".formatted(woff.size(), size));
        }

        ByteBuffer font = allocator.apply(FontBytes.checkSize(size));
        font.putInt(header.getInt(4)).putChar(count).put(new byte[6]);
        for (int at = 0; at < entries.limit(); at += ENTRY) {
            int tag = entries.getInt(at);
            int length = entries.getInt(at + 12);
            font.putInt(tag).putInt(entries.getInt(at + 16)).putInt(offset).putInt(length);
            inflate(tag, woff.slice(unsigned(entries, at + 4), unsigned(entries, at + 8)), font.slice(offset, length));
            offset += (length + 3) & ~3;
        }
        return font.clear();
    }

    private static void inflate(int tag, ByteBuffer packed, ByteBuffer table) throws IOException {
        if (packed.limit() == table.limit()) {
            table.put(packed);
            return;
        }
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(packed);
            if (inflater.inflate(table) < table.limit()) {
                throw new DataFormatException("it is too short");
            }
        } catch (DataFormatException e) {
            throw new IOException(
                    "the font is damaged: its '%s' table cannot be unpacked (%s)"
                            .formatted(Sfnt.tag(tag), e.getMessage()),
                    e);
        } finally {
            inflater.end();
        }
    }
}
