package dev.sheaf.internal.damage;

import java.awt.image.BufferedImage;
import java.io.IOException;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Reads a file's first image with the checks that its format allows. */
public final class CheckedReading {
    private CheckedReading() {}

    /** Takes a reader and its input, which has to be able to go back to its start. */
    public static BufferedImage read(ImageReader reader, ImageInputStream in) throws IOException {
        Warnings warnings = Warnings.of(reader);
        // The checks rely on how Java's own readers behave, and a plug-in may stand in for one.
        boolean own = reader.getClass().getModule().equals(ImageReader.class.getModule());
        BufferedImage image = switch (own ? reader.getFormatName() : "") {
            case "JPEG" -> JpegSegments.read(reader, in, warnings);
            case "gif" -> GifScreen.read(reader, in, warnings);
            case "bmp" -> BmpRuns.read(reader, in);
            case "tif" -> TiffStrips.read(reader, in);
            default -> reader.read(0);
        };
        warnings.check();
        return image;
    }

    static IOException damaged(String how) {
        return new IOException("it is damaged: " + how);
    }
}
