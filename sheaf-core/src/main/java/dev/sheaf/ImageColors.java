package dev.sheaf;

import dev.sheaf.internal.pixels.Channels;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.PixelInterleavedSampleModel;
import java.awt.image.Raster;
import java.io.IOException;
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
        Image image = Image.blank(width, decoded.getHeight());
        int[] pixels = image.bitmap().edit(0, 0, width, image.height());
        Raster raster = decoded.getRaster();
        // Java's own colours are straight, even where the model's are not.
        Alpha meaning = alpha == Alpha.PREMULTIPLIED && model.isAlphaPremultiplied() ? Alpha.AS_DECLARED : alpha;
        if (model instanceof IndexColorModel palette && model.getTransferType() == DataBuffer.TYPE_BYTE) {
            lookUp(raster, palette, meaning, pixels);
        } else if (isPlainBytes(model)
                && raster.getSampleModel() instanceof PixelInterleavedSampleModel
                && raster.getParent() == null) {
            pack(raster, meaning, pixels);
        } else {
            convertRows(decoded, greyKey, meaning, pixels);
        }
        return image;
    }

    /** Turns a colour of the file into a stored pixel. */
    private static int stored(int argb, Alpha alpha) {
        return alpha == Alpha.PREMULTIPLIED
                ? Channels.swapRedBlue(argb)
                : Channels.fromArgb(alpha == Alpha.IGNORED ? argb | Color.BLACK : argb);
    }

    /** Tells whether pixels are a byte for each channel of sRGB, which {@code getRGB} takes one by one. */
    private static boolean isPlainBytes(ColorModel model) {
        return model.getTransferType() == DataBuffer.TYPE_BYTE
                && model instanceof ComponentColorModel
                && model.getColorSpace().isCS_sRGB()
                && !model.isAlphaPremultiplied()
                && Arrays.stream(model.getComponentSize()).allMatch(bits -> bits == Byte.SIZE);
    }

    private static void lookUp(Raster raster, IndexColorModel palette, Alpha alpha, int[] pixels) {
        int[] table = new int[256];
        Arrays.setAll(table, index -> stored(palette.getRGB(index), alpha));
        byte[] indices = new byte[raster.getWidth()];
        for (int y = 0; y < raster.getHeight(); y++) {
            raster.getDataElements(0, y, indices.length, 1, indices);
            for (int x = 0, row = y * indices.length; x < indices.length; x++) {
                pixels[row + x] = table[indices[x] & 0xFF];
            }
        }
    }

    /** Reads the raster's own array, since a copy of channels that are not in order took longer than decoding a BMP. */
    private static void pack(Raster raster, Alpha alpha, int[] pixels) {
        PixelInterleavedSampleModel layout = (PixelInterleavedSampleModel) raster.getSampleModel();
        byte[] bytes = ((DataBufferByte) raster.getDataBuffer()).getData();
        int[] bands = layout.getBandOffsets();
        int red = bands[0];
        int green = bands[1];
        int blue = bands[2];
        int opacity = bands.length > 3 ? bands[3] : -1;
        int step = layout.getPixelStride();
        int width = raster.getWidth();
        for (int y = 0; y < raster.getHeight(); y++) {
            int at = raster.getDataBuffer().getOffset() + y * layout.getScanlineStride();
            for (int next = y * width, end = next + width; next < end; next++, at += step) {
                int rgb = (bytes[at + red] & 0xFF) << 16 | (bytes[at + green] & 0xFF) << 8 | (bytes[at + blue] & 0xFF);
                pixels[next] = opacity < 0
                        ? Channels.swapRedBlue(rgb) | Color.BLACK
                        : stored(bytes[at + opacity] << 24 | rgb, alpha);
            }
        }
    }

    private static void convertRows(BufferedImage decoded, int greyKey, Alpha alpha, int[] pixels) {
        ColorModel model = decoded.getColorModel();
        ColorSpace space = model.getColorSpace();
        boolean direct = space.getType() == ColorSpace.TYPE_GRAY
                || (space.getType() == ColorSpace.TYPE_CMYK && !(space instanceof ICC_ColorSpace));
        int width = decoded.getWidth();
        int[] row = new int[width];
        double[] samples = new double[direct ? width * model.getNumComponents() : 0];
        for (int y = 0; y < decoded.getHeight(); y++) {
            if (direct) {
                convert(decoded.getRaster().getPixels(0, y, width, 1, samples), model, greyKey, row);
            } else {
                decoded.getRGB(0, y, width, 1, row, 0, width);
            }
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = stored(row[x], alpha);
            }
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
