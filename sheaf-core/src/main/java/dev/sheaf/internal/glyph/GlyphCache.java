package dev.sheaf.internal.glyph;

import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.recording.Quad;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Places glyphs in sheets, and drops the sheet that has gone unused for longest when they pass a size. */
public final class GlyphCache {
    /** Eight screens of 1920 x 1080 with nothing but different glyphs on them. */
    public static final long USUAL_BYTES = 64 << 20;

    /** A larger glyph has a sheet of its own. */
    static final int MAX_SHARED_SIDE = 1 << Quad.CUTOUT_SIDE_BITS;

    /**
     * What it grows to while all of its sheets are in use. Panned text goes through sixteen bitmaps of each glyph, so a map with
     * half a screen of Chinese needs more than the usual, and rasterising again would make its frames 200 times as long.
     */
    private static final long MAX_BYTES =
            Math.max(USUAL_BYTES, Math.min(256 << 20, Runtime.getRuntime().maxMemory() / 8));

    /** A sheet is in use if it was drawn while the latest so many bytes of sheets were made. */
    private static final long RECENT_BYTES = USUAL_BYTES / 2;

    /** The bytes of all the sheets that were ever made, which is the cache's clock. */
    private static final AtomicLong BYTES_MADE = new AtomicLong();

    private static final List<Sheet> SHEETS = new ArrayList<>();
    private static @Nullable Sheet open;
    private static long bytes;
    private static int made;

    private GlyphCache() {}

    /** Returns the size of all the sheets' pixels. */
    public static synchronized long bytes() {
        return bytes;
    }

    /** Returns the sheet with a number, unless it has been dropped. */
    public static synchronized @Nullable Sheet sheet(int number) {
        for (int i = SHEETS.size() - 1; i >= 0; i--) {
            if (SHEETS.get(i).number == number) {
                return SHEETS.get(i);
            }
        }
        return null;
    }

    /** Adds a glyph to a strike, unless another thread has just done so, and returns it. */
    static synchronized Glyph add(Strike strike, int key, Stamp stamp) {
        Glyph known = strike.find(key);
        if (known != null) {
            return known;
        }
        Area place = new Area();
        Sheet sheet = open;
        if (!fitsShared(stamp)) {
            sheet = addSheet(false, stamp.width(), stamp.height());
            place.set(0, 0, stamp.width(), stamp.height());
        } else if (sheet == null || sheet.bitmap.isRetired() || !sheet.allocate(stamp, place)) {
            sheet = addSheet(true, Sheet.SIDE, Sheet.SIDE);
            sheet.allocate(stamp, place);
            open = sheet;
        }
        Glyph glyph = sheet.put(strike, key, stamp, place);
        strike.add(glyph);
        return glyph;
    }

    static long now() {
        return BYTES_MADE.get();
    }

    static boolean fitsShared(Stamp stamp) {
        return Math.max(stamp.width(), stamp.height()) <= MAX_SHARED_SIDE;
    }

    private static Sheet addSheet(boolean shared, int width, int height) {
        Sheet sheet = new Sheet(++made, shared, width, height);
        bytes += sheet.bytes();
        long now = BYTES_MADE.addAndGet(sheet.bytes());
        while (bytes > USUAL_BYTES && !SHEETS.isEmpty()) {
            Sheet oldest = Collections.min(SHEETS, Comparator.comparingLong(Sheet::lastUse));
            if (bytes <= MAX_BYTES && now - oldest.lastUse() < RECENT_BYTES) {
                break;
            }
            SHEETS.remove(oldest);
            bytes -= oldest.bytes();
            oldest.retire();
        }
        SHEETS.add(sheet);
        return sheet;
    }
}
