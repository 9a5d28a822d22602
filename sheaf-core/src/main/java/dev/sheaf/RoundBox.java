package dev.sheaf;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.DataTable;
import java.util.Arrays;

/** A reusable rectangle with an elliptical radius for each corner, clockwise from the top left. */
final class RoundBox {
    /** The data rows that one takes. */
    static final int ROWS = 3;

    final Box box = new Box();
    final double[] radiiX = new double[4];
    final double[] radiiY = new double[4];

    RoundBox set(RoundRect rect) {
        box.set(rect.x(), rect.y(), rect.x() + rect.width(), rect.y() + rect.height());
        setRadius(0, rect.topLeft());
        setRadius(1, rect.topRight());
        setRadius(2, rect.bottomRight());
        setRadius(3, rect.bottomLeft());
        return this;
    }

    void clear() {
        box.set(0, 0, 0, 0);
    }

    void setRadius(int corner, double radius) {
        radiiX[corner] = radius;
        radiiY[corner] = radius;
    }

    /** Gives all four corners the same radii. */
    void setRadii(double x, double y) {
        Arrays.fill(radiiX, x);
        Arrays.fill(radiiY, y);
    }

    /** Tells whether all four corners are alike. */
    boolean isEven() {
        boolean even = true;
        for (int corner = 1; corner < 4; corner++) {
            even &= radiiX[corner] == radiiX[0] && radiiY[corner] == radiiY[0];
        }
        return even;
    }

    double largestRadius() {
        double largest = 0;
        for (int corner = 0; corner < 4; corner++) {
            largest = Math.max(largest, Math.max(radiiX[corner], radiiY[corner]));
        }
        return largest;
    }

    /** Scales about the origin, by a positive factor. */
    void scale(double factor) {
        box.scale(factor, factor);
        for (int corner = 0; corner < 4; corner++) {
            radiiX[corner] *= factor;
            radiiY[corner] *= factor;
        }
    }

    /** Moves every side outward, or inward for a negative distance. */
    void grow(double distance) {
        shrink(-distance, -distance, -distance, -distance);
    }

    /**
     * Moves the sides inward, and the corners keep their centres, as for a border in CSS. A sharp corner stays sharp, so
     * its neighbour may no longer fit, and is then cut short by the side between them.
     */
    void shrink(double top, double right, double bottom, double left) {
        box.set(box.left + left, box.top + top, box.right - right, box.bottom - bottom);
        for (int corner = 0; corner < 4; corner++) {
            double x = radiiX[corner] - (corner == 0 || corner == 3 ? left : right);
            double y = radiiY[corner] - (corner < 2 ? top : bottom);
            boolean round = radiiX[corner] > 0 && x > 0 && y > 0;
            radiiX[corner] = round ? x : 0;
            radiiY[corner] = round ? y : 0;
        }
    }

    /** Tells whether every corner has room for its whole arc. */
    boolean cornersFit() {
        return box.isEmpty() || crowding() < 1 + 1e-9;
    }

    /** Shrinks all the corners in proportion, if that is needed for them to fit. */
    void fitCorners() {
        double excess = box.isEmpty() ? 1 : Math.max(1, crowding());
        for (int corner = 0; corner < 4; corner++) {
            radiiX[corner] /= excess;
            radiiY[corner] /= excess;
        }
    }

    /** Brings sides that lie far from the view near enough for floats, but not so near that they come within a reach. */
    void trim(CanvasState state, double reach) {
        double margin = reach + 2 * largestRadius();
        box.set(
                Math.max(box.left, state.nearViewX(box.left) - margin),
                Math.max(box.top, state.nearViewY(box.top) - margin),
                Math.min(box.right, state.nearViewX(box.right) + margin),
                Math.min(box.bottom, state.nearViewY(box.bottom) + margin));
    }

    /** Adds its three data rows, relative to the centre of a record, and returns the first. */
    int addTo(DataTable data, Box record) {
        if (box.isEmpty()) {
            int row = data.addFloats(0, 0, 0, 0);
            data.addFloats(0, 0, 0, 0);
            data.addFloats(0, 0, 0, 0);
            return row;
        }
        int row = data.addFloats(
                box.centreX() - record.centreX(), box.centreY() - record.centreY(), box.width() / 2, box.height() / 2);
        data.addFloats(radiiX[0], radiiX[1], radiiX[2], radiiX[3]);
        data.addFloats(radiiY[0], radiiY[1], radiiY[2], radiiY[3]);
        return row;
    }

    /** Tells whether the one that was added at a row has no area. */
    static boolean isEmpty(DataTable data, int row) {
        return data.floatAt(row, 2) == 0;
    }

    /** Adds its outline to a path, unless it is empty. Its corners have to fit. */
    void addTo(PathBuilder path) {
        if (box.isEmpty()) {
            return;
        }
        path.moveTo(box.left, box.top + radiiY[0]);
        for (int corner = 0; corner < 4; corner++) {
            double x = corner == 0 || corner == 3 ? box.left + radiiX[corner] : box.right - radiiX[corner];
            double y = corner < 2 ? box.top + radiiY[corner] : box.bottom - radiiY[corner];
            path.arc(x, y, radiiX[corner], radiiY[corner], Math.PI * (2 + corner) / 2, Math.PI / 2);
        }
        path.close();
    }

    private double crowding() {
        double across = Math.max(radiiX[0] + radiiX[1], radiiX[2] + radiiX[3]) / box.width();
        double down = Math.max(radiiY[0] + radiiY[3], radiiY[1] + radiiY[2]) / box.height();
        return Math.max(across, down);
    }
}
