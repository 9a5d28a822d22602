package dev.sheaf;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.ClipTable;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.PaintRows;
import dev.sheaf.internal.recording.Recording;

/**
 * The transform and clip of a canvas, in double precision. It enters the recording's state table when something is
 * first drawn with it, so transforms that draw nothing cost no upload.
 */
final class CanvasState {
    private static final int NOT_RECORDED = -1;

    /** Floats hold a translation up to this many pixels to within 1/1000 of a pixel. */
    static final double NEAR = 8192;

    private final Recording recording;
    private final boolean cull;
    private final Matrix matrix = new Matrix();

    /** The pixels that the picture and the clips leave. */
    private final Box clipBox = new Box();

    /** What a draw has to touch to be recorded. */
    private final Box cullBox = new Box();

    private final Box bounds = new Box();
    private int clip;
    private int index;

    /** What a layer keeps decides its size, and so where its effects run. It therefore culls even with culling off. */
    private boolean inLayer;

    // Records hold their corners relative to this local point, which is near the view when the translation is large.
    private double originX;
    private double originY;
    private boolean rebased;

    CanvasState(Recording recording, boolean cull) {
        this.recording = recording;
        this.cull = cull;
    }

    void reset() {
        matrix.set(1, 0, 0, 1, 0, 0);
        inLayer = false;
        clipBox.set(0, 0, recording.width(), recording.height());
        clip = ClipTable.NONE;
        clipChanged();
    }

    void set(CanvasState other) {
        matrix.set(other.matrix);
        clipBox.set(other.clipBox);
        cullBox.set(other.cullBox);
        clip = other.clip;
        index = other.index;
        inLayer = other.inLayer;
        originX = other.originX;
        originY = other.originY;
        rebased = other.rebased;
    }

    Transform transform() {
        return matrix.toTransform();
    }

    void concat(double a, double b, double c, double d, double tx, double ty) {
        matrix.concat(a, b, c, d, tx, ty);
        index = NOT_RECORDED;
    }

    void setTransform(double a, double b, double c, double d, double tx, double ty) {
        matrix.set(a, b, c, d, tx, ty);
        index = NOT_RECORDED;
    }

    /** Takes a row of the clip table, and the pixels of it that can show. */
    void setClip(int row, Box pixels) {
        clip = row;
        clipBox.set(pixels);
        if (pixels.isEmpty()) {
            clipBox.set(0, 0, 0, 0);
        }
        clipChanged();
    }

    /** Clips everything away. */
    void clipAll() {
        setClip(clip, Pen.NOTHING);
    }

    /** Tells whether the clip keeps each pixel wholly or not at all. */
    boolean hasHardClip() {
        return !recording.clips().isSmooth(clip);
    }

    /** Starts afresh, with no clip, on an area of a layer. */
    void enterLayer(Matrix transform, Box area) {
        matrix.set(transform);
        clipBox.set(area);
        inLayer = true;
        clip = ClipTable.NONE;
        clipChanged();
    }

    boolean isInLayer() {
        return inLayer;
    }

    Matrix matrix() {
        return matrix;
    }

    int clip() {
        return clip;
    }

    Box clipBox() {
        return clipBox;
    }

    Box cullBox() {
        return cullBox;
    }

    /** Tells whether pixels that may reach arbitrarily far, and are cut to the view later, have to be recorded. */
    boolean mayReach(Box pixels) {
        bounds.set(pixels);
        bounds.intersect(cullBox);
        return !bounds.isEmpty();
    }

    /** Tells whether a shape with these local bounds has to be recorded. */
    boolean mayShowSmooth(Box local) {
        bounds.setSmoothBounds(matrix, local.left, local.top, local.right, local.bottom);
        return cullBox.mayShow(bounds);
    }

    /** Moves an x that lies far outside what can show to just outside it, where a float can place it well. */
    double nearViewX(double x) {
        return near(x, visibleX(-1), visibleX(1));
    }

    /** Does the same for a y. */
    double nearViewY(double y) {
        return near(y, visibleY(-1), visibleY(1));
    }

    private static double near(double edge, double least, double most) {
        return Math.max(least - (most - least), Math.min(most + (most - least), edge));
    }

    boolean mayShow(double x0, double y0, double x1, double y1, boolean turned) {
        bounds.setBounds(matrix, x0, y0, x1, y1, turned);
        // A transform that shrinks enough can bring corners into view that no float holds.
        return cullBox.mayShow(bounds) && Math.abs(x0) + Math.abs(y0) + Math.abs(x1) + Math.abs(y1) < Float.MAX_VALUE;
    }

    /** Tells whether a rectangle of this size is much larger than any view. */
    boolean isVast(double width, double height) {
        return !(matrix.reachX(width, height) + matrix.reachY(width, height) < 8 * NEAR);
    }

    boolean isRecorded() {
        return index != NOT_RECORDED;
    }

    void record() {
        chooseOrigin();
        index = recordWith(PaintRows.PLAIN);
    }

    /** Adds a row for this state, once recorded, with a paint. */
    int recordWith(int paint) {
        return recording
                .states()
                .add(matrix, matrix.mapX(originX, originY), matrix.mapY(originX, originY), clip, paint);
    }

    /** Returns the x that records hold as zero, once recorded. */
    double originX() {
        return originX;
    }

    /** Returns the y that records hold as zero, once recorded. */
    double originY() {
        return originY;
    }

    /** Returns the row of the state table, once recorded. */
    int index() {
        return index;
    }

    /** Returns an x as a record holds it, once recorded. */
    float localX(double x) {
        return (float) (x - originX);
    }

    /** Returns a y as a record holds it, once recorded. */
    float localY(double y) {
        return (float) (y - originY);
    }

    void open(QuickAccept quick) {
        quick.open(matrix, matrix.mapX(originX, originY), matrix.mapY(originX, originY), clipBox, index, rebased);
    }

    /** Returns the least ({@code side} -1) or greatest (1) local x of the clip box. */
    double visibleX(int side) {
        return visible(matrix.d, -matrix.c, side);
    }

    /** Returns that x for the part of the clip box between two local heights. */
    double visibleX(double top, double bottom, int side) {
        double y = (top + bottom) / 2;
        double height = bottom - top;
        double byWidth = limit(
                clipBox.centreX() - matrix.mapX(0, y), clipBox.width() + matrix.reachX(0, height), matrix.a, side);
        double byHeight = limit(
                clipBox.centreY() - matrix.mapY(0, y), clipBox.height() + matrix.reachY(0, height), matrix.b, side);
        return side * Math.min(side * visibleX(side), Math.min(byWidth, byHeight));
    }

    /** Returns how far towards a side x can go, while x times the slope stays in a span about a centre. */
    private static double limit(double centre, double span, double slope, int side) {
        double limit = side * centre / slope + span / 2 / Math.abs(slope);
        return Double.isFinite(limit) ? limit : Double.POSITIVE_INFINITY;
    }

    /** Returns the least ({@code side} -1) or greatest (1) local y of the clip box. */
    double visibleY(int side) {
        return visible(-matrix.b, matrix.a, side);
    }

    /** Takes a row of the inverse matrix, times the determinant. */
    private double visible(double perX, double perY, int side) {
        double determinant = matrix.determinant();
        double centre = perX * (clipBox.centreX() - matrix.tx) + perY * (clipBox.centreY() - matrix.ty);
        double reach = (Math.abs(perX) * clipBox.width() + Math.abs(perY) * clipBox.height()) / 2;
        double edge = centre / determinant + side * reach / Math.abs(determinant);
        return Double.isFinite(edge) && !clipBox.isEmpty() ? edge : 0;
    }

    private void clipChanged() {
        index = NOT_RECORDED;
        if (clipBox.isEmpty()) {
            cullBox.setNowhere();
        } else if (cull || inLayer) {
            cullBox.set(clipBox);
        } else {
            cullBox.setEverywhere();
        }
    }

    /**
     * Far from the origin, a float cannot place a sprite to the pixel. The local point that lands on the view's corner
     * can be subtracted first, in double precision. A matrix that is nearly singular has no such point nearby.
     */
    private void chooseOrigin() {
        originX = 0;
        originY = 0;
        rebased = false;
        double distance = Math.abs(matrix.tx) + Math.abs(matrix.ty);
        if (distance > NEAR) {
            double x = (matrix.c * matrix.ty - matrix.d * matrix.tx) / matrix.determinant();
            double y = (matrix.b * matrix.tx - matrix.a * matrix.ty) / matrix.determinant();
            if (matrix.reachX(x, y) + matrix.reachY(x, y) <= 64 * distance
                    && Math.abs(x) + Math.abs(y) < Float.MAX_VALUE / 2) {
                originX = x;
                originY = y;
                rebased = true;
            }
        }
    }
}
