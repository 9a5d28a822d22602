package dev.sheaf.internal.damage;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/**
 * Walks the segments of a JPEG file for two things that libjpeg leaves undone. It reports only its first flaw, so the harmless
 * ones that come before the pixels are mended here. And it takes any number of scans for a whole picture, so a file that has lost
 * its last ones has to be told from one that lacks only its end marker.
 */
final class JpegSegments {
    private static final int BASELINE = 0xC0;
    private static final int EXTENDED = 0xC1;
    private static final int PROGRESSIVE = 0xC2;
    private static final int FIRST_RESTART = 0xD0;
    private static final int START = 0xD8;
    private static final int END = 0xD9;
    private static final int SCAN = 0xDA;
    private static final int JFIF = 0xE0;
    private static final int LAST_COEFFICIENT = 63;

    private final byte[] file;
    private final ByteArrayOutputStream mended;
    private boolean progressive;

    /** For each component's id, a bit for each of its coefficients that no scan has given in full. */
    private final long[] missing = new long[256];

    private JpegSegments(byte[] file) {
        this.file = file;
        mended = new ByteArrayOutputStream(file.length);
    }

    static BufferedImage read(ImageReader reader, ImageInputStream in, Warnings warnings) throws IOException {
        JpegSegments segments = new JpegSegments(Inputs.drain(in));
        segments.walk();
        reader.setInput(Inputs.of(segments.mended.toByteArray()), true, true);
        BufferedImage image = reader.read(0);
        if (Arrays.stream(segments.missing).allMatch(coefficients -> coefficients == 0)) {
            warnings.excuseMissingEnd();
        }
        return image;
    }

    private void walk() {
        boolean framed = false;
        for (int at = nextMarker(0); at < file.length; ) {
            int marker = file[at + 1] & 0xFF;
            boolean bare = marker == START || marker == END || at + 4 > file.length;
            int end = Math.min(file.length, at + 2 + (bare ? 0 : Math.max(2, length(at))));
            if (!bare && end > at + 4) {
                inspect(marker, ByteBuffer.wrap(file, at + 4, end - at - 4).slice());
            }
            int next = nextMarker(end);
            // Only a scan is followed by data.
            mended.write(file, at, (marker == SCAN ? next : end) - at);
            // A stream of tables alone may come before the picture's, and anything may follow that.
            framed |= marker == SCAN;
            at = marker == END && framed ? file.length : next;
        }
    }

    private int length(int marker) {
        return (file[marker + 2] & 0xFF) << 8 | (file[marker + 3] & 0xFF);
    }

    /** Passes over fill bytes, and over the stuffed zeros and the restart markers that belong to a scan's data. */
    private int nextMarker(int from) {
        for (int at = from; at + 1 < file.length; at++) {
            if (file[at] == (byte) 0xFF) {
                int code = file[at + 1] & 0xFF;
                if (code != 0 && code != 0xFF && (code & ~7) != FIRST_RESTART) {
                    return at;
                }
            }
        }
        return file.length;
    }

    /** A body that is too short is left for libjpeg to refuse. */
    private void inspect(int marker, ByteBuffer body) {
        if (marker == BASELINE || marker == EXTENDED || marker == PROGRESSIVE) {
            progressive = marker == PROGRESSIVE;
            for (int component = 6; component < body.limit(); component += 3) {
                missing[body.get(component) & 0xFF] = -1;
            }
        } else if (marker == SCAN && body.limit() > 3) {
            inspectScan(body, body.limit() - 3);
        } else if (marker == JFIF && body.limit() > 5 && body.getInt(0) == 0x4A464946) {
            // libjpeg warns of any other major version.
            body.put(5, (byte) 1);
        }
    }

    /** Takes where the scan's first and last coefficient and its bit positions are. */
    private void inspectScan(ByteBuffer body, int range) {
        if (!progressive) {
            // These have no meaning here, and some phones leave them zero.
            body.put(range, new byte[] {0, LAST_COEFFICIENT, 0});
        }
        boolean lastBit = (body.get(range + 2) & 0xF) == 0;
        for (int component = 1; component < range && lastBit; component += 2) {
            missing[body.get(component) & 0xFF] &=
                    ~(-1L << body.get(range) & -1L >>> (LAST_COEFFICIENT - body.get(range + 1)));
        }
    }
}
