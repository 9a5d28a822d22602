package dev.sheaf.internal.recording;

import dev.sheaf.ClipMode;
import org.jspecify.annotations.Nullable;

/** The reusable description of a shape that is about to join a {@link ClipTable}; see {@link ClipRows}. */
public final class ClipShape {
    /** The pixels that it may touch. */
    public final Box bounds = new Box();

    /** Pixels that it covers wholly, which are none until the caller finds some. */
    public final Box inner = new Box();

    public ClipMode mode = ClipMode.INTERSECT;
    public @Nullable String name;

    // The parameters of its kind.
    public int first;
    public int second;

    int kind;
    private final Matrix frame = new Matrix();
    private final double[] extent = new double[4];

    /** Becomes a shape that fills a box, given in its own coordinates. */
    public void place(int newKind, Matrix toPixels, Box local) {
        start(newKind, toPixels, local.centreX(), local.centreY());
        extent[2] = local.width() / 2;
        extent[3] = local.height() / 2;
        bounds.setBounds(toPixels, local.left, local.top, local.right, local.bottom, false);
        // A turned corner gives a little to the pixel beyond it, without which abutting clips would not sum to one.
        double fringe = toPixels.keepsAxes() ? 0.5 : 1;
        bounds.grow(fringe, fringe);
    }

    /** Becomes the cells of a path, which lie within some pixels. */
    public void placeCells(Matrix toPixels, Box pixels) {
        start(ClipRows.CELLS, toPixels, 0, 0);
        bounds.set(pixels);
    }

    /** Adds the rows from {@link ClipRows#SHAPE} on. */
    void addTo(DataTable data, int next, boolean expendable) {
        int flags = (mode.isDifference() ? ClipRows.DIFFERENCE : 0)
                | (mode.isHard() ? ClipRows.HARD : 0)
                | (expendable ? ClipRows.EXPENDABLE : 0);
        data.addInts(kind | flags, next, first, second);
        data.addFloats(frame.a, frame.b, frame.c, frame.d);
        data.addFloats(extent[0], extent[1], extent[2], extent[3]);
    }

    private void start(int newKind, Matrix toPixels, double centreX, double centreY) {
        kind = newKind;
        frame.setInverse(toPixels);
        extent[0] = toPixels.mapX(centreX, centreY);
        extent[1] = toPixels.mapY(centreX, centreY);
        inner.set(0, 0, 0, 0);
    }
}
