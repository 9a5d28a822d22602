package dev.sheaf.assets.gltf;

import dev.sheaf.assets.AssetException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * The JSON of a file, and its binary chunk if it is a GLB that has one. JglTF's reader of these trusts the lengths, never
 * returns from a chunk of length -8, and refuses the unknown chunks that must be skipped.
 */
record Container(ByteBuffer json, @Nullable ByteBuffer binary) {
    private static final int MAGIC = 0x46546C67;
    private static final int JSON = 0x4E4F534A;
    private static final int BIN = 0x004E4942;
    private static final int HEADER = 12;
    private static final int CHUNK_HEADER = 8;

    /** Goes by the content, whatever the file's extension is. */
    static Container split(byte[] bytes, Place file) throws AssetException {
        ByteBuffer all = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < Integer.BYTES || all.getInt(0) != MAGIC) {
            return new Container(all, null);
        }
        need(all, HEADER, "the header", file);
        if (all.getInt(4) != 2) {
            throw file.error("it is binary glTF of version " + Integer.toUnsignedString(all.getInt(4))
                    + ", and only version 2 is read");
        }
        need(all, Integer.toUnsignedLong(all.getInt(8)), "the header declares that the file", file);
        all.limit(all.getInt(8));

        ByteBuffer json = chunk(all, HEADER, file);
        if (all.getInt(HEADER + 4) != JSON) {
            throw file.error("its first chunk is not the JSON chunk");
        }
        int second = HEADER + CHUNK_HEADER + json.limit();
        boolean hasBinary = all.limit() - second >= CHUNK_HEADER && all.getInt(second + 4) == BIN;
        // The padding should be spaces, but some exporters use zeros.
        while (json.limit() > 0 && json.get(json.limit() - 1) == 0) {
            json.limit(json.limit() - 1);
        }
        return new Container(json, hasBinary ? chunk(all, second, file) : null);
    }

    private static ByteBuffer chunk(ByteBuffer all, int start, Place file) throws AssetException {
        String name = "the chunk at byte " + start;
        need(all, start + CHUNK_HEADER, name, file);
        need(all, start + CHUNK_HEADER + Integer.toUnsignedLong(all.getInt(start)), name, file);
        return all.slice(start + CHUNK_HEADER, all.getInt(start));
    }

    private static void need(ByteBuffer all, long end, String what, Place file) throws AssetException {
        if (end > all.limit()) {
            throw file.error("it is cut short after " + all.limit() + " bytes: " + what + " ends at byte " + end);
        }
    }
}
