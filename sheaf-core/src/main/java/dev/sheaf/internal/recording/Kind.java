package dev.sheaf.internal.recording;

/**
 * The kinds of record, and what each keeps in its {@link Quad#CORNERS}, {@link Quad#ANGLE} and {@link Quad#SOURCE}. All
 * are drawn as quads, so any mixture of them is one draw call.
 */
public final class Kind {
    /** A hard-edged quad that shows a region. */
    public static final int SPRITE = 0;

    /** A rectangle; the width of its border, or zero to fill it; the radius of its corners, as a float. */
    public static final int BOX = 1;

    /** The bounds of an ellipse; the width of its border, or zero to fill it. */
    public static final int OVAL = 2;

    /** An oval, of which a wedge shows. Three data rows hold the wedge's normals, the caps' centres, and its style. */
    public static final int ARC = 3;

    /** The bounds of one rounded box less another. Each is three data rows: centre and half size, x radii, y radii. */
    public static final int FRAME = 4;

    /** Bounds; a standard deviation, negative for an inset shadow; data rows as for a frame, the second box blurred. */
    public static final int SHADOW = 5;

    /** Two ends; a width; 0 for butt caps, 1 for round and 2 for square. */
    public static final int LINE = 6;

    /** A rectangle of a path's cells; 1 for the even-odd rule; the first cell, counted in halves of a data row. */
    public static final int STRIP = 7;

    /** Only from a list: a path's bounds; the slot of its figure, as an int; the row of the list's directory of figures. */
    public static final int PATH = 8;

    /** The pixels that it may touch; nothing; its number among the {@link ListDraws}. It never reaches a shader. */
    public static final int LIST = 9;

    /** Four vertex numbers, as floats, of which 0, 1, 3 and 0, 2, 3 are triangles; nothing; the mesh's data rows. */
    public static final int TRIANGLES = 10;

    /** The same for a line of a mesh, from the first vertex to the second. */
    public static final int SEGMENT = 11;

    /** The same for a point of a mesh. */
    public static final int DOT = 12;

    /**
     * One or two triangles of a mesh in a list, with the parts of a {@link #PATH}. The mesh's bounds go between the corners,
     * and the number of the piece is above its slot.
     */
    public static final int PIECE = 13;

    private Kind() {}
}
