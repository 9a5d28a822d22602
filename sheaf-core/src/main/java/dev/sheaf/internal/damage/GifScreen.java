package dev.sheaf.internal.damage;

import dev.sheaf.Image;
import java.awt.image.BufferedImage;
import java.io.IOException;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.w3c.dom.Element;

/** Puts a GIF's first frame in its place on the file's screen. Optimisers trim a frame's clear border, and the reader gives the rest. */
final class GifScreen {
    /** Where the screen's width and height are in the file. */
    private static final int SIZE_AT = 6;

    private GifScreen() {}

    static BufferedImage read(ImageReader reader, ImageInputStream in, Warnings warnings) throws IOException {
        long position = in.getStreamPosition();
        in.seek(SIZE_AT);
        int width = in.readUnsignedByte() | in.readUnsignedByte() << 8;
        int height = in.readUnsignedByte() | in.readUnsignedByte() << 8;
        in.seek(position);
        BufferedImage frame = GifRows.read(reader, in, warnings);
        if (frame.getWidth() >= width && frame.getHeight() >= height) {
            return frame;
        }
        Element tree = (Element) reader.getImageMetadata(0).getAsTree("javax_imageio_gif_image_1.0");
        Element place = (Element) tree.getElementsByTagName("ImageDescriptor").item(0);
        int left = Integer.parseInt(place.getAttribute("imageLeftPosition"));
        int top = Integer.parseInt(place.getAttribute("imageTopPosition"));
        return placed(
                frame, left, top, Math.max(width, left + frame.getWidth()), Math.max(height, top + frame.getHeight()));
    }

    private static BufferedImage placed(BufferedImage frame, int left, int top, int width, int height)
            throws IOException {
        if ((long) width * height > Image.MAX_PIXELS) {
            throw new IOException("its screen of %d x %d is more than the %d pixels that a picture may have"
                    .formatted(width, height, Image.MAX_PIXELS));
        }
        BufferedImage screen = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        int[] pixels = frame.getRGB(0, 0, frame.getWidth(), frame.getHeight(), null, 0, frame.getWidth());
        screen.setRGB(left, top, frame.getWidth(), frame.getHeight(), pixels, 0, frame.getWidth());
        return screen;
    }
}
