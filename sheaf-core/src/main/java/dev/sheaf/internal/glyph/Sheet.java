package dev.sheaf.internal.glyph;

import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.pixels.ShelfPacker;
import dev.sheaf.internal.recording.Quad;
import java.util.HashSet;
import java.util.Set;

/** An image that glyphs share, or that holds one large glyph. Only the {@link GlyphCache} changes it, under its lock. */
public final class Sheet {
    static final int SIDE = 1 << Quad.CUTOUT_CORNER_BITS;

    /** Bounds the objects that a sheet of tiny or blank glyphs keeps, to about a quarter of its pixels' size. */
    private static final int MAX_GLYPHS = 4096;

    public final Bitmap bitmap;

    /** Counts up from 1, so that a canvas can index the sheets that it has drawn. */
    public final int number;

    public final boolean shared;

    private final ShelfPacker packer = new ShelfPacker(SIDE);
    private final Set<Strike> strikes = new HashSet<>();
    private int glyphs;
    private volatile long lastUse;

    Sheet(int number, boolean shared, int width, int height) {
        this.bitmap = Bitmap.forCache(width, height);
        this.number = number;
        this.shared = shared;
        use();
    }

    /** Notes that a picture draws it. */
    public void use() {
        lastUse = GlyphCache.now();
    }

    long lastUse() {
        return lastUse;
    }

    long bytes() {
        return 4L * bitmap.width() * bitmap.height();
    }

    /** Finds room for a stamp in a shared sheet, and tells whether there was any. */
    boolean allocate(Stamp stamp, Area place) {
        place.clear();
        return glyphs < MAX_GLYPHS && (stamp.width() == 0 || packer.allocate(stamp.width(), stamp.rows(), place));
    }

    Glyph put(Strike strike, int key, Stamp stamp, Area place) {
        if (!place.isEmpty()) {
            bitmap.fill(place, stamp.pixels());
        }
        glyphs++;
        strikes.add(strike);
        return new Glyph(key, this, place, stamp);
    }

    /** Takes its glyphs out of their strikes, and lets renderers free their copies of it. */
    void retire() {
        strikes.forEach(strike -> strike.remove(this));
        strikes.clear();
        bitmap.retire();
    }
}
