package dev.sheaf.internal.damage;

import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.COMPRESSION_DEFLATE;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.COMPRESSION_JPEG;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.COMPRESSION_LZW;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.COMPRESSION_NONE;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.COMPRESSION_PACKBITS;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.COMPRESSION_ZLIB;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.FILL_ORDER_RIGHT_TO_LEFT;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.PHOTOMETRIC_INTERPRETATION_Y_CB_CR;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.PLANAR_CONFIGURATION_PLANAR;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_BITS_PER_SAMPLE;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_COMPRESSION;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_FILL_ORDER;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_JPEG_TABLES;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_PHOTOMETRIC_INTERPRETATION;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_PLANAR_CONFIGURATION;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_SAMPLES_PER_PIXEL;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_STRIP_BYTE_COUNTS;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_STRIP_OFFSETS;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_TILE_BYTE_COUNTS;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.TAG_TILE_OFFSETS;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.plugins.tiff.TIFFDirectory;
import javax.imageio.plugins.tiff.TIFFField;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;

/** Holds each compressed strip or tile of a TIFF file to the size that it has to unpack to. */
final class TiffStrips {
    /** The reader itself warns of damage in fax codes, and the sizes of other strips are often wrong with no harm. */
    private static final Set<Integer> CHECKED =
            Set.of(COMPRESSION_LZW, COMPRESSION_ZLIB, COMPRESSION_DEFLATE, COMPRESSION_PACKBITS, COMPRESSION_JPEG);

    private final TIFFDirectory tags;
    private final int compression;
    private final boolean tiled;
    private final int height;
    private final int stripWidth;
    private final int stripHeight;
    private final int across;
    private final int down;

    private TiffStrips(ImageReader reader) throws IOException {
        tags = TIFFDirectory.createFromMetadata(reader.getImageMetadata(0));
        compression = number(TAG_COMPRESSION, 0, COMPRESSION_NONE);
        tiled = reader.isImageTiled(0);
        height = reader.getHeight(0);
        stripWidth = reader.getTileWidth(0);
        stripHeight = reader.getTileHeight(0);
        across = (reader.getWidth(0) - 1) / stripWidth + 1;
        down = (height - 1) / stripHeight + 1;
    }

    static BufferedImage read(ImageReader reader, ImageInputStream in) throws IOException {
        TiffStrips strips = new TiffStrips(reader);
        strips.refuseMisread();
        // The reader comes before the check, since it refuses tags that make no sense.
        BufferedImage image = reader.read(0);
        strips.check(in);
        return strips.isLumaAndChroma() ? inSrgb(image) : image;
    }

    /** YCbCr is made from colours with their gamma (TIFF 6.0, section 21), but the reader calls its result linear light. */
    private static BufferedImage inSrgb(BufferedImage image) {
        ColorModel read = image.getColorModel();
        if (!read.getColorSpace().equals(ColorSpace.getInstance(ColorSpace.CS_LINEAR_RGB))) {
            return image;
        }
        ColorModel model = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_sRGB),
                read.hasAlpha(),
                read.isAlphaPremultiplied(),
                read.getTransparency(),
                read.getTransferType());
        return new BufferedImage(model, image.getRaster(), read.isAlphaPremultiplied(), null);
    }

    /** Refuses the sound files that the reader gets wrong. */
    private void refuseMisread() throws IOException {
        if (compression == COMPRESSION_JPEG && !isPlanar() && samples() == 4) {
            throw new IOException("JPEG compression of four channels is not supported; save it with LZW or ZIP");
        }
        if (compression == COMPRESSION_PACKBITS && isReversed()) {
            throw new IOException("PackBits with a FillOrder of 2 is not supported; save it with LZW");
        }
    }

    private void check(ImageInputStream in) throws IOException {
        TIFFField offsets = either(TAG_TILE_OFFSETS, TAG_STRIP_OFFSETS);
        TIFFField sizes = either(TAG_TILE_BYTE_COUNTS, TAG_STRIP_BYTE_COUNTS);
        if (!CHECKED.contains(compression) || offsets == null || sizes == null) {
            return;
        }
        long count = Math.min(offsets.getCount(), (long) across * down * (isPlanar() ? samples() : 1));
        for (int index = 0; index < count; index++) {
            // The last byte is read first, so that no memory is set aside for a size that the file only claims.
            in.seek(offsets.getAsLong(index) + sizes.getAsLong(index) - 1);
            in.readByte();
            byte[] strip = new byte[sizes.getAsInt(index)];
            in.seek(offsets.getAsLong(index));
            in.readFully(strip);
            if (!isSound(strip, index)) {
                throw CheckedReading.damaged("%s %d of %d does not unpack to its pixels"
                        .formatted(tiled ? "tile" : "strip", index + 1, count));
            }
        }
    }

    private boolean isSound(byte[] strip, int index) throws IOException {
        int rows = tiled ? stripHeight : Math.min(stripHeight, height - index % down * stripHeight);
        if (compression == COMPRESSION_JPEG) {
            return isSoundJpeg(strip, rows);
        }
        long rowBytes = (stripWidth * bitsPerPixel(index / across / down) + 7) / Byte.SIZE;
        // Colour that is subsampled takes less, and is padded to blocks of up to four pixels a side.
        boolean subsampled = isLumaAndChroma();
        long least = rowBytes * rows / (subsampled ? 3 : 1);
        // Some writers fill up the last strip.
        long most = subsampled ? (rowBytes + 9) * (stripHeight + 3L) : rowBytes * stripHeight;
        long size = switch (compression) {
            case COMPRESSION_LZW -> UnpackedSizes.lzw(strip, isReversed(), least);
            case COMPRESSION_PACKBITS -> UnpackedSizes.packBits(strip, least);
            default -> UnpackedSizes.zlib(strip, most);
        };
        return subsampled ? size >= least && size <= most : size == least || size == most;
    }

    /** The reader keeps the warnings of its JPEG reader to itself, so the strip is read again. */
    private boolean isSoundJpeg(byte[] strip, int rows) throws IOException {
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        TIFFField tables = tags.getTIFFField(TAG_JPEG_TABLES);
        if (tables != null) {
            stream.writeBytes(tables.getAsBytes());
        }
        stream.writeBytes(strip);
        ImageReader jpeg = ImageIO.getImageReadersByFormatName("jpeg").next();
        try (ImageInputStream in = Inputs.of(stream.toByteArray())) {
            Warnings warnings = Warnings.of(jpeg);
            jpeg.setInput(in, true, true);
            if (jpeg.getWidth(0) != stripWidth || jpeg.getHeight(0) < rows || jpeg.getHeight(0) > stripHeight) {
                return false;
            }
            jpeg.readRaster(0, null);
            warnings.excuseMissingEnd();
            warnings.check();
            return true;
        } finally {
            jpeg.dispose();
        }
    }

    private long bitsPerPixel(int plane) {
        if (isPlanar()) {
            return number(TAG_BITS_PER_SAMPLE, plane, 1);
        }
        long bits = 0;
        for (int sample = 0; sample < samples(); sample++) {
            bits += number(TAG_BITS_PER_SAMPLE, sample, 1);
        }
        return bits;
    }

    private boolean isLumaAndChroma() {
        return number(TAG_PHOTOMETRIC_INTERPRETATION, 0, 0) == PHOTOMETRIC_INTERPRETATION_Y_CB_CR;
    }

    private boolean isReversed() {
        return number(TAG_FILL_ORDER, 0, 1) == FILL_ORDER_RIGHT_TO_LEFT;
    }

    private boolean isPlanar() {
        return number(TAG_PLANAR_CONFIGURATION, 0, 1) == PLANAR_CONFIGURATION_PLANAR;
    }

    private int samples() {
        return number(TAG_SAMPLES_PER_PIXEL, 0, 1);
    }

    /** Returns one of a tag's numbers. A tag with too few has its first for all. */
    private int number(int tag, int index, int absent) {
        TIFFField field = tags.getTIFFField(tag);
        return field == null ? absent : field.getAsInt(index < field.getCount() ? index : 0);
    }

    private @Nullable TIFFField either(int tag, int other) {
        return tags.getTIFFField(tags.containsTIFFField(tag) ? tag : other);
    }
}
