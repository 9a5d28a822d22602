package dev.sheaf.gpu.texture;

import static java.util.Objects.requireNonNull;

import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.plan.TextureUse;
import dev.sheaf.internal.plan.ViewCull;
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

    private final TextureCache cache;
    private final Words rows = new Words("image regions and mipmap levels", WORDS);
    private final TextureUse textureUse = new TextureUse();
    private boolean anyMipmapped;

    /** The whole pixels that the current region touches, and the region's rectangle relative to them. */
    private final Area window = new Area();

    private final float[] source = new float[4];
    private final Area place = new Area();

    public RegionResolver(TextureCache cache) {
        this.cache = cache;
    }

    /** Makes the regions that can show resident. The rows of the others are left undefined. */
    public void resolve(RegionTable regions, ViewCull visible) {
        cache.startFrame();
        textureUse.reset(regions.size());
        anyMipmapped = false;
        rows.clear();
        for (int region = 0; region < regions.size(); region++) {
            rows.addRow();
        }
        for (int region = visible.nextRegion(0); region >= 0; region = visible.nextRegion(region + 1)) {
            resolve(regions, region);
        }
    }

    public Words rows() {
        return rows;
    }

    public TextureUse textureUse() {
        return textureUse;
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
        Resident base = cache.pixels(bitmap, window);
        place.set(window);
        place.translate(-base.key.area.left, -base.key.area.top);
        write(region * WORDS, base);

        Resident levels = base;
        if (regions.isMipmapped(region) && (window.width() > 1 || window.height() > 1)) {
            levels = cache.mipmaps(bitmap, window);
            writeLevels(region, levels);
        }
        textureUse.set(region, base.textureNumber, levels.textureNumber);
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
        double scaleX = (double) place.width() / window.width();
        double scaleY = (double) place.height() / window.height();
        int[] words = rows.array();
        words[at] = Words.bits(source[0] * scaleX);
        words[at + 1] = Words.bits(source[1] * scaleY);
        words[at + 2] = Words.bits(source[2] * scaleX);
        words[at + 3] = Words.bits(source[3] * scaleY);
        int top = resident.layer * TexturePages.SIZE + resident.place.top + place.top;
        words[at + 4] = (resident.place.left + place.left) | top << CORNER_BITS;
        words[at + 5] = (place.width() - 1) | (place.height() - 1) << RegionTable.SIDE_BITS;
        words[at + 6] = resident.textureNumber;
        words[at + MIPMAPS] = 0;
    }
}
