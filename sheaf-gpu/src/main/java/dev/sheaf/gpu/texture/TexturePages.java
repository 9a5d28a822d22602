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

    private static final long PAGE_BYTES = 4L * SIZE * SIZE;

    static final int NO_ROOM = -1;

    private final Device device;
    private final MemoryBudget budget;
    private final List<ShelfPacker> pages = new ArrayList<>();
    private @Nullable GpuTexture texture;

    /** The layers that the budget has granted, which the array has or is about to have. */
    private int layers;

    private long usedPixels;
    private long peakPixels;

    TexturePages(Device device, MemoryBudget budget) {
        this.device = device;
        this.budget = budget;
    }

    static boolean suit(int width, int height) {
        return width <= SIZE && height <= SIZE;
    }

    /** Finds room for a rectangle that {@linkplain #suit suits} a page, and returns its layer. */
    int allocate(int width, int height, Area place) {
        for (int layer = 0; layer < layers || grow(); layer++) {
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
        setLayers(0);
    }

    /** Returns an array with a layer for every page. If it has to grow, that is a new texture with no contents. */
    GpuTexture texture() {
        if (texture == null) {
            int side = layers == 0 ? 1 : SIZE;
            texture = device.createTexture(new TextureSpec(TextureSpec.Format.RGBA8, side, side, Math.max(1, layers)));
        }
        return texture;
    }

    long bytes() {
        return layers * PAGE_BYTES;
    }

    /** Adds a third or so, or as much as the budget allows, and tells whether that was anything. */
    private boolean grow() {
        int wanted = Math.min(maxPages(), (layers + 1) * 4 / 3);
        int granted = (int) Math.min(wanted, layers + budget.roomForImages() / PAGE_BYTES);
        if (granted <= layers) {
            return false;
        }
        setLayers(granted);
        return true;
    }

    private void setLayers(int count) {
        budget.addImages((count - layers) * PAGE_BYTES);
        layers = count;
        if (texture != null) {
            texture.close();
            texture = null;
        }
    }

    private int maxPages() {
        return Math.min(MAX_PAGES, device.limits().maxTextureLayers());
    }
}
