package dev.sheaf.internal.damage;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteOrder;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Holds the runs of a compressed BMP file within its picture. They may leave pixels out, and end early with a mark. */
final class BmpRuns {
    // Places in the file.
    private static final int PIXELS_AT = 10;
    private static final int COMPRESSION_AT = 30;

    /** The header of OS/2, which has no compression. */
    private static final int CORE_HEADER = 12;

    private static final int RLE8 = 1;
    private static final int RLE4 = 2;

    // What follows a count of zero, unless it is a number of plain pixels.
    private static final int END_OF_ROW = 0;
    private static final int END = 1;
    private static final int JUMP = 2;

    private BmpRuns() {}

    static BufferedImage read(ImageReader reader, ImageInputStream in) throws IOException {
        BufferedImage image = reader.read(0);
        in.setByteOrder(ByteOrder.LITTLE_ENDIAN);
        in.seek(PIXELS_AT);
        long start = in.readUnsignedInt();
        if (in.readInt() != CORE_HEADER) {
            in.seek(COMPRESSION_AT);
            int compression = in.readInt();
            long size = in.readUnsignedInt();
            if (compression == RLE8 || compression == RLE4) {
                in.seek(start);
                walk(in, size == 0 ? Long.MAX_VALUE : start + size, compression == RLE8 ? 1 : 2, image);
            }
        }
        return image;
    }

    private static void walk(ImageInputStream in, long end, int pixelsPerByte, BufferedImage image) throws IOException {
        // Some writers pad a row to four bytes, as if it were not compressed.
        int widest = (image.getWidth() + 4 * pixelsPerByte - 1) & -(4 * pixelsPerByte);
        for (int x = 0, y = 0; y < image.getHeight(); ) {
            if (in.getStreamPosition() + 2 > end) {
                throw CheckedReading.damaged("its pixels end after " + y + " of " + image.getHeight() + " rows");
            }
            int count = in.readUnsignedByte();
            int value = in.readUnsignedByte();
            if (count > 0) {
                x += count;
            } else if (value == END) {
                return;
            } else if (value == END_OF_ROW) {
                x = 0;
                y++;
            } else if (value == JUMP) {
                x += in.readUnsignedByte();
                y += in.readUnsignedByte();
            } else {
                x += value;
                in.skipBytes(((value + pixelsPerByte - 1) / pixelsPerByte + 1) & ~1);
            }
            if (x > widest) {
                throw CheckedReading.damaged("a row has more than its " + image.getWidth() + " pixels");
            }
        }
    }
}
