package dev.sheaf;

import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.pixels.Channels;
import dev.sheaf.internal.pixels.PngWriter;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Turns pixels into the bytes of an image file, through ImageIO for all but PNG. */
final class ImageEncoder {
    private static final int MAX_GIF_SIDE = 0xFFFF;

    private ImageEncoder() {}

    static void encode(Bitmap bitmap, OutputStream out, String format) throws IOException {
        if (format.equalsIgnoreCase("png")) {
            PngWriter.write(bitmap, out);
            return;
        }
        Iterator<ImageWriter> writers = ImageIO.getImageWritersBySuffix(format);
        ImageWriter writer = writers.hasNext() ? writers.next() : null;
        if (writer == null || !canEncode(writer, BufferedImage.TYPE_INT_RGB)) {
            throw new IOException("cannot write the image format '" + format + "'; use png, jpg, gif, bmp or tiff");
        }
        if (format.equalsIgnoreCase("gif") && Math.max(bitmap.width(), bitmap.height()) > MAX_GIF_SIDE) {
            // The writer would keep only the low bits of the size.
            throw new IOException("a GIF's sides end at " + MAX_GIF_SIDE + " pixels; use png");
        }
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            boolean alpha = canEncode(writer, BufferedImage.TYPE_INT_ARGB);
            writer.setOutput(stream);
            writer.write(toBufferedImage(bitmap, alpha));
        } finally {
            writer.dispose();
        }
    }

    private static boolean canEncode(ImageWriter writer, int type) {
        return writer.getOriginatingProvider().canEncodeImage(ImageTypeSpecifier.createFromBufferedImageType(type));
    }

    private static BufferedImage toBufferedImage(Bitmap bitmap, boolean alpha) {
        BufferedImage image = new BufferedImage(
                bitmap.width(), bitmap.height(), alpha ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        int[] argb = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        int[] pixels = bitmap.pixels();
        for (int i = 0; i < pixels.length; i++) {
            // A premultiplied colour is that colour over black.
            argb[i] = alpha ? Channels.toArgb(pixels[i]) : Channels.swapRedBlue(pixels[i]);
        }
        return image;
    }
}
