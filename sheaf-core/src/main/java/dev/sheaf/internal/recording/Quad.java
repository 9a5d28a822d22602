package dev.sheaf.internal.recording;

/**
 * The layout of a record, as a sprite uses it; {@link Kind} tells of the others. The shaders get these constants as macros, and declare the words in this order.
 *
 * <p>A record holds two corners, not a position and a size, so that neighbours compute their shared edge from the same
 * number and leave no seam. Flips are flags for the same reason.
 */
public final class Quad {
    public static final int WORDS = 8;
    public static final int BYTES = WORDS * Integer.BYTES;

    /** Four floats: the corners where the source's top left and bottom right go, in the state's coordinates. */
    public static final int CORNERS = 0;

    /** A float: the rotation about the centre, in radians. */
    public static final int ANGLE = 4;

    /** The tint, as straight ARGB. */
    public static final int COLOR = 5;

    /** A row of the {@link RegionTable}, and the flags. */
    public static final int SOURCE = 6;

    /** A row of the {@link StateTable}, the record's {@link Kind}, and flags for the kinds that are not sprites. */
    public static final int STATE = 7;

    public static final int INDEX_MASK = (1 << 24) - 1;
    public static final int MIPMAP = 1 << 24;
    public static final int NEAREST = 1 << 25;
    public static final int TIES_DOWN = 1 << 26;
    public static final int ADDITIVE = 1 << 27;
    public static final int FLIP_X = 1 << 28;
    public static final int FLIP_Y = 1 << 29;
    public static final int TRANSPOSE = 1 << 30;

    /** Where a {@link Kind#PIECE} has its number. */
    public static final int PIECE_SHIFT = 24;

    public static final int KIND_SHIFT = 24;
    public static final int KIND_MASK = 15;
    public static final int SHAPE_HARD = 1 << 28;
    public static final int SHAPE_ADDITIVE = 1 << 29;

    /**
     * For a sprite that shows only a {@linkplain #cutout part} of its region, which it has in place of an angle. Only other
     * kinds have a use for the same bit as {@link #SHAPE_HARD}.
     */
    public static final int CUTOUT = 1 << 28;

    public static final int CUTOUT_CORNER_BITS = 9;
    public static final int CUTOUT_SIDE_BITS = 7;

    /** For an entry of a {@link QuadStore} that has a transform. */
    public static final int OWN_TRANSFORM = 1 << 30;

    /**
     * An edge that passes exactly through a pixel's centre would leave the result to rounding. Pixels are tested this
     * far right of and below their centres, which settles such ties in the same way on every device.
     */
    public static final double TIE = 1.0 / 512;

    private Quad() {}

    /** Adds a record of any kind. */
    public static void add(
            Words quads, float x0, float y0, float x1, float y1, float angle, int color, int source, int state) {
        quads.makeRoom();
        append(quads, x0, y0, x1, y1, angle, color, source, state);
    }

    /** Adds a record to a table that {@linkplain Words#hasRoom() has room}. */
    public static void append(
            Words quads, float x0, float y0, float x1, float y1, float angle, int color, int source, int state) {
        int at = quads.take(WORDS);
        put(quads.array(), at, x0, y0, x1, y1, Float.floatToRawIntBits(angle), color, source, state);
    }

    /** Returns the {@link Kind} in a record's {@link #STATE}. */
    public static int kind(int state) {
        return state >>> KIND_SHIFT & KIND_MASK;
    }

    /** Packs a rectangle of whole texels, counted from the corner of a region. */
    public static int cutout(int x, int y, int width, int height) {
        int size = (width - 1) | (height - 1) << CUTOUT_SIDE_BITS;
        return x | y << CUTOUT_CORNER_BITS | size << (2 * CUTOUT_CORNER_BITS);
    }

    public static int cutoutWidth(int cutout) {
        return (cutout >>> (2 * CUTOUT_CORNER_BITS) & ((1 << CUTOUT_SIDE_BITS) - 1)) + 1;
    }

    public static int cutoutHeight(int cutout) {
        return (cutout >>> (2 * CUTOUT_CORNER_BITS + CUTOUT_SIDE_BITS)) + 1;
    }

    /** Moves a cutout down by so many times its own height. */
    public static int lowered(int cutout, int times) {
        return cutout + cutoutHeight(cutout) * (times << CUTOUT_CORNER_BITS);
    }

    /** Writes a record's words. */
    public static void put(
            int[] words, int at, float x0, float y0, float x1, float y1, int angle, int color, int source, int state) {
        words[at + CORNERS] = Float.floatToRawIntBits(x0);
        words[at + CORNERS + 1] = Float.floatToRawIntBits(y0);
        words[at + CORNERS + 2] = Float.floatToRawIntBits(x1);
        words[at + CORNERS + 3] = Float.floatToRawIntBits(y1);
        words[at + ANGLE] = angle;
        words[at + COLOR] = color;
        words[at + SOURCE] = source;
        words[at + STATE] = state;
    }
}
