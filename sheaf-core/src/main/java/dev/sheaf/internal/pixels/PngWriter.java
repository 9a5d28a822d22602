package dev.sheaf.internal.pixels;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Writes PNG files of 8-bit RGBA. Encoding a large picture takes longer than drawing it, so bands of it are compressed at once, on
 * the common pool. Each is a series of whole deflate blocks, and together they are one zlib stream. The bands do not depend on
 * the number of threads, so neither does the file.
 */
public final class PngWriter {
    static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte[] ZLIB_HEADER = {0x78, 0x5E};

    /** Eight bits a channel, RGBA, and the only compression and filter methods, with no interlacing. */
    private static final byte[] LAYOUT = {8, 6, 0, 0, 0};

    private static final int BAND_PIXELS = 1 << 17;

    /** The bands that are in memory at a time. */
    private static final int WAVE = 32;

    /** The best of zlib's quick levels. */
    private static final int LEVEL = 3;

    @SuppressWarnings("ArrayRecordComponent") // it is never compared
    private record Band(ByteBuffer lines, byte[] compressed) {}

    private PngWriter() {}

    public static void write(Bitmap bitmap, OutputStream stream) throws IOException {
        DataOutputStream out = new DataOutputStream(stream);
        out.write(SIGNATURE);
        writeChunk(
                out,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(bitmap.width())
                        .putInt(bitmap.height())
                        .put(LAYOUT)
                        .array());
        writeChunk(out, "IDAT", ZLIB_HEADER);
        int[] pixels = bitmap.pixels();
        int bands = (pixels.length - 1) / BAND_PIXELS + 1;
        Adler32 checksum = new Adler32();
        // The waves share their buffers, or they would fill the young heap and have the collector copy the picture.
        int bandPixels = Math.min(pixels.length, BAND_PIXELS);
        List<ByteBuffer> buffers = Stream.generate(
                        () -> ByteBuffer.allocate(4 * bandPixels + bandPixels / bitmap.width() + 1)
                                .order(ByteOrder.LITTLE_ENDIAN))
                .limit(Math.min(bands, WAVE))
                .toList();
        for (int first = 0; first < bands; first += WAVE) {
            List<Band> wave = IntStream.range(first, Math.min(bands, first + WAVE))
                    .parallel()
                    .mapToObj(band -> compress(
                            lines(pixels, bitmap.width(), band * BAND_PIXELS, buffers.get(band % WAVE)),
                            band == bands - 1))
                    .toList();
            for (Band band : wave) {
                checksum.update(band.lines.rewind());
                writeChunk(out, "IDAT", band.compressed);
            }
        }
        writeChunk(
                out,
                "IDAT",
                ByteBuffer.allocate(4).putInt((int) checksum.getValue()).array());
        writeChunk(out, "IEND", new byte[0]);
        out.flush();
    }

    /** Fills a buffer with the bytes of a band, which may start and end within a line. Each line starts with a zero, for no filter. */
    private static ByteBuffer lines(int[] pixels, int width, int from, ByteBuffer bytes) {
        int to = Math.min(pixels.length, from + BAND_PIXELS);
        bytes.clear();
        for (int at = from; at < to; ) {
            if (at % width == 0) {
                bytes.put((byte) 0);
            }
            for (int end = Math.min(to, at - at % width + width); at < end; at++) {
                bytes.putInt(Channels.unpremultiply(pixels[at]));
            }
        }
        return bytes.flip();
    }

    private static Band compress(ByteBuffer lines, boolean last) {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 16];
        Deflater deflater = new Deflater(LEVEL, true);
        try {
            deflater.setInput(lines);
            if (last) {
                deflater.finish();
            }
            int count;
            do {
                count = deflater.deflate(buffer, 0, buffer.length, last ? Deflater.NO_FLUSH : Deflater.SYNC_FLUSH);
                compressed.write(buffer, 0, count);
            } while (last ? !deflater.finished() : count == buffer.length);
        } finally {
            deflater.end();
        }
        return new Band(lines, compressed.toByteArray());
    }

    private static void writeChunk(DataOutputStream out, String type, byte[] data) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 checksum = new CRC32();
        checksum.update(name);
        checksum.update(data);
        out.writeInt(data.length);
        out.write(name);
        out.write(data);
        out.writeInt((int) checksum.getValue());
    }
}
