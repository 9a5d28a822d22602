package dev.sheaf.internal.damage;

import java.awt.image.BufferedImage;
import java.io.IOException;
import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadProgressListener;
import javax.imageio.stream.ImageInputStream;

/** Counts the rows of a GIF's frame, for each of which the reader reports its progress, and which it takes as they come. */
final class GifRows implements IIOReadProgressListener {
    private final Warnings warnings;
    private final int height;
    private int rows;

    private GifRows(Warnings warnings, int height) {
        this.warnings = warnings;
        this.height = height;
    }

    static BufferedImage read(ImageReader reader, ImageInputStream in, Warnings warnings) throws IOException {
        GifRows counter = new GifRows(warnings, reader.getHeight(0));
        reader.addIIOReadProgressListener(counter);
        BufferedImage image = ShortGifs.read(reader, in);
        if (counter.rows != counter.height) {
            throw CheckedReading.damaged(
                    counter.rows < counter.height
                            ? "its pixels end after " + counter.rows + " of " + counter.height + " rows"
                            : "it has pixels for more than its " + counter.height + " rows");
        }
        return image;
    }

    @Override
    public void imageProgress(ImageReader source, float percentage) {
        if (++rows == height) {
            warnings.ignoreTheRest();
        } else if (rows > height) {
            source.abort();
        }
    }

    @Override
    public void sequenceStarted(ImageReader source, int first) {}

    @Override
    public void sequenceComplete(ImageReader source) {}

    @Override
    public void imageStarted(ImageReader source, int index) {}

    @Override
    public void imageComplete(ImageReader source) {}

    @Override
    public void thumbnailStarted(ImageReader source, int index, int thumbnail) {}

    @Override
    public void thumbnailProgress(ImageReader source, float percentage) {}

    @Override
    public void thumbnailComplete(ImageReader source) {}

    @Override
    public void readAborted(ImageReader source) {}
}
