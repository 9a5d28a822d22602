package dev.sheaf.awt;

import dev.sheaf.ImageRegion;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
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

    /** Returns a rectangle that lies within an image. What shows of it is up to date, or all of it if it will be replayed. */
    static ImageRegion region(BufferedImage image, Rectangle part, Rectangle2D shown, State state) {
        Map<DataBuffer, RasterCopy> copies = OWN.get().copies;
        Raster raster = image.getRaster();
        int left = -raster.getSampleModelTranslateX();
        int top = -raster.getSampleModelTranslateY();
        RasterCopy copy = copies.get(raster.getDataBuffer());
        if (copy == null || !copy.suits(image)) {
            copy = new RasterCopy(image);
            copies.put(raster.getDataBuffer(), copy);
        } else {
            Rectangle fresh = state.isReplayable() || shown.contains(part)
                    ? part
                    : part.createIntersection(shown).getBounds();
            if (!fresh.isEmpty()) {
                copy.refresh(image, left + fresh.x, top + fresh.y, fresh.width, fresh.height);
            }
        }
        return copy.region(left + part.x, top + part.y, part.width, part.height, state.isReplayable());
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
