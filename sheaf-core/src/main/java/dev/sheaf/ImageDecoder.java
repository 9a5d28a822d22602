package dev.sheaf;

import dev.sheaf.internal.pixels.Channels;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Turns the bytes of an image file into an {@link Image}, through ImageIO. */
final class ImageDecoder {
    private ImageDecoder() {}

    static Image decode(InputStream encoded) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(encoded)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException("not an image in a known format (PNG, JPEG, GIF, BMP or TIFF)");
            }
            return convert(read(readers.next(), in));
        }
    }

    private static BufferedImage read(ImageReader reader, ImageInputStream in) throws IOException {
        // The JPEG reader only warns about a file that ends early, and fills the rest of the picture with grey.
        reader.addIIOReadWarningListener((source, warning) -> {
            if (warning.startsWith("Truncated File")) {
                throw new IllegalStateException("the file ends early");
            }
        });
        try {
            reader.setInput(in, true, true);
            Image.checkSize(reader.getWidth(0), reader.getHeight(0));
            return reader.read(0);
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

    private static Image convert(BufferedImage decoded) {
        int width = decoded.getWidth();
        ColorModel model = decoded.getColorModel();
        boolean grey = model.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        Image image = Image.blank(width, decoded.getHeight());
        int[] row = new int[width];
        int[] samples = new int[grey ? width * model.getNumComponents() : 0];
        for (int y = 0; y < image.height(); y++) {
            if (grey) {
                greyToArgb(decoded.getRaster().getPixels(0, y, width, 1, samples), model, row);
            } else {
                decoded.getRGB(0, y, width, 1, row, 0, width);
            }
            image.update(0, y, width, 1, row);
        }
        return image;
    }

    /** Files hold sRGB greys, but Java takes them for linear light, so {@code getRGB} would brighten them. */
    private static void greyToArgb(int[] samples, ColorModel model, int[] argb) {
        int bands = model.getNumComponents();
        double toByte = 255 / (Math.pow(2, model.getComponentSize(0)) - 1);
        for (int x = 0; x < argb.length; x++) {
            int grey = (int) Math.round(samples[x * bands] * toByte);
            int alpha = bands > 1 ? (int) Math.round(samples[x * bands + 1] * toByte) : 255;
            int color = alpha << 24 | grey * 0x010101;
            argb[x] = model.isAlphaPremultiplied() ? Channels.unpremultiply(color) : color;
        }
    }
}
