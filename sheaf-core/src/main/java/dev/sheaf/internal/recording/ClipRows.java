package dev.sheaf.internal.recording;

/**
 * The layout of a clip in the {@link DataTable}, as offsets from its first row. That one is its box, whose sides may cut
 * through pixels. A clip that adds a shape goes on with that, and chains link such clips from the innermost outward.
 */
public final class ClipRows {
    /** A box of pixels that the clip keeps wholly, where neither the shader nor the planner need look further. */
    public static final int INNER = 1;

    /** The chain of shapes; the chain of those that the stencil can take; and 1 if any pixel is kept only in part. */
    public static final int CHAINS = 2;

    /** What only {@link ClipTable} reads. */
    static final int NOTES = 3;

    /** A kind with flags; the next clip in the chain; and the kind's two parameters. */
    public static final int SHAPE = 4;

    /** The matrix from pixels to the shape's axes. */
    public static final int FRAME = 5;

    /** The shape's centre in pixels, and its half size along its axes. */
    public static final int EXTENT = 6;

    /** The clip whose chain is the same in one image, once that has been drawn; and the clip that the shape was added to. */
    public static final int KIN = 7;

    /** A rectangle, a rounded one or an ellipse: the two radii of its corners, as floats. */
    public static final int ROUND_BOX = 0;

    /** The rows of a box with four corners of its own, as for {@link Kind#FRAME}. */
    public static final int UNEVEN_BOX = 1;

    /** A region, whose texels are the units; and the next image in the chain. */
    public static final int IMAGE = 2;

    /** An index of a path's strips, and the rows of cells in it. The centre is the origin of the cells. */
    public static final int CELLS = 3;

    public static final int KIND_MASK = 3;
    public static final int DIFFERENCE = 4;
    public static final int HARD = 8;
    public static final int EXPENDABLE = 16;

    private ClipRows() {}
}
