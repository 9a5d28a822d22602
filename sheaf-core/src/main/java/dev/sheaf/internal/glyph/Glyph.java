package dev.sheaf.internal.glyph;

import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.recording.Quad;

/** One bitmap of a glyph: where it lies in its sheet, and where its quad lies from its origin, in the pixels of its strike. */
public final class Glyph {
    final int key;

    public final Sheet sheet;

    /** Its part of the sheet, as {@link Quad#cutout} packs it. In a sheet of its own it is 0, which is no angle. */
    public final int cutout;

    public final float left;
    public final float top;
    public final float right;
    public final float bottom;

    /** The words that its record takes, which are none for a space. */
    public final int words;

    /** Whether there is no bitmap to be had, so that the glyph has to be drawn in another way. */
    final boolean missing;

    Glyph(int key, Sheet sheet, Area place, Stamp stamp) {
        this.key = key;
        this.sheet = sheet;
        this.cutout = place.isEmpty() || !sheet.shared
                ? 0
                : Quad.cutout(place.left, place.top, stamp.width(), stamp.height());
        this.left = (float) (stamp.left() * stamp.scale());
        this.top = (float) (stamp.top() * stamp.scale());
        this.right = (float) ((stamp.left() + stamp.width()) * stamp.scale());
        this.bottom = (float) ((stamp.top() + stamp.height()) * stamp.scale());
        this.words = place.isEmpty() ? 0 : Quad.WORDS;
        this.missing = stamp.isMissing();
    }
}
