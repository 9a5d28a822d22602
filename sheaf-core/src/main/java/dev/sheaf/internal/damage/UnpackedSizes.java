package dev.sheaf.internal.damage;

import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Counts the bytes that a TIFF's strip unpacks to. One that breaks the rules of its packing has a negative size. */
final class UnpackedSizes {
    private static final int BROKEN = -1;

    private static final int CLEAR = 256;
    private static final int END = 257;
    private static final int CODES = 4096;

    private UnpackedSizes() {}

    /** Takes the size at which the end code is due. Some writers leave that out, or write it a bit too narrow. */
    static long lzw(byte[] strip, boolean reversed, long due) {
        int[] lengths = new int[CODES];
        Arrays.fill(lengths, 0, CLEAR, 1);
        long size = 0;
        int next = END + 1;
        int latest = 0;
        for (int at = 0, bits = 0, held = 0; size != due || strip.length - at > 2; ) {
            // Codes grow wider one entry early.
            int width = Math.min(12, Integer.SIZE - Integer.numberOfLeadingZeros(next + 1));
            for (; held < width && at < strip.length; held += Byte.SIZE, at++) {
                bits = bits << Byte.SIZE | (reversed ? Integer.reverse(strip[at]) >>> 24 : strip[at] & 0xFF);
            }
            held -= width;
            int code = held < 0 ? END : bits >>> held & (1 << width) - 1;
            if (code == END) {
                break;
            } else if (code == CLEAR) {
                next = END + 1;
                latest = 0;
                continue;
            }
            if (latest > 0 && next < CODES) {
                lengths[next++] = latest + 1;
            }
            if (code >= next) {
                return size == due ? size : BROKEN;
            }
            latest = lengths[code];
            size += latest;
        }
        return size;
    }

    /** Goes on to the checksum, where the reader stops at the last pixel. It gives up past a size. */
    static long zlib(byte[] strip, long most) {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(strip);
            byte[] block = new byte[8192];
            long size = 0;
            for (int count = 1; count > 0 && size <= most; size += count) {
                count = inflater.inflate(block);
            }
            return size;
        } catch (DataFormatException e) {
            return BROKEN;
        } finally {
            inflater.end();
        }
    }

    /** Takes the size at which the strip is due to end, where a byte may pad it. */
    static long packBits(byte[] strip, long due) {
        long size = 0;
        int at = 0;
        while (at < strip.length - (size == due ? 1 : 0)) {
            int header = strip[at++];
            if (header != Byte.MIN_VALUE) {
                size += Math.abs(header) + 1;
                at += Math.max(0, header) + 1;
            }
        }
        return at > strip.length ? BROKEN : size;
    }
}
