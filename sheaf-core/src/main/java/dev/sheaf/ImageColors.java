package dev.sheaf;

import dev.sheaf.internal.pixels.Channels;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Takes the pixels out of a decoded file. Files hold sRGB values, but Java takes greys and CMYK with no profile for linear
 * light, so {@code getRGB} would brighten them; those are converted here.
 */
final class ImageColors {
    static final int NO_KEY = -1;

    /** What is made of a file's alpha. */
    enum Alpha {
        AS_DECLARED,
        /** The colours are multiplied by it already, even if the file does not say so. */
        PREMULTIPLIED,
        IGNORED
    }

    private ImageColors() {}

    /** Converts an image, making one 8-bit grey transparent unless that is {@link #NO_KEY}. */
    static Image toImage(BufferedImage decoded, int greyKey, Alpha alpha) throws IOException {
        int width = decoded.getWidth();
        ColorModel model = decoded.getColorModel();
        ColorSpace space = model.getColorSpace();
        if (space.getType() >= ColorSpace.TYPE_2CLR) {
            // ImageIO would pass the first three channels off as red, green and blue.
            throw new IOException("its " + space.getNumComponents() + " channels are not RGB, grey or plain CMYK");
        }
        boolean direct = space.getType() == ColorSpace.TYPE_GRAY
                || (space.getType() == ColorSpace.TYPE_CMYK && !(space instanceof ICC_ColorSpace));
        boolean plain = isPlainBytes(model);
        byte[] channels = new byte[plain ? width * model.getNumComponents() : 0];
        Image image = Image.blank(width, decoded.getHeight());
        int[] row = new int[width];
        double[] samples = new double[direct ? width * model.getNumComponents() : 0];
        boolean asTheyAre = alpha == Alpha.PREMULTIPLIED && !model.isAlphaPremultiplied();
        ByteBuffer bytes =
                ByteBuffer.allocate(asTheyAre ? width * Integer.BYTES : 0).order(ByteOrder.LITTLE_ENDIAN);
        for (int y = 0; y < image.height(); y++) {
            if (direct) {
                convert(decoded.getRaster().getPixels(0, y, width, 1, samples), model, greyKey, row);
            } else if (plain) {
                pack((byte[]) decoded.getRaster().getDataElements(0, y, width, 1, channels), model, row);
            } else {
                decoded.getRGB(0, y, width, 1, row, 0, width);
            }
            if (alpha == Alpha.IGNORED) {
                Arrays.setAll(row, x -> row[x] | Color.BLACK);
            }
            if (asTheyAre) {
                bytes.asIntBuffer().put(row);
                image.update(0, y, width, 1, bytes, PixelFormat.BGRA_PREMULTIPLIED);
            } else {
                image.update(0, y, width, 1, row);
            }
        }
        return image;
    }

    /** Tells whether pixels are a palette's index or a byte for each channel of sRGB, which {@code getRGB} takes one by one. */
    private static boolean isPlainBytes(ColorModel model) {
        return model.getTransferType() == DataBuffer.TYPE_BYTE
                && (model instanceof IndexColorModel
                        || (model instanceof ComponentColorModel
                                && model.getColorSpace().isCS_sRGB()
                                && !model.isAlphaPremultiplied()
                                && Arrays.stream(model.getComponentSize()).allMatch(bits -> bits == Byte.SIZE)));
    }

    private static void pack(byte[] channels, ColorModel model, int[] argb) {
        if (model instanceof IndexColorModel palette) {
            Arrays.setAll(argb, x -> palette.getRGB(channels[x] & 0xFF));
            return;
        }
        int bands = model.getNumComponents();
        for (int x = 0, at = 0; x < argb.length; x++, at += bands) {
            int alpha = bands == 4 ? channels[at + 3] : 255;
            argb[x] = alpha << 24
                    | (channels[at] & 0xFF) << 16
                    | (channels[at + 1] & 0xFF) << 8
                    | (channels[at + 2] & 0xFF);
        }
    }

    private static void convert(double[] samples, ColorModel model, int greyKey, int[] argb) {
        int bands = model.getNumComponents();
        boolean floats =
                model.getTransferType() == DataBuffer.TYPE_FLOAT || model.getTransferType() == DataBuffer.TYPE_DOUBLE;
        double full = floats ? 1 : Math.pow(2, model.getComponentSize(0)) - 1;
        for (int x = 0, at = 0; x < argb.length; x++, at += bands) {
            int rgb;
            if (model.getNumColorComponents() == 1) {
                rgb = toByte(samples[at] / full) * 0x010101;
            } else {
                double light = 1 - samples[at + 3] / full;
                rgb = toByte((1 - samples[at] / full) * light) << 16
                        | toByte((1 - samples[at + 1] / full) * light) << 8
                        | toByte((1 - samples[at + 2] / full) * light);
            }
            int color = (model.hasAlpha() ? toByte(samples[at + bands - 1] / full) : 255) << 24 | rgb;
            if ((rgb & 0xFF) == greyKey) {
                color = rgb;
            }
            argb[x] = model.isAlphaPremultiplied() ? Channels.unpremultiply(color) : color;
        }
    }

    private static int toByte(double fraction) {
        return (int) Math.round(255 * Math.max(0, Math.min(1, fraction)));
    }
}
