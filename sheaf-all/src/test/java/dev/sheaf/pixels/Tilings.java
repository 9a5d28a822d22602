package dev.sheaf.pixels;

import dev.sheaf.Tiling;

/** The definition of each way to continue an image beyond its edges. */
public final class Tilings {
    private Tilings() {}

    /** Returns the texel that shows at an index, or -1 for none. */
    public static int texel(long index, int size, Tiling tiling) {
        int inPair = Math.floorMod(index, 2 * size);
        return switch (tiling) {
            case CLAMP -> (int) Math.max(0, Math.min(size - 1, index));
            case REPEAT -> inPair % size;
            case MIRROR -> Math.min(inPair, 2 * size - 1 - inPair);
            case DECAL -> index >= 0 && index < size ? (int) index : -1;
        };
    }
}
