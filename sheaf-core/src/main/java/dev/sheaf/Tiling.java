package dev.sheaf;

import dev.sheaf.internal.recording.PaintRows;

/** What a gradient or an image pattern shows beyond its ends. */
public enum Tiling {
    /** The colour at the nearest end. */
    CLAMP(PaintRows.CLAMP),
    REPEAT(PaintRows.REPEAT),
    /** Repeats, with every second copy mirrored. */
    MIRROR(PaintRows.MIRROR),
    /** Nothing. */
    DECAL(PaintRows.DECAL);

    private final int code;

    Tiling(int code) {
        this.code = code;
    }

    /** Returns the flags of a paint that is tiled in these ways. */
    static int flags(Tiling x, Tiling y) {
        return x.code << PaintRows.TILE_X_SHIFT | y.code << PaintRows.TILE_Y_SHIFT;
    }

    /** Tells whether a paint with these flags has nothing beyond its ends, along either axis. */
    static boolean leavesGaps(int flags) {
        int alongX = flags(DECAL, CLAMP);
        int alongY = flags(CLAMP, DECAL);
        return (flags & alongX) == alongX || (flags & alongY) == alongY;
    }

    boolean repeats() {
        return this == REPEAT || this == MIRROR;
    }
}
