package dev.sheaf.gpu.texture;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.plan.TextureUse;
import dev.sheaf.internal.recording.Recording;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides what is on the GPU, and where. */
public final class TextureCache {
    /** Below this, images stay for as long as they live. Above it, those that are not in use go, oldest first. */
    private static final long COMFORTABLE_BYTES = 256 << 20;

    /** An image drawn this recently is in use: a program may take turns among several targets. */
    private static final int RECENT_FRAMES = 8;

    private final Device device;
    private final boolean pack;
    private final TexturePages pages;
    private final PixelUploader uploader;

    /** In order of use, oldest first. */
    private final Map<Resident.Key, Resident> residents = new LinkedHashMap<>(64, 0.75f, true);

    /** The residents of caches' bitmaps. They go once those are retired, so that a cache's bound holds on the GPU too. */
    private final List<Resident> ofCaches = new ArrayList<>();

    private final ReferenceQueue<Bitmap> collected = new ReferenceQueue<>();
    private final Resident.Key probe = new Resident.Key();
    private final Area area = new Area();
    private long residentBytes;
    private long ownTextureBytes;

    private final TextureUse numbers = new TextureUse();
    private long frame;
    private long usedBytes;
    private final List<Resident> used = new ArrayList<>();
    private final List<GpuTexture> slotTextures = new ArrayList<>();
    private final Set<GpuTexture> straightTextures = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable GpuTexture placeholder;

    public TextureCache(Device device, boolean pack) {
        this.device = device;
        this.pack = pack;
        this.pages = new TexturePages(device);
        this.uploader = new PixelUploader(device);
    }

    /** Records the copies that bring this frame's images up to date, and returns their size in bytes. */
    public long upload(Commands commands, GrowingBuffer staging) {
        for (int i = 0; i < used.size(); i++) {
            Resident resident = used.get(i);
            Bitmap bitmap = requireNonNull(resident.get());
            GpuTexture texture = texture(resident.textureNumber);
            // Another thread may be adding to a cache's bitmap.
            synchronized (bitmap) {
                uploader.refresh(resident, texture);
                resident.versionOnItsWay = bitmap.version();
            }
        }
        return uploader.flush(commands, staging);
    }

    /** Notes that the copies were submitted. A frame that fails before this leaves them to be made again. */
    public void submitted() {
        for (int i = 0; i < used.size(); i++) {
            Resident resident = used.get(i);
            resident.uploadedTo = texture(resident.textureNumber);
            resident.version = resident.versionOnItsWay;
        }
    }

    /** Returns the GPU memory that holds images. */
    public long bytes() {
        return pages.bytes() + ownTextureBytes;
    }

    /** Returns the texture with a {@linkplain TextureUse number} in this frame. */
    public GpuTexture texture(int number) {
        return number == TextureUse.PAGES ? pages.texture() : slotTextures.get(numbers.imageIndex(number));
    }

    /** Returns a texture for a sampler slot that nothing samples, since every slot has to be bound. */
    public GpuTexture placeholder() {
        if (placeholder == null) {
            placeholder = createForSlot(1, 1);
        }
        return placeholder;
    }

    /** Makes the textures that are bound even when nothing samples them, which cannot wait until a pass has begun. */
    public void prepareStandIns() {
        placeholder();
        pages.texture();
    }

    /** Tells whether this frame samples a target's texture. */
    public boolean samples(GpuTexture target) {
        return slotTextures.contains(target);
    }

    /** Tells whether a texture of this frame is a host's whose colours have yet to be multiplied by their alpha. */
    public boolean hasStraightAlpha(GpuTexture texture) {
        return straightTextures.contains(texture);
    }

    Collection<Resident> residents() {
        return residents.values();
    }

    /** Returns the residents that this frame samples. */
    List<Resident> used() {
        return used;
    }

    TextureUse numbers() {
        return numbers;
    }

    /** Returns the number of a target's texture in this frame. */
    int use(TargetPixels target) {
        if (target.device != device) {
            throw new IllegalArgumentException(
                    "The picture draws the image of another renderer's target; Target.read() gives one that any can draw");
        }
        if (target.lastFrame != frame) {
            target.lastFrame = frame;
            target.textureNumber = takeNumber(target.texture);
            if (target.straightAlpha) {
                straightTextures.add(target.texture);
            }
        }
        return target.textureNumber;
    }

    void startFrame(Recording recording) {
        numbers.reset(recording);
        frame++;
        used.clear();
        slotTextures.clear();
        straightTextures.clear();
        for (Reference<? extends Bitmap> dead; (dead = collected.poll()) != null; ) {
            if (dead instanceof Resident resident && residents.remove(resident.key, resident)) {
                free(resident);
            }
        }
        evictRetired();
        if (residentBytes > COMFORTABLE_BYTES && residentBytes > usedBytes) {
            evictIdle();
        }
        usedBytes = 0;
        uploader.reset();
        if (pages.isSparse()) {
            evictPaged();
        }
    }

    /** Returns the resident that holds an area's pixels: the whole bitmap, unless that is too large for a texture. */
    Resident pixels(Bitmap bitmap, Area needed) {
        area.set(0, 0, bitmap.width(), bitmap.height());
        return use(bitmap, fits(area) ? area : needed, false);
    }

    Resident mipmaps(Bitmap bitmap, Area source) {
        return use(bitmap, source, true);
    }

    private Resident use(Bitmap bitmap, Area source, boolean mipmaps) {
        Resident resident = residents.get(probe.set(bitmap.id(), source, mipmaps));
        if (resident == null) {
            if (!fits(source)) {
                throw new GpuException(
                        "A source of %d x %d pixels is past this device's limit of %d a side; draw it in parts"
                                .formatted(
                                        source.width(),
                                        source.height(),
                                        device.limits().maxTextureSize()));
            }
            resident = new Resident(bitmap, new Resident.Key().set(bitmap.id(), source, mipmaps), collected);
            place(resident);
            residents.put(resident.key, resident);
            if (bitmap.isCached()) {
                ofCaches.add(resident);
            }
        }
        if (resident.lastFrame != frame) {
            resident.lastFrame = frame;
            used.add(resident);
            usedBytes += resident.bytes();
            if (resident.ownTexture != null) {
                resident.textureNumber = takeNumber(resident.ownTexture);
            }
        }
        return resident;
    }

    private int takeNumber(GpuTexture texture) {
        slotTextures.add(texture);
        return numbers.addImage();
    }

    private boolean fits(Area source) {
        return Math.max(source.width(), source.height())
                <= Math.min(device.limits().maxTextureSize(), 1 << RegionResolver.CORNER_BITS);
    }

    private void place(Resident resident) {
        int layer = pack ? pages.allocate(resident.width(), resident.height(), resident.place) : TexturePages.NO_ROOM;
        if (layer == TexturePages.NO_ROOM) {
            resident.ownTexture = createForSlot(resident.width(), resident.height());
            resident.place.set(0, 0, resident.width(), resident.height());
            ownTextureBytes += resident.bytes();
        } else {
            resident.layer = layer;
        }
        residentBytes += resident.bytes();
    }

    private GpuTexture createForSlot(int width, int height) {
        Limits limits = device.limits();
        return device.createTexture(
                TextureSpec.color(SlotSides.atLeast(width, limits), SlotSides.atLeast(height, limits)));
    }

    /** One that the last frame drew stays, since a kept batch may be drawing it. */
    private void evictRetired() {
        for (int i = ofCaches.size() - 1; i >= 0; i--) {
            Resident resident = ofCaches.get(i);
            Bitmap bitmap = resident.get();
            if (bitmap != null && bitmap.isRetired() && resident.lastFrame < frame - 1) {
                residents.remove(resident.key);
                free(resident);
            }
        }
    }

    private void evictIdle() {
        Iterator<Resident> oldestFirst = residents.values().iterator();
        while (residentBytes > COMFORTABLE_BYTES) {
            Resident resident = oldestFirst.next();
            if (frame - resident.lastFrame <= RECENT_FRAMES) {
                return;
            }
            oldestFirst.remove();
            free(resident);
        }
    }

    /** What is still wanted comes back, packed closely, when it is next drawn. */
    private void evictPaged() {
        for (Iterator<Resident> all = residents.values().iterator(); all.hasNext(); ) {
            Resident resident = all.next();
            if (resident.ownTexture == null) {
                all.remove();
                free(resident);
            }
        }
        pages.reset();
    }

    private void free(Resident resident) {
        ofCaches.remove(resident);
        residentBytes -= resident.bytes();
        if (resident.ownTexture == null) {
            pages.free(resident.layer, resident.place);
        } else {
            resident.ownTexture.close();
            ownTextureBytes -= resident.bytes();
        }
    }
}
