package dev.sheaf;

import dev.sheaf.internal.file.WholeFiles;
import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.pixels.Channels;
import dev.sheaf.internal.pixels.GpuPixels;
import dev.sheaf.internal.pixels.PixelBuffers;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of pixels in main memory. There is no GPU handle to manage: a renderer uploads an image when it is first
 * drawn, uploads the changed part after an update, and frees its copy once the image is no longer in use.
 *
 * <p>A draw shows the pixels that the image had when the draw was recorded. Any number of threads may read and draw
 * one image, as long as none is updating it.
 *
 * <p>Pixels are held premultiplied, in eight bits a channel, so the colour of a nearly transparent pixel comes back
 * rounded.
 */
public final class Image {
    /** The most pixels that an image can have, as in one of 32,768 by 32,768. */
    public static final int MAX_PIXELS = 1 << 30;

    private final Bitmap bitmap;
    private final ImageRegion whole;

    private Image(int width, int height) {
        this(width, height, null);
    }

    private Image(int width, int height, @Nullable GpuPixels onGpu) {
        checkSize(width, height);
        this.bitmap = new Bitmap(width, height, onGpu);
        this.whole = new ImageRegion(this, bitmap, 0, 0, width, height);
    }

    /** Returns a transparent image. */
    public static Image blank(int width, int height) {
        return new Image(width, height);
    }

    /** Returns an image with a copy of these {@linkplain Color colours}, row by row from the top. */
    public static Image ofArgb(int width, int height, int[] argb) {
        Image image = new Image(width, height);
        image.update(0, 0, width, height, argb);
        return image;
    }

    /** Returns an image with a copy of the pixels that start at the buffer's position, which does not move. */
    public static Image of(int width, int height, ByteBuffer pixels, PixelFormat format) {
        Image image = new Image(width, height);
        image.update(0, 0, width, height, pixels, format);
        return image;
    }

    /**
     * Reads a PNG, JPEG, GIF, BMP or TIFF file, or any other format that has an ImageIO plug-in. EXIF
     * orientation is not applied, nor is the colour profile of a PNG, whose values are taken as sRGB.
     *
     * @throws IOException with a message that names the file and the cause
     */
    public static Image read(Path file) throws IOException {
        return WholeFiles.read(file, Image::read);
    }

    /** Reads an encoded image from a stream, and leaves the stream open. */
    public static Image read(InputStream encoded) throws IOException {
        return ImageDecoder.decode(encoded, ImageColors.Alpha.AS_DECLARED);
    }

    /** Reads an encoded image whose colours were saved already multiplied by their alpha, as texture packers can. */
    public static Image readPremultiplied(InputStream encoded) throws IOException {
        return ImageDecoder.decode(encoded, ImageColors.Alpha.PREMULTIPLIED);
    }

    /** Reads an encoded image without its alpha. That keeps the colours of clear pixels, which an image otherwise loses. */
    public static Image readOpaque(InputStream encoded) throws IOException {
        return ImageDecoder.decode(encoded, ImageColors.Alpha.IGNORED);
    }

    /** Reads an encoded image from the bytes of its file. */
    public static Image read(byte[] encoded) throws IOException {
        return read(new ByteArrayInputStream(encoded));
    }

    /** Tells whether its pixels can be read and updated, which those of a target's image cannot. */
    public boolean isInMemory() {
        return bitmap.onGpu() == null;
    }

    public int width() {
        return bitmap.width();
    }

    public int height() {
        return bitmap.height();
    }

    /**
     * Returns the number by which batches know this image. It is the image's for life, and higher than those of older
     * ones. A renderer finds a texture for it in each frame.
     */
    public long textureSlot() {
        return bitmap.id();
    }

    /** Returns a number that is higher after an update than it was before, for code that keeps its own copy of the pixels. */
    public long version() {
        return bitmap.edits();
    }

    /** Returns the region that is the whole image. */
    public ImageRegion region() {
        return whole;
    }

    /** Returns a part of the image. It must lie inside the image, and may have fractional edges. */
    public ImageRegion region(double x, double y, double width, double height) {
        checkRectangle(x, y, width, height);
        return new ImageRegion(this, bitmap, x, y, width, height);
    }

    /** Returns the {@linkplain Color colour} of one pixel. */
    public int argb(int x, int y) {
        checkRectangle(x, y, 1, 1);
        return Channels.toArgb(bitmap.pixels()[y * width() + x]);
    }

    /** Returns the {@linkplain Color colours} of all pixels, row by row from the top. */
    public int[] toArgb() {
        int[] argb = bitmap.pixels().clone();
        for (int i = 0; i < argb.length; i++) {
            argb[i] = Channels.toArgb(argb[i]);
        }
        return argb;
    }

    /** Writes all pixels to a buffer, starting at its position, which does not move. */
    public void copyTo(ByteBuffer destination, PixelFormat format) {
        int[] pixels = bitmap.pixels();
        PixelBuffers.checkRoom(destination, width(), height());
        PixelBuffers.put(pixels, pixels.length, destination, destination.position(), format);
    }

    /** Replaces a rectangle with these {@linkplain Color colours}, row by row from the top. */
    public void update(int x, int y, int width, int height, int[] argb) {
        checkRectangle(x, y, width, height);
        if (argb.length < width * height) {
            throw new IllegalArgumentException("%d x %d pixels need an array of %d colours, but it has %d"
                    .formatted(width, height, width * height, argb.length));
        }
        int[] pixels = bitmap.edit(x, y, width, height);
        for (int row = 0; row < height; row++) {
            int start = (y + row) * width() + x;
            for (int column = 0; column < width; column++) {
                pixels[start + column] = Channels.fromArgb(argb[row * width + column]);
            }
        }
    }

    /** Replaces a rectangle with the pixels that start at the buffer's position, which does not move. */
    public void update(int x, int y, int width, int height, ByteBuffer source, PixelFormat format) {
        checkRectangle(x, y, width, height);
        PixelBuffers.checkRoom(source, width, height);
        int[] pixels = bitmap.edit(x, y, width, height);
        for (int row = 0; row < height; row++) {
            int position = source.position() + row * width * Integer.BYTES;
            PixelBuffers.get(source, position, format, pixels, (y + row) * width() + x, width);
        }
    }

    /**
     * Writes the image in the format that the file's extension names. If that fails, an existing file stays as it was.
     *
     * @throws IOException with a message that names the file and the cause
     * @see #write(OutputStream, String)
     */
    public void write(Path file) throws IOException {
        String name = String.valueOf(file.getFileName());
        WholeFiles.write(file, out -> write(out, name.substring(name.lastIndexOf('.') + 1)));
    }

    /**
     * Encodes the image to a stream, and leaves the stream open. A format with no alpha shows it over black.
     *
     * @param format {@code png}, {@code jpg}, {@code gif}, {@code bmp}, {@code tiff}, or another extension that has an
     *     ImageIO plug-in
     */
    public void write(OutputStream out, String format) throws IOException {
        ImageEncoder.encode(bitmap, out, format);
    }

    Bitmap bitmap() {
        return bitmap;
    }

    @Override
    public String toString() {
        return "Image[" + width() + " x " + height() + "]";
    }

    static void checkSize(int width, int height) {
        if (width < 1 || height < 1 || (long) width * height > MAX_PIXELS) {
            throw new IllegalArgumentException("A picture must have between 1 and %d pixels, but this one is %d x %d"
                    .formatted(MAX_PIXELS, width, height));
        }
    }

    void checkRectangle(double x, double y, double width, double height) {
        // Fractions that add up to the image's size, such as 0.1 + 0.2 of it, may exceed it by a rounding error.
        double slack = 1e-4;
        if (!(x >= 0 && y >= 0 && width > 0 && height > 0)
                || !(x + width <= width() + slack && y + height <= height() + slack)) {
            throw new IllegalArgumentException(
                    "The rectangle of %s x %s at (%s, %s) is empty or not inside the %d x %d image"
                            .formatted(width, height, x, y, width(), height()));
        }
    }
}
