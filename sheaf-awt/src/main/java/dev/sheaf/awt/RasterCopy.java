package dev.sheaf.awt;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.PixelFormat;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.ComponentSampleModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.DataBufferUShort;
import java.awt.image.DirectColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.awt.image.SampleModel;
import java.awt.image.SinglePixelPackedSampleModel;
import java.awt.image.WritableRaster;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A Sheaf image of a raster. Nothing tells of a write to a raster's array, so each draw compares the part that it shows
 * with a copy of the array, which runs at the speed of memory. It holds no reference to the raster's data.
 */
final class RasterCopy {
    /** Pixels are converted in bands of about this many, which stay in the processor's cache. */
    private static final int BAND = 1 << 16;

    private static final Set<Class<?>> FIXED_MODELS =
            Set.of(DirectColorModel.class, ComponentColorModel.class, IndexColorModel.class);

    private final SampleModel layout;
    private final ColorModel colors;
    private Image image;

    /** A batch that is replayed shows an image as it then is, so one that such a batch has drawn is never updated. */
    private boolean frozen;

    // Where a pixel lies in the array. A stride of zero means that the layout is unknown, and converted pixels are
    // compared.
    private final int pixelStride;
    private final int rowStride;
    private final Object seen;

    RasterCopy(BufferedImage source) {
        layout = source.getSampleModel();
        colors = source.getColorModel();
        image = Image.blank(layout.getWidth(), layout.getHeight());
        Object array = FIXED_MODELS.contains(colors.getClass()) ? array(source) : null;
        if (array != null && layout instanceof SinglePixelPackedSampleModel packed) {
            pixelStride = 1;
            rowStride = packed.getScanlineStride();
        } else if (array != null && layout instanceof ComponentSampleModel parts && isInterleaved(parts)) {
            pixelStride = parts.getPixelStride();
            rowStride = parts.getScanlineStride();
        } else {
            pixelStride = 0;
            rowStride = layout.getWidth();
        }
        seen = array == null || pixelStride == 0
                ? new int[layout.getWidth() * layout.getHeight()]
                : Array.newInstance(array.getClass().getComponentType(), Array.getLength(array));
        convert(source, 0, 0, layout.getWidth(), layout.getHeight());
    }

    /** Tells whether an image reads the same data in the same way. */
    boolean suits(BufferedImage source) {
        return Objects.equals(layout, source.getSampleModel()) && Objects.equals(colors, source.getColorModel());
    }

    ImageRegion region(int x, int y, int width, int height, boolean replayed) {
        frozen |= replayed;
        return width == image.width() && height == image.height() ? image.region() : image.region(x, y, width, height);
    }

    /** Brings a rectangle up to date. */
    void refresh(BufferedImage source, int x, int y, int width, int height) {
        int top = y;
        int bottom = y + height;
        if (pixelStride != 0) {
            Object array = requireNonNull(array(source));
            while (top < bottom && isSame(array, x, top, width)) {
                top++;
            }
            while (top < bottom && isSame(array, x, bottom - 1, width)) {
                bottom--;
            }
        }
        if (top < bottom) {
            convert(source, x, top, width, bottom - top);
        }
    }

    private void convert(BufferedImage source, int x, int y, int width, int height) {
        WritableRaster all =
                Raster.createWritableRaster(layout, source.getRaster().getDataBuffer(), null);
        BufferedImage whole = new BufferedImage(colors, all, colors.isAlphaPremultiplied(), null);
        int rows = Math.min(height, Math.max(1, BAND / width));
        BufferedImage band = new BufferedImage(width, rows, BufferedImage.TYPE_INT_ARGB_PRE);
        int[] pixels = Java2D.pixels(band);
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * pixels.length).order(ByteOrder.LITTLE_ENDIAN);
        Graphics2D graphics = band.createGraphics();
        graphics.setComposite(AlphaComposite.Src);
        for (int top = y; top < y + height; top += rows) {
            int count = Math.min(rows, y + height - top);
            // The array is noted first, so that what another thread writes meanwhile is found by the next draw.
            if (pixelStride != 0) {
                noteArray(requireNonNull(array(source)), x, top, width, count);
            }
            graphics.drawImage(whole, -x, -top, null);
            if (pixelStride != 0 || noteConverted(pixels, x, top, width, count)) {
                bytes.asIntBuffer().put(pixels);
                thawed().update(x, top, width, count, bytes, PixelFormat.BGRA_PREMULTIPLIED);
            }
        }
    }

    private void noteArray(Object array, int x, int y, int width, int height) {
        for (int row = y; row < y + height; row++) {
            int from = row * rowStride + x * pixelStride;
            System.arraycopy(array, from, seen, from, Math.min(width * pixelStride, Array.getLength(array) - from));
        }
    }

    /** Keeps converted rows, and tells whether any of them has changed. */
    private boolean noteConverted(int[] pixels, int x, int y, int width, int height) {
        boolean changed = false;
        for (int row = 0; row < height; row++) {
            int at = (y + row) * rowStride + x;
            changed |= !Arrays.equals(pixels, row * width, (row + 1) * width, (int[]) seen, at, at + width);
            System.arraycopy(pixels, row * width, seen, at, width);
        }
        return changed;
    }

    private Image thawed() {
        if (frozen) {
            frozen = false;
            ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * image.width() * image.height());
            image.copyTo(bytes, PixelFormat.RGBA_PREMULTIPLIED);
            image = Image.of(image.width(), image.height(), bytes, PixelFormat.RGBA_PREMULTIPLIED);
        }
        return image;
    }

    private boolean isSame(Object array, int x, int y, int width) {
        int from = y * rowStride + x * pixelStride;
        int to = Math.min(from + width * pixelStride, Array.getLength(array));
        if (array instanceof int[] ints) {
            return Arrays.equals(ints, from, to, (int[]) seen, from, to);
        }
        return array instanceof byte[] bytes
                ? Arrays.equals(bytes, from, to, (byte[]) seen, from, to)
                : Arrays.equals((short[]) array, from, to, (short[]) seen, from, to);
    }

    private static boolean isInterleaved(ComponentSampleModel layout) {
        return Arrays.stream(layout.getBandOffsets())
                .allMatch(offset -> offset >= 0 && offset < layout.getPixelStride());
    }

    /** Returns the one array that holds an image from its start, or null if it has none of a usual type. */
    private static @Nullable Object array(BufferedImage image) {
        DataBuffer buffer = image.getRaster().getDataBuffer();
        if (buffer.getNumBanks() != 1 || buffer.getOffset() != 0) {
            return null;
        }
        if (buffer instanceof DataBufferInt ints) {
            return ints.getData();
        }
        if (buffer instanceof DataBufferByte bytes) {
            return bytes.getData();
        }
        return buffer instanceof DataBufferUShort shorts ? shorts.getData() : null;
    }
}
