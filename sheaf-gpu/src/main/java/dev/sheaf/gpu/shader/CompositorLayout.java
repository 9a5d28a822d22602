package dev.sheaf.gpu.shader;

/** The sizes that the compositor's shaders and their caller agree on. The shaders get them as macros. */
public final class CompositorLayout {
    /** The side of a tile, in pixels. */
    public static final int TILE = 16;

    /** The invocations that blend a tile. */
    public static final int GROUP = TILE * TILE;

    /** The records that one mask, which is a row of 16 bytes, has bits for. */
    public static final int MASK_BITS = 128;

    /** The rows that a record takes once it is placed. */
    public static final int PLACED_ROWS = 8;

    /** The counters of small records, which tiles share in turn. */
    public static final int PILES = 4096;

    private CompositorLayout() {}
}
