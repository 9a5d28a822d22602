package dev.sheaf.awt;

import dev.sheaf.ImageRegion;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Keeps a Sheaf image for the pixels of each {@link BufferedImage}, for as long as those live. An image and its sub-images
 * share one. Each thread has its own, since an image must not be updated while another thread draws it.
 */
final class ImageCache {
    private static final ThreadLocal<ImageCache> OWN = ThreadLocal.withInitial(ImageCache::new);

    private final Map<DataBuffer, RasterCopy> copies = new WeakHashMap<>();
    private final Map<java.awt.Image, BufferedImage> stages = new WeakHashMap<>();

    private ImageCache() {}

    static ImageRegion whole(BufferedImage image, State state) {
        return region(image, 0, 0, image.getWidth(), image.getHeight(), state);
    }

    /** Returns the present pixels of a rectangle that lies within an image. */
    static ImageRegion region(BufferedImage image, int x, int y, int width, int height, State state) {
        Map<DataBuffer, RasterCopy> copies = OWN.get().copies;
        Raster raster = image.getRaster();
        int left = x - raster.getSampleModelTranslateX();
        int top = y - raster.getSampleModelTranslateY();
        RasterCopy copy = copies.get(raster.getDataBuffer());
        if (copy == null || !copy.suits(image)) {
            copy = new RasterCopy(image);
            copies.put(raster.getDataBuffer(), copy);
        } else {
            copy.refresh(image, left, top, width, height);
        }
        return copy.region(left, top, width, height, state.isReplayable());
    }

    /** Returns the buffer in which an image of another kind is staged. It is the same each time, so its copy is kept. */
    static BufferedImage stage(java.awt.Image image, int width, int height) {
        return OWN.get()
                .stages
                .compute(
                        image,
                        (key, old) -> old != null && old.getWidth() == width && old.getHeight() == height
                                ? old
                                : new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE));
    }
}
