package dev.sheaf.internal.recording;

/**
 * The layout of a mesh in the {@link DataTable}, as offsets from its first row. That one holds flags, the blend of its
 * vertex colours, the thickness of its lines and points, and the number of its vertices.
 *
 * <p>A mesh in a list takes its transform from each record's state, and is all triangles. So it has other rows before its
 * vertices, and their number in place of a thickness.
 */
public final class MeshRows {
    /** A box of pixels, for the GPU's scissor if the mesh is {@link #SCISSORED}. */
    public static final int SCISSOR = 1;

    /** The box of pixels that the mesh may touch, for the planner. */
    public static final int BOUNDS = 2;

    /** What is taken from each position before it is transformed, which keeps the products small. */
    public static final int ORIGIN = 3;

    /** Three rows, which take a position to x, y and w in pixels. */
    public static final int MATRIX = 4;

    /** A row for each vertex: x, y, z and premultiplied ARGB. Texture coordinates follow, two vertices to a row. */
    public static final int VERTICES = 7;

    /** In a list: the box around its vertices. */
    public static final int EXTENT = 1;

    /** In a list: a row for each {@link Kind#PIECE}, with the corners that it would have as {@link Kind#TRIANGLES}. */
    public static final int PIECES = 2;

    public static final int HAS_COLORS = 1;
    public static final int AT_TEX_COORDS = 2;
    public static final int SCISSORED = 4;

    private MeshRows() {}
}
