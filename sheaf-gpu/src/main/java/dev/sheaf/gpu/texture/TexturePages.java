package dev.sheaf.gpu.texture;

import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.ShelfPacker;
import dev.sheaf.internal.plan.TextureUse;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The texture array that images share, and the room in it. */
final class TexturePages {
    private static final int SIZE = TextureUse.PAGE_SIZE;

    /** One gibibyte. Images past that get their own textures. */
    private static final int MAX_PAGES = 64;

    static final int NO_ROOM = -1;

    private final Device device;
    private final List<ShelfPacker> pages = new ArrayList<>();
    private @Nullable GpuTexture texture;
    private long usedPixels;
    private long peakPixels;

    TexturePages(Device device) {
        this.device = device;
    }

    /** Finds room for a rectangle, and returns its layer. */
    int allocate(int width, int height, Area place) {
        if (width > SIZE || height > SIZE) {
            return NO_ROOM;
        }
        for (int layer = 0; layer < maxPages(); layer++) {
            if (layer == pages.size()) {
                pages.add(new ShelfPacker(SIZE));
            }
            if (pages.get(layer).allocate(width, height, place)) {
                usedPixels += (long) width * height;
                peakPixels = Math.max(peakPixels, usedPixels);
                return layer;
            }
        }
        return NO_ROOM;
    }

    void free(int layer, Area place) {
        pages.get(layer).free(place);
        usedPixels -= place.pixels();
    }

    /** Tells whether so much has been freed that it pays to start again with fewer pages. */
    boolean isSparse() {
        return pages.size() > 1 && 4 * usedPixels < peakPixels;
    }

    /** Frees the array, which no longer holds anything. */
    void reset() {
        pages.clear();
        peakPixels = 0;
        dropTexture();
    }

    /** Returns an array with a layer for every page. If it has to grow, that is a new texture with no contents. */
    GpuTexture texture() {
        int side = pages.isEmpty() ? 1 : SIZE;
        if (texture == null
                || texture.spec().layers() < pages.size()
                || texture.spec().width() < side) {
            int layers = Math.max(1, Math.min(maxPages(), pages.size() + pages.size() / 3));
            dropTexture();
            texture = device.createTexture(new TextureSpec(TextureSpec.Format.RGBA8, side, side, layers));
        }
        return texture;
    }

    long bytes() {
        return texture == null ? 0 : texture.spec().bytes();
    }

    private void dropTexture() {
        if (texture != null) {
            texture.close();
            texture = null;
        }
    }

    private int maxPages() {
        return Math.min(MAX_PAGES, device.limits().maxTextureLayers());
    }
}
