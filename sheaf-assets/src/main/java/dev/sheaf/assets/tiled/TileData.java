package dev.sheaf.assets.tiled;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the gids of a tile layer as a stream, so that memory never depends on what compressed data unpacks to. */
final class TileData {
    /** Takes the gids of the cells that are not empty. */
    interface Sink {
        void accept(int column, int row, int gid) throws AssetException;
    }

    /** Gives unsigned gids, and then -1. */
    private interface Source {
        long next() throws IOException;
    }

    private interface Decompressor {
        InputStream open(InputStream packed) throws IOException;
    }

    private static final Map<String, Boolean> IS_BASE64 = Map.of("csv", false, "base64", true);
    private static final Map<String, Decompressor> DECOMPRESSORS = Map.of(
            "gzip", GZIPInputStream::new,
            "zlib", InflaterInputStream::new,
            "zstd", packed -> new ZstdInputStreamNoFinalizer(packed));

    private TileData() {}

    /**
     * Reads one rectangle of gids.
     *
     * @param data the element that names the encoding
     * @param block the element that holds the text: that one, or one of its chunks
     * @param layer names the layer in messages
     */
    static void read(Element data, Element block, CellBox box, String layer, Sink sink) throws AssetException {
        try {
            if (data.choice("encoding", IS_BASE64, false)) {
                Decompressor decompressor = data.choice("compression", DECOMPRESSORS, packed -> packed);
                try (InputStream in = decompressor.open(new ByteArrayInputStream(base64(block)))) {
                    ByteBuffer words = ByteBuffer.allocate(1024)
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .limit(0);
                    fill(box, () -> littleEndian(in, words), sink);
                }
            } else {
                fill(box, new CsvNumbers(block.text())::next, sink);
            }
        } catch (AssetException e) {
            throw e;
        } catch (IOException e) {
            String problem = Objects.requireNonNullElse(e.getMessage(), "it ends too early");
            throw block.error("the tile data of " + layer + " is broken: " + problem, e);
        }
    }

    /** Returns the bytes that an element's text encodes. */
    static byte[] base64(Element element) throws IOException {
        try {
            return Base64.getDecoder().decode(element.text().replaceAll("\\s+", ""));
        } catch (IllegalArgumentException e) {
            throw new IOException("it is not valid base64 (" + e.getMessage() + ")", e);
        }
    }

    private static void fill(CellBox box, Source source, Sink sink) throws IOException {
        for (int row = 0; row < box.rows() && !box.isEmpty(); row++) {
            for (int column = 0; column < box.columns(); column++) {
                long gid = source.next();
                if (gid < 0) {
                    throw wrongCount(String.valueOf((long) row * box.columns() + column), box);
                }
                if (!GidTable.isEmpty((int) gid)) {
                    sink.accept(box.column() + column, box.row() + row, (int) gid);
                }
            }
        }
        if (source.next() >= 0) {
            throw wrongCount("more", box);
        }
    }

    private static IOException wrongCount(String found, CellBox box) {
        return new IOException("it needs " + box.columns() + " x " + box.rows() + " cells, but has " + found);
    }

    private static long littleEndian(InputStream in, ByteBuffer words) throws IOException {
        if (!words.hasRemaining()) {
            words.clear().limit(in.readNBytes(words.array(), words.arrayOffset(), words.capacity()));
        }
        if (words.remaining() >= Integer.BYTES) {
            return Integer.toUnsignedLong(words.getInt());
        }
        if (words.hasRemaining()) {
            throw new IOException("it ends in the middle of a cell");
        }
        return -1;
    }
}
