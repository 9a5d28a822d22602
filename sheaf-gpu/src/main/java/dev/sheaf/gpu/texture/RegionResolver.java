package dev.sheaf.gpu.texture;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.plan.Atlases;
import dev.sheaf.internal.plan.TextureUse;
import dev.sheaf.internal.plan.ViewCull;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.RegionTable;
import dev.sheaf.internal.recording.Words;

/**
 * Writes the shaders' table of regions for one frame: for each of a recording's regions, where its pixels now lie. The
 * row of a mipmapped region points to further rows, one for each level, after the recording's own.
 */
public final class RegionResolver {
    /** The bits in which the shaders get a region's x in its texture. Its y, through all the pages, has the rest. */
    public static final int CORNER_BITS = 15;

    private static final int WORDS = 8;
    private static final int MIPMAPS = 7;

    /** What the image of a target that has been closed or lost shows. */
    private static final Bitmap NOTHING = new Bitmap(1, 1);

    private final TextureCache cache;
    private final Words rows = new Words("image regions and mipmap levels", WORDS);
    private final int maxSurface;
    private int missing;
    private boolean anyLost;
    private boolean anyMipmapped;

    /** The whole pixels that the current region touches, and the region's rectangle relative to them. */
    private final Area window = new Area();

    private final float[] source = new float[4];
    private final Area place = new Area();
    private final Box needed = new Box();

    public RegionResolver(TextureCache cache, Limits limits) {
        this.maxSurface = Math.min(limits.maxTextureSize(), 1 << RegionTable.SIDE_BITS);
        this.cache = cache;
    }

    /** Makes the regions that can show resident. The rows of the others are left undefined. */
    public void resolve(Recording recording, Box view, ViewCull visible) {
        RegionTable regions = recording.regions();
        cache.startFrame(recording, view, visible);
        anyMipmapped = false;
        anyLost = false;
        missing = 0;
        rows.clear();
        rows.addRows(regions.size());
        for (int region = visible.nextRegion(0); region >= 0; region = visible.nextRegion(region + 1)) {
            if (regions.pass(region) == Pass.NONE) {
                resolve(regions, region);
            } else {
                resolveSurface(region, recording.passes().get(regions.pass(region)), view);
            }
        }
    }

    /** Returns how many of the regions are of targets that have been closed or lost. */
    public int missing() {
        return missing;
    }

    /** Tells whether any is of a target that has been lost. */
    public boolean anyLost() {
        return anyLost;
    }

    public Words rows() {
        return rows;
    }

    public TextureUse textureUse() {
        return cache.numbers();
    }

    public boolean anyMipmapped() {
        return anyMipmapped;
    }

    private void resolve(RegionTable regions, int region) {
        regions.readPixels(region, window);
        source[0] = RegionTable.first(regions.origin(region)) - window.left;
        source[1] = RegionTable.second(regions.origin(region)) - window.top;
        source[2] = RegionTable.first(regions.extent(region));
        source[3] = RegionTable.second(regions.extent(region));

        Bitmap bitmap = regions.snapshot(region).locate(window);
        if (bitmap.onGpu() instanceof TargetPixels target) {
            if (!target.closed) {
                cache.checkOwn(target);
                anyLost |= target.isLost();
                if (target.texture().isOpen()) {
                    writeWhole(region, 0, 0, cache.use(target));
                    return;
                }
            }
            missing++;
            bitmap = NOTHING;
            window.set(0, 0, 1, 1);
        }
        Resident base = cache.pixels(bitmap, window);
        place.set(window);
        place.translate(-base.key.area.left, -base.key.area.top);
        write(region * WORDS, base);

        Resident levels = base;
        if (regions.isMipmapped(region) && (window.width() > 1 || window.height() > 1)) {
            levels = cache.mipmaps(bitmap, window);
            writeLevels(region, levels);
        }
        textureUse().set(region, base.textureNumber, levels.textureNumber);
    }

    /** A surface holds only what the view needs of it, so its source may start outside its window. */
    private void resolveSurface(int region, Pass pass, Box view) {
        pass.readNeeded(view, needed);
        if (Math.max(needed.width(), needed.height()) > maxSurface) {
            throw new GpuException(
                    "A layer, with what its effects reach, needs %.0f x %.0f pixels, and the limit is %d a side"
                            .formatted(needed.width(), needed.height(), maxSurface));
        }
        window.set(0, 0, (int) needed.width(), (int) needed.height());
        source[0] = (float) (pass.bounds.left - needed.left);
        source[1] = (float) (pass.bounds.top - needed.top);
        source[2] = (float) pass.bounds.width();
        source[3] = (float) pass.bounds.height();
        Atlases atlases = textureUse().atlases();
        writeWhole(region, atlases.left(pass.number()), atlases.top(pass.number()), atlases.surfaceOf(pass.number()));
    }

    /** Writes the row for a window of a picture that lies whole in a texture, from a corner on. */
    private void writeWhole(int region, int left, int top, int texture) {
        place.set(window);
        write(region * WORDS, left, top, texture);
        textureUse().set(region, texture, texture);
    }

    private void writeLevels(int region, Resident resident) {
        Mipmaps mipmaps = requireNonNull(resident.mipmaps);
        anyMipmapped = true;
        rows.array()[region * WORDS + MIPMAPS] = rows.rows() | mipmaps.levels() << 24;
        for (int level = 1; level <= mipmaps.levels(); level++) {
            mipmaps.locate(level, place);
            write(rows.addRow(), resident);
        }
    }

    /** Writes the row for {@link #place}, which is the window, or a smaller copy of it, within a resident. */
    private void write(int at, Resident resident) {
        write(
                at,
                resident.place.left,
                resident.layer * TextureUse.PAGE_SIZE + resident.place.top,
                resident.textureNumber);
    }

    private void write(int at, int left, int top, int texture) {
        double scaleX = (double) place.width() / window.width();
        double scaleY = (double) place.height() / window.height();
        int[] words = rows.array();
        words[at] = Words.bits(source[0] * scaleX);
        words[at + 1] = Words.bits(source[1] * scaleY);
        words[at + 2] = Words.bits(source[2] * scaleX);
        words[at + 3] = Words.bits(source[3] * scaleY);
        words[at + 4] = (left + place.left) | (top + place.top) << CORNER_BITS;
        words[at + 5] = (place.width() - 1) | (place.height() - 1) << RegionTable.SIDE_BITS;
        words[at + 6] = texture;
        words[at + MIPMAPS] = 0;
    }
}
