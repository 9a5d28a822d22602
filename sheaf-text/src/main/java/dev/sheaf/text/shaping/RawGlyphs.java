package dev.sheaf.text.shaping;

import java.util.Arrays;

/** Glyphs as HarfBuzz gives them: in the font's units, with y up, from left to right. */
final class RawGlyphs {
    // The fields of a glyph.
    static final int ID = 0;
    static final int CLUSTER = 1;
    static final int FLAGS = 2;
    static final int ADVANCE = 3;
    static final int OFFSET_X = 4;
    static final int OFFSET_Y = 5;
    static final int STRIDE = 6;

    int[] fields = new int[32 * STRIDE];
    int count;

    int get(int glyph, int field) {
        return fields[glyph * STRIDE + field];
    }

    /** Appends glyphs for the caller to fill in, and returns where their fields start. */
    int extend(int more) {
        int at = count * STRIDE;
        reserve(more);
        count += more;
        return at;
    }

    /** Makes room for more glyphs, and returns the fields. */
    int[] reserve(int more) {
        if ((count + more) * STRIDE > fields.length) {
            fields = Arrays.copyOf(fields, Math.max((count + more) * STRIDE, 2 * fields.length));
        }
        return fields;
    }
}
