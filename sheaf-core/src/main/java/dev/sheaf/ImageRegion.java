package dev.sheaf;

import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.recording.RegionTable;
import org.jspecify.annotations.Nullable;

/**
 * A source rectangle in an image, such as a frame of a sheet or a tile of a tileset. Drawing it never shows a pixel
 * outside it. A region is immutable, and follows its image's updates.
 */
public final class ImageRegion {
    /** A source with a longer side than this is drawn in parts. With fractional edges, it touches one more pixel. */
    static final int MAX_SIDE = (1 << RegionTable.SIDE_BITS) - 1;

    private final Image image;

    // The form in which a recording looks the region up, worked out once.
    final Bitmap bitmap;
    final long origin;
    final long size;
    final long key = RegionCache.newKey();
    final int serial = RegionCache.serial(key);
    final boolean oversize;

    /** Whether a draw of it may need more than a sprite's record, whatever the paint. */
    final boolean uncommon;

    /** Made when first asked for. Threads may race to do so, as a pattern is safe to publish. */
    private @Nullable ImagePattern clamped;

    ImageRegion(Image image, Bitmap bitmap, double x, double y, double width, double height) {
        this.image = image;
        this.bitmap = bitmap;
        this.origin = RegionTable.pack(x, y);
        this.size = RegionTable.pack(width, height);
        this.oversize = Math.max(width, height) > MAX_SIDE;
        this.uncommon = oversize || bitmap.onGpu() != null;
    }

    public Image image() {
        return image;
    }

    public double x() {
        return RegionTable.first(origin);
    }

    public double y() {
        return RegionTable.second(origin);
    }

    public double width() {
        return RegionTable.first(size);
    }

    public double height() {
        return RegionTable.second(size);
    }

    ImagePattern clamped() {
        ImagePattern known = clamped;
        if (known == null) {
            known = ImagePattern.of(this).withTiling(Tiling.CLAMP);
            clamped = known;
        }
        return known;
    }

    void checkFitsTexture(String use) {
        if (oversize) {
            throw new IllegalArgumentException("%s can be %d pixels a side, but got %s".formatted(use, MAX_SIDE, this));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ImageRegion region
                && image == region.image
                && origin == region.origin
                && size == region.size;
    }

    @Override
    public int hashCode() {
        // Lists look a region up for each entry that is set, where boxing would be most of the cost.
        return Long.hashCode((31 * origin + size) * 0x9E3779B97F4A7C15L) + image.hashCode();
    }

    @Override
    public String toString() {
        return "ImageRegion[%s x %s at (%s, %s) of %s]".formatted(width(), height(), x(), y(), image);
    }
}
