package dev.sheaf;

import dev.sheaf.ImageColors.Alpha;
import dev.sheaf.internal.damage.CheckedReading;
import dev.sheaf.internal.pixels.PngChunks;
import java.awt.image.BufferedImage;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.util.Iterator;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** Turns the bytes of an image file into an {@link Image}, through ImageIO. */
final class ImageDecoder {
    /** What deflate packs into one byte at most. A GIF's limit is about 2,700, and a JPEG's is less. */
    private static final int PNG_PACKING = 1032;

    private static final int OTHER_PACKING = 4096;

    /** The other formats can say in a few bytes that a page is blank, so pixels that take less than this are just tried. */
    private static final long ALWAYS_TRIED_BYTES = 16 << 20;

    private ImageDecoder() {}

    static Image decode(InputStream encoded, Alpha alpha) throws IOException {
        PushbackInputStream file = new PushbackInputStream(encoded, Long.BYTES);
        PngChunks png = PngChunks.startsAt(file) ? new PngChunks(file) : null;
        try (ImageInputStream in = new MemoryCacheImageInputStream(png == null ? file : png)) {
            Iterator<ImageReader> readers =
                    png == null ? ImageIO.getImageReaders(in) : ImageIO.getImageReadersByFormatName("png");
            if (!readers.hasNext()) {
                throw new IOException("not an image in a known format (PNG, JPEG, GIF, BMP or TIFF)");
            }
            return read(readers.next(), in, png, alpha);
        }
    }

    private static Image read(ImageReader reader, ImageInputStream in, @Nullable PngChunks png, Alpha alpha)
            throws IOException {
        try {
            reader.setInput(in, png != null, true);
            checkSize(reader, in);
            BufferedImage decoded = CheckedReading.read(reader, in);
            if (png != null) {
                // The reader stops at the last pixel, before the last checksum.
                png.transferTo(OutputStream.nullOutputStream());
            }
            return ImageColors.toImage(decoded, greyKey(reader), alpha);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            // ImageIO's readers report some kinds of damage with unchecked exceptions.
            throw failure(reader.getFormatName().toUpperCase(Locale.ROOT), e);
        } finally {
            reader.dispose();
        }
    }

    /** ImageIO makes room for all the pixels that a header declares before it finds that they are not there. */
    private static void checkSize(ImageReader reader, ImageInputStream in) throws IOException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        Image.checkSize(width, height);
        long pixels = (long) width * height;
        ImageTypeSpecifier type = reader.getRawImageType(0);
        int bits = type == null
                ? Byte.SIZE
                : IntStream.of(type.getSampleModel().getSampleSize()).sum();
        long bytes = pixels * bits / Byte.SIZE;
        long least = reader.getFormatName().equals("png")
                ? bytes / PNG_PACKING
                : (bytes - ALWAYS_TRIED_BYTES) / OTHER_PACKING;
        long position = in.getStreamPosition();
        if (least > position) {
            in.seek(least);
            if (in.read() < 0) {
                throw new IOException("the file ends early for " + width + " x " + height + " pixels");
            }
            in.seek(position);
        }
        long needed = bytes + pixels * Integer.BYTES;
        if (needed > Runtime.getRuntime().maxMemory()) {
            throw new OutOfMemoryError("its %d x %d pixels take %d MiB".formatted(width, height, needed >> 20));
        }
    }

    /** The readers wrap what went wrong, even a lack of memory, in words such as "Error reading PNG metadata". */
    private static IOException failure(String format, Throwable thrown) {
        Throwable root = thrown;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String reason;
        if (root instanceof OutOfMemoryError) {
            reason = "it needs more memory than Java's heap has (" + root.getMessage() + "); allow more with -Xmx";
        } else if (root instanceof EOFException) {
            reason = "the file ends early";
        } else if (root instanceof NullPointerException
                || root instanceof ArithmeticException
                || root instanceof IndexOutOfBoundsException) {
            // These tell of the reader's own code, and not of the file.
            reason = "it is damaged";
        } else {
            reason = Objects.requireNonNullElse(root.getMessage(), "it is damaged");
        }
        return new IOException("cannot read the " + format + " image: " + reason.replaceAll("\\p{Cntrl}", " "), root);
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
