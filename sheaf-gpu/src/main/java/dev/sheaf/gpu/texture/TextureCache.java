package dev.sheaf.gpu.texture;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.plan.Atlases;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.plan.TextureUse;
import dev.sheaf.internal.plan.ViewCull;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Recording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The textures that one frame samples: it numbers them, and brings those of images up to date. */
public final class TextureCache {
    private final Device device;
    private final MemoryBudget budget;
    private final ResidentImages residents;
    private final PixelUploader uploader;
    private final ImageStream stream;
    private final Area area = new Area();

    private final TextureUse numbers;

    /** The images of this frame that stay on the GPU, and their bytes. */
    private final List<Resident> used = new ArrayList<>();

    private long usedBytes;

    /** Those that do not, by their numbers. They have null among the slots' textures. */
    private final Map<Integer, Resident> streamed = new HashMap<>();

    private final List<@Nullable GpuTexture> slotTextures = new ArrayList<>();
    private final Set<GpuTexture> straightTextures = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable GpuTexture placeholder;

    public TextureCache(Device device, MemoryBudget budget, boolean pack, Atlases atlases) {
        this.numbers = new TextureUse(atlases);
        this.device = device;
        this.budget = budget;
        this.residents = new ResidentImages(device, budget, pack);
        this.uploader = new PixelUploader(device);
        this.stream = new ImageStream(device, budget);
    }

    /** Records the copies that bring this frame's images up to date, and returns their size in bytes. */
    public long upload(Commands commands, GrowingBuffer staging) {
        for (int i = 0; i < used.size(); i++) {
            uploader.refresh(used.get(i), texture(used.get(i).textureNumber));
        }
        return uploader.flush(commands, staging);
    }

    /** Returns how many of this frame's images found no room. They are read while it is drawn. */
    public int streamed() {
        return streamed.size();
    }

    /** Tells whether a run samples such an image, which has no texture just now. */
    public boolean lacksImagesOf(Run run) {
        return !streamed.isEmpty() && streamedOf(run).stream().anyMatch(resident -> resident.ownTexture == null);
    }

    /** Uploads those images, outside a pass, and returns their size in bytes. Nothing is bound afterwards. */
    public long loadImagesOf(Commands commands, Run run) {
        return stream.load(commands, streamedOf(run));
    }

    /** Notes that the copies were submitted. A frame that fails before this leaves them to be made again. */
    public void submitted() {
        for (int i = 0; i < used.size(); i++) {
            Resident resident = used.get(i);
            resident.uploadedTo = texture(resident.textureNumber);
            resident.version = resident.versionOnItsWay;
        }
        stream.keepOnly(List.of());
    }

    /** Frees the images that this frame does not draw. */
    public void freeIdle() {
        residents.evictIdle();
    }

    /** Frees every image, between frames. */
    public void freeAll() {
        stream.keepOnly(List.of());
        residents.evictAll();
    }

    /** Returns the GPU memory that holds images from frame to frame. */
    public long bytes() {
        return budget.images();
    }

    /** Returns the texture with a {@linkplain TextureUse number} in this frame. */
    public GpuTexture texture(int number) {
        if (number == TextureUse.PAGES) {
            return residents.pages.texture();
        }
        GpuTexture texture = slotTextures.get(numbers.imageIndex(number));
        return texture == null ? requireNonNull(requireNonNull(streamed.get(number)).ownTexture) : texture;
    }

    /** Returns a texture for a sampler slot that nothing samples, since every slot has to be bound. */
    public GpuTexture placeholder() {
        if (placeholder == null) {
            placeholder = device.createTexture(SlotSides.color(1, 1, device.limits()));
        }
        return placeholder;
    }

    /** Makes the textures that are bound even when nothing samples them, which cannot wait until a pass has begun. */
    public void prepareStandIns() {
        placeholder();
        residents.pages.texture();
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
        return residents.all();
    }

    /** Returns the residents that this frame samples, streamed ones included. */
    List<Resident> used() {
        return Stream.concat(used.stream(), streamed.values().stream()).toList();
    }

    TextureUse numbers() {
        return numbers;
    }

    /** Refuses the image of another renderer's target. */
    void checkOwn(TargetPixels target) {
        if (target.device != device) {
            throw new IllegalArgumentException(
                    "The picture draws the image of another renderer's target; Target.read() gives one that any can draw");
        }
    }

    /** Returns the number of a target's texture in this frame. */
    int use(TargetPixels target) {
        if (target.lastFrame != residents.frame()) {
            target.lastFrame = residents.frame();
            target.textureNumber = takeNumber(target.texture());
            if (target.straightAlpha) {
                straightTextures.add(target.texture());
            }
        }
        return target.textureNumber;
    }

    void startFrame(Recording recording, Box view, ViewCull visible) {
        numbers.reset(recording, view, visible);
        used.clear();
        streamed.clear();
        slotTextures.clear();
        straightTextures.clear();
        uploader.reset();
        stream.keepOnly(List.of());
        residents.startFrame(usedBytes);
        usedBytes = 0;
    }

    /** Returns the resident that holds an area's pixels: the whole bitmap, unless that is too large for a texture. */
    Resident pixels(Bitmap bitmap, Area needed) {
        area.set(0, 0, bitmap.width(), bitmap.height());
        return use(residents.get(bitmap, residents.fits(area) ? area : needed, false));
    }

    Resident mipmaps(Bitmap bitmap, Area source) {
        return use(residents.get(bitmap, source, true));
    }

    private Resident use(Resident resident) {
        if (resident.lastFrame != residents.frame()) {
            resident.lastFrame = residents.frame();
            if (!resident.isPaged()) {
                resident.textureNumber = takeNumber(resident.ownTexture);
            }
            if (resident.streamed) {
                streamed.put(resident.textureNumber, resident);
            } else {
                used.add(resident);
                usedBytes += resident.bytes();
            }
        }
        return resident;
    }

    private int takeNumber(@Nullable GpuTexture texture) {
        slotTextures.add(texture);
        return numbers.addImage();
    }

    private List<Resident> streamedOf(Run run) {
        return IntStream.range(0, run.slotsUsed())
                .mapToObj(slot -> streamed.get(run.texture(slot)))
                .filter(Objects::nonNull)
                .toList();
    }
}
