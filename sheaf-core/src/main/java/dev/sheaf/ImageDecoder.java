package dev.sheaf;

import dev.sheaf.ImageColors.Alpha;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.w3c.dom.Element;

/** Turns the bytes of an image file into an {@link Image}, through ImageIO. */
final class ImageDecoder {
    /** Deflate packs at most 1,032 bytes into one, and a pixel takes at least a bit. A JPEG holds far fewer. */
    private static final int MOST_PIXELS_IN_A_BYTE = 1032 * Byte.SIZE;

    private ImageDecoder() {}

    static Image decode(InputStream encoded, Alpha alpha) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(encoded)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException("not an image in a known format (PNG, JPEG, GIF, BMP or TIFF)");
            }
            return read(readers.next(), in, alpha);
        }
    }

    private static Image read(ImageReader reader, ImageInputStream in, Alpha alpha) throws IOException {
        // The JPEG reader only warns about a file that ends early, and fills the rest of the picture with grey.
        reader.addIIOReadWarningListener((source, warning) -> {
            if (warning.startsWith("Truncated File")) {
                throw new IllegalStateException("the file ends early");
            }
        });
        try {
            reader.setInput(in, true, true);
            Image.checkSize(reader.getWidth(0), reader.getHeight(0));
            checkLength(reader, in);
            return ImageColors.toImage(reader.read(0), greyKey(reader), alpha);
        } catch (IOException | RuntimeException e) {
            // ImageIO's readers report some kinds of damage with unchecked exceptions.
            if (e.getCause() instanceof OutOfMemoryError error) {
                throw error;
            }
            String format = reader.getFormatName().toUpperCase(Locale.ROOT);
            String reason = e.getMessage() == null ? "it is damaged" : e.getMessage();
            throw new IOException("cannot read the " + format + " image: " + reason, e);
        } finally {
            reader.dispose();
        }
    }

    /** ImageIO makes room for all the pixels that a header declares before it finds that they are not there. */
    private static void checkLength(ImageReader reader, ImageInputStream in) throws IOException {
        long least = (long) reader.getWidth(0) * reader.getHeight(0) / MOST_PIXELS_IN_A_BYTE;
        long position = in.getStreamPosition();
        if (least > position && List.of("png", "JPEG").contains(reader.getFormatName())) {
            in.seek(least);
            if (in.read() < 0) {
                throw new IOException(
                        "the file ends early for " + reader.getWidth(0) + " x " + reader.getHeight(0) + " pixels");
            }
            in.seek(position);
        }
    }

    /** Returns the transparent grey of a PNG with under eight bits, which ImageIO forgets to scale as it does the pixels. */
    private static int greyKey(ImageReader reader) throws IOException {
        if (!reader.getFormatName().equals("png")) {
            return ImageColors.NO_KEY;
        }
        Element png = (Element) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0");
        int bits = Integer.parseInt(((Element) png.getElementsByTagName("IHDR").item(0)).getAttribute("bitDepth"));
        return bits < 8 && png.getElementsByTagName("tRNS_Grayscale").item(0) instanceof Element key
                ? Integer.parseInt(key.getAttribute("gray")) * 255 / ((1 << bits) - 1)
                : ImageColors.NO_KEY;
    }
}
