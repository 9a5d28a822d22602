package dev.sheaf.gpu.texture;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.Bitmap;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Decides which images are on the GPU, and where. Those that have not been drawn for longest make room for new ones. */
final class ResidentImages {
    /** Below this, images stay for as long as they live. Above it, those that are not in use go, oldest first. */
    private static final long COMFORTABLE_BYTES = 256 << 20;

    /** An image drawn this recently is in use: a program may take turns among several targets. */
    private static final int RECENT_FRAMES = 8;

    final TexturePages pages;
    private final Device device;
    private final MemoryBudget budget;
    private final boolean pack;

    /** In order of use, oldest first. */
    private final Map<Resident.Key, Resident> placed = new LinkedHashMap<>(64, 0.75f, true);

    /** Those of this frame that found no room. */
    private final Map<Resident.Key, Resident> streamed = new HashMap<>();

    /** The residents of caches' bitmaps. They go once those are retired, so that a cache's bound holds on the GPU too. */
    private final List<Resident> ofCaches = new ArrayList<>();

    private final ReferenceQueue<Bitmap> collected = new ReferenceQueue<>();
    private final Resident.Key probe = new Resident.Key();
    private long placedBytes;
    private long frame;

    /** What this frame or a later one has drawn does not make room for others. */
    private long keptFrom;

    ResidentImages(Device device, MemoryBudget budget, boolean pack) {
        this.device = device;
        this.budget = budget;
        this.pack = pack;
        this.pages = new TexturePages(device, budget);
    }

    Collection<Resident> all() {
        return placed.values();
    }

    long frame() {
        return frame;
    }

    /** Frees what has gone out of use, given the bytes of those that stay which the frame before drew. */
    void startFrame(long drawnBytes) {
        frame++;
        // Frames that overflow would otherwise evict what they are about to draw, over and over.
        keptFrom = streamed.isEmpty() ? frame : frame - 1;
        streamed.clear();
        for (Reference<? extends Bitmap> dead; (dead = collected.poll()) != null; ) {
            if (dead instanceof Resident resident && placed.remove(resident.key, resident)) {
                free(resident);
            }
        }
        evictRetired();
        for (boolean any = placedBytes > drawnBytes; any && placedBytes > COMFORTABLE_BYTES; ) {
            any = evictOldest(frame - RECENT_FRAMES);
        }
        if (pages.isSparse() || pages.bytes() > Math.max(0, budget.shareOfImages())) {
            evictPaged();
        }
        while (budget.roomForImages() < 0 && !placed.isEmpty()) {
            evictOldest(frame);
        }
    }

    /** Returns the resident for an area of a bitmap, or for its mipmaps. The caller marks it as drawn before it asks for another. */
    Resident get(Bitmap bitmap, Area source, boolean mipmaps) {
        Resident resident = placed.get(probe.set(bitmap.id(), source, mipmaps));
        if (resident == null) {
            resident = streamed.get(probe);
        }
        return resident == null ? add(bitmap, source, mipmaps) : resident;
    }

    boolean fits(Area source) {
        return Math.max(source.width(), source.height())
                <= Math.min(device.limits().maxTextureSize(), 1 << RegionResolver.CORNER_BITS);
    }

    /** Frees all that this frame has not drawn. */
    void evictIdle() {
        while (evictOldest(frame)) {
            // Each call frees one.
        }
    }

    void evictAll() {
        placed.values().forEach(this::free);
        placed.clear();
        pages.reset();
    }

    private Resident add(Bitmap bitmap, Area source, boolean mipmaps) {
        if (!fits(source)) {
            throw new GpuException(
                    "A source of %d x %d pixels is past this device's limit of %d a side; draw it in parts"
                            .formatted(
                                    source.width(),
                                    source.height(),
                                    device.limits().maxTextureSize()));
        }
        Resident resident = new Resident(bitmap, new Resident.Key().set(bitmap.id(), source, mipmaps), collected);
        resident.place.set(0, 0, resident.width(), resident.height());
        if (placeInPages(resident) || placeAlone(resident)) {
            placed.put(resident.key, resident);
            placedBytes += resident.bytes();
            if (bitmap.isCached()) {
                ofCaches.add(resident);
            }
        } else {
            resident.streamed = true;
            streamed.put(resident.key, resident);
        }
        return resident;
    }

    private boolean placeInPages(Resident resident) {
        if (!pack || !TexturePages.suit(resident.width(), resident.height())) {
            return false;
        }
        do {
            int layer = pages.allocate(resident.width(), resident.height(), resident.place);
            if (layer != TexturePages.NO_ROOM) {
                resident.layer = layer;
                return true;
            }
        } while (pages.bytes() > 0 && evictOldest(keptFrom));
        return false;
    }

    private boolean placeAlone(Resident resident) {
        TextureSpec spec = SlotSides.color(resident.width(), resident.height(), device.limits());
        if (spec.bytes() > budget.shareOfImages()) {
            return false;
        }
        while (spec.bytes() > budget.roomForImages()) {
            if (!evictOldest(keptFrom)) {
                return false;
            }
        }
        budget.noteWanted(spec.bytes());
        resident.ownTexture = device.createTexture(spec);
        budget.addImages(spec.bytes());
        return true;
    }

    /** Frees the oldest if it was last drawn before a frame, and tells whether it did. */
    private boolean evictOldest(long before) {
        Iterator<Resident> oldestFirst = placed.values().iterator();
        Resident oldest = oldestFirst.hasNext() ? oldestFirst.next() : null;
        if (oldest == null || oldest.lastFrame >= before) {
            return false;
        }
        oldestFirst.remove();
        free(oldest);
        return true;
    }

    /** One that the last frame drew stays, since a kept batch may be drawing it. */
    private void evictRetired() {
        for (int i = ofCaches.size() - 1; i >= 0; i--) {
            Resident resident = ofCaches.get(i);
            Bitmap bitmap = resident.get();
            if (bitmap != null && bitmap.isRetired() && resident.lastFrame < frame - 1) {
                placed.remove(resident.key);
                free(resident);
            }
        }
    }

    /** What is still wanted comes back, packed closely, when it is next drawn. */
    private void evictPaged() {
        for (Iterator<Resident> all = placed.values().iterator(); all.hasNext(); ) {
            Resident resident = all.next();
            if (resident.isPaged()) {
                all.remove();
                free(resident);
            }
        }
        pages.reset();
    }

    private void free(Resident resident) {
        ofCaches.remove(resident);
        placedBytes -= resident.bytes();
        if (resident.ownTexture == null) {
            pages.free(resident.layer, resident.place);
        } else {
            resident.ownTexture.close();
            budget.addImages(-resident.ownTexture.spec().bytes());
        }
    }
}
