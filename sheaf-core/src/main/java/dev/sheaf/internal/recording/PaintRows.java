package dev.sheaf.internal.recording;

/**
 * The layout of a paint in the {@link DataTable}. Its first row is a brush and flags; the brush's payload or region;
 * the row of a colour filter, or zero; and a blend for the shader to do. Unless the brush is {@link #SOLID}, three more
 * rows are a homography from pixels, or a mesh's coordinates, to the brush's.
 *
 * <p>A material's payload starts with the paints of its source, content and backdrop, and the number of paints that it
 * samples. Those lie just before the payload.
 */
public final class PaintRows {
    /** The row that stands for a paint with nothing but a colour. */
    public static final int PLAIN = 0;

    public static final int SOLID = 0;
    public static final int LINEAR = 1;
    public static final int RADIAL = 2;
    public static final int SWEEP = 3;
    public static final int CONICAL = 4;
    public static final int MATERIAL = 5;
    public static final int PATTERN = 6;

    // Kernels. The last column of the homography's rows is the step between taps, and a deviation or a number of steps.
    public static final int BLUR = 7;
    public static final int DILATE = 8;
    public static final int ERODE = 9;

    public static final int BRUSH_MASK = 15;

    // A tiling, in two bits for each axis.
    public static final int TILE_X_SHIFT = 4;
    public static final int TILE_Y_SHIFT = 6;
    public static final int CLAMP = 0;
    public static final int REPEAT = 1;
    public static final int MIRROR = 2;
    public static final int DECAL = 3;

    public static final int NEAREST = 1 << 8;
    public static final int MIPMAP = 1 << 9;
    public static final int BICUBIC = 1 << 10;
    public static final int ADDITIVE = 1 << 11;

    /** The homography starts from a shape's own coordinates, so that entries of a list can share it. */
    public static final int LOCAL = 1 << 12;

    // The steps of a colour filter. Each is a row of its kind, a colour and a blend; a matrix has five more.
    public static final int FILTER_END = 0;
    public static final int FILTER_MATRIX = 1;
    public static final int FILTER_BLEND = 2;
    public static final int FILTER_TO_LINEAR = 3;
    public static final int FILTER_TO_SRGB = 4;

    /** The most regions that a material samples, with a mipmapped one counting twice. Its clip's may make eight. */
    public static final int MAX_IMAGES = 6;

    private static final int ROWS = 4;

    private PaintRows() {}

    /** Adds a paint with a brush, and returns its row. */
    public static int add(DataTable data, int flags, int payload, int filter, int blend, Homography toBrush) {
        int row = data.addInts(flags, payload, filter, blend);
        double[] m = toBrush.values;
        data.addFloats(m[0], m[1], m[2], 0);
        data.addFloats(m[3], m[4], m[5], 0);
        data.addFloats(m[6], m[7], m[8], 0);
        return row;
    }

    /** Adds a paint that combines the pixels of a region along a line, and returns its row. */
    public static int addKernel(
            DataTable data, int flags, int region, Matrix toTexels, double stepX, double stepY, double size) {
        int row = data.addInts(flags, region, 0, 0);
        data.addFloats(toTexels.a, toTexels.c, toTexels.tx, toTexels.a * stepX + toTexels.c * stepY);
        data.addFloats(toTexels.b, toTexels.d, toTexels.ty, toTexels.b * stepX + toTexels.d * stepY);
        data.addFloats(0, 0, 1, size);
        return row;
    }

    /** Lists the regions that a paint samples, from an index of the array onward, and returns the index after them. */
    static int readRegions(DataTable data, int paint, int[] regions, int from) {
        int brush = paint == PLAIN ? SOLID : data.intAt(paint, 0) & BRUSH_MASK;
        int end = from;
        if (brush >= PATTERN) {
            regions[end++] = data.intAt(paint, 1);
        } else if (brush == MATERIAL) {
            int payload = data.intAt(paint, 1);
            for (int image = data.intAt(payload, 3); image > 0; image--) {
                regions[end++] = data.intAt(payload - image * ROWS, 1);
            }
        }
        return end;
    }
}
