package dev.sheaf;

import dev.sheaf.internal.glyph.GlyphCache;
import dev.sheaf.internal.glyph.Sheet;
import dev.sheaf.internal.recording.RegionTable;
import java.util.Arrays;

/** Remembers which row of the region table each sheet of glyphs has. */
final class SheetRegions {
    /** The row of a sheet that the cache has dropped. */
    static final int GONE = -1;

    private final RegionTable regions;

    /** By the low bits of a sheet's number. An entry is the whole number, above the row. */
    private final long[] entries = new long[256];

    private boolean any;

    SheetRegions(RegionTable regions) {
        this.regions = regions;
    }

    /** Has to follow every emptying of the region table, and tells whether any sheet was in it. */
    boolean clear() {
        boolean used = any;
        if (used) {
            Arrays.fill(entries, 0);
            any = false;
        }
        return used;
    }

    /** Returns the row of the sheet with a number, or {@link #GONE}. */
    int rowOf(int number) {
        long entry = entries[number & (entries.length - 1)];
        if (entry >> 32 == number) {
            return (int) entry;
        }
        Sheet sheet = GlyphCache.sheet(number);
        return sheet == null ? GONE : rowOf(sheet);
    }

    int rowOf(Sheet sheet) {
        int at = sheet.number & (entries.length - 1);
        if (entries[at] >> 32 != sheet.number) {
            long size = RegionTable.pack(sheet.bitmap.width(), sheet.bitmap.height());
            entries[at] = (long) sheet.number << 32 | regions.indexOf(sheet.bitmap, 0, size, 0);
            any = true;
            sheet.use();
        }
        return (int) entries[at];
    }
}
