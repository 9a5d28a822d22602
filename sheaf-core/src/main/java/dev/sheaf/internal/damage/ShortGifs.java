package dev.sheaf.internal.damage;

import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.io.IOException;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.w3c.dom.Element;

/**
 * Reads an interlaced GIF of under five rows. Some of its four passes are empty, and the reader would spend a row on each. So it
 * is told that the file is not interlaced.
 */
final class ShortGifs {
    private static final int MAX_HEIGHT = 4;
    private static final int INTERLACED = 0x40;

    private ShortGifs() {}

    /** Reads any other GIF as it is. */
    static BufferedImage read(ImageReader reader, ImageInputStream in) throws IOException {
        if (reader.getHeight(0) > MAX_HEIGHT) {
            return reader.read(0);
        }
        Element frame = (Element) reader.getImageMetadata(0).getAsTree("javax_imageio_gif_image_1.0");
        // The reader has stopped after the frame's flags and its palette, if it has its own.
        int flags = Math.toIntExact(in.getStreamPosition()
                - 1
                - 3L * frame.getElementsByTagName("ColorTableEntry").getLength());
        byte[] file = Inputs.drain(in);
        boolean interlaced = (file[flags] & INTERLACED) != 0;
        file[flags] &= (byte) ~INTERLACED;
        reader.setInput(Inputs.of(file), true, true);
        BufferedImage image = reader.read(0);
        if (interlaced && image.getHeight() > 2) {
            // The file has the rows 0, 2, 1 and 3.
            WritableRaster raster = image.getRaster();
            int width = image.getWidth();
            Object second = raster.getDataElements(0, 1, width, 1, null);
            raster.setDataElements(0, 1, width, 1, raster.getDataElements(0, 2, width, 1, null));
            raster.setDataElements(0, 2, width, 1, second);
        }
        return image;
    }
}
