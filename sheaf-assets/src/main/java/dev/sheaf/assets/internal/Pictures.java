package dev.sheaf.assets.internal;

import dev.sheaf.Image;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import java.io.IOException;
import java.io.InputStream;

/** Reads the images of one map, sheet, font or emitter, and holds their pixels together to the limit on one image. */
public final class Pictures {
    /** One of the ways in which {@link Image} reads a stream. */
    public interface Decoder {
        /** Decodes it. */
        Image read(InputStream in) throws IOException;
    }

    private long pixels;

    /** Reads a file that an element names. */
    public Image read(Asset file, Decoder decoder, Element at) throws AssetException {
        Image image;
        try (InputStream in = file.open()) {
            image = decoder.read(in);
        } catch (IOException e) {
            throw at.error("the image " + file + ": " + e.getMessage(), e);
        }
        count((long) image.width() * image.height(), at);
        return image;
    }

    /** Counts pixels that come from elsewhere. */
    public void count(long more, Element at) throws AssetException {
        pixels += more;
        if (pixels > Image.MAX_PIXELS) {
            throw at.error("together, the images have more pixels than the limit of " + Image.MAX_PIXELS);
        }
    }
}
