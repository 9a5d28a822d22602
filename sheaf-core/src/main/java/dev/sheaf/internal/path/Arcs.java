package dev.sheaf.internal.path;

import static dev.sheaf.Angles.cos;
import static dev.sheaf.Angles.sin;
import static dev.sheaf.internal.path.Scalars.QUARTER_TURN;
import static dev.sheaf.internal.path.Scalars.length;

import dev.sheaf.internal.recording.Matrix;

/** Adds arcs to a path as conics, which are exact at any zoom. {@link dev.sheaf.PathBuilder} describes each form. */
public final class Arcs {
    private static final double QUARTER_WEIGHT = Math.sqrt(0.5);

    private final PathData path;

    /** Takes the unit circle to the ellipse that is being drawn. */
    private final Matrix ellipse = new Matrix();

    public Arcs(PathData path) {
        this.path = path;
    }

    /** Adds a line to a point, unless the path is there already. */
    public void reach(double x, double y) {
        if (!path.hasCurrentPoint() || x != path.currentX() || y != path.currentY()) {
            path.lineTo(x, y);
        }
    }

    /** Adds the quarter of an ellipse that rounds a corner, unless it has no size. */
    public void quarter(double cornerX, double cornerY, double x, double y) {
        if (x != path.currentX() || y != path.currentY()) {
            path.conicTo(cornerX, cornerY, x, y, QUARTER_WEIGHT);
        }
    }

    public void centred(double cx, double cy, double rx, double ry, double start, double sweep) {
        path.check(start, sweep);
        ellipse.set(rx, 0, 0, ry, cx, cy);
        reach(ellipse.mapX(cos(start), sin(start)), ellipse.mapY(cos(start), sin(start)));
        if (Math.abs(sweep) >= 2 * Math.PI) {
            sweep(start, Math.copySign(2 * Math.PI, sweep), path.currentX(), path.currentY());
        } else {
            double end = start + sweep;
            sweep(start, sweep, ellipse.mapX(cos(end), sin(end)), ellipse.mapY(cos(end), sin(end)));
        }
    }

    public void tangent(double x1, double y1, double x2, double y2, double radius) {
        path.check(x2, y2);
        path.check(radius, radius);
        if (!path.hasCurrentPoint()) {
            path.moveTo(x1, y1);
            return;
        }
        double before = length(x1 - path.currentX(), y1 - path.currentY());
        double inX = (x1 - path.currentX()) / before;
        double inY = (y1 - path.currentY()) / before;
        double after = length(x2 - x1, y2 - y1);
        double outX = (x2 - x1) / after;
        double outY = (y2 - y1) / after;
        double cross = inX * outY - inY * outX;
        // Coincident points give NaN, and count as being in line.
        if (radius == 0 || !(Math.abs(cross) > 1e-12)) {
            path.lineTo(x1, y1);
            return;
        }
        double turn = Math.atan2(cross, inX * outX + inY * outY);
        double setBack = radius * Math.abs(halfTangent(turn));
        double x = x1 - setBack * inX;
        double y = y1 - setBack * inY;
        double inward = Math.copySign(radius, turn);
        reach(x, y);
        ellipse.set(inward * inY, -inward * inX, radius * inX, radius * inY, x - inward * inY, y + inward * inX);
        sweep(0, Math.abs(turn), x1 + setBack * outX, y1 + setBack * outY);
    }

    public void between(double rx, double ry, double rotation, boolean large, boolean clockwise, double x, double y) {
        path.check(rx, ry);
        path.check(rotation, rotation);
        if (!path.hasCurrentPoint() || rx == 0 || ry == 0) {
            reach(x, y);
            return;
        }
        // Where the ellipse is a unit circle, (u, v) leads from the middle of the chord to its end.
        double cos = cos(rotation);
        double sin = sin(rotation);
        double halfX = (x - path.currentX()) / 2;
        double halfY = (y - path.currentY()) / 2;
        double u = (cos * halfX + sin * halfY) / rx;
        double v = (cos * halfY - sin * halfX) / ry;
        double halfChord = length(u, v);
        if (halfChord == 0) {
            reach(x, y);
            return;
        }
        double growth = Math.max(1, halfChord);
        double shortHalf = Math.asin(halfChord / growth);
        double half = (large ? Math.PI - shortHalf : shortHalf) * (clockwise ? 1 : -1);
        double start = Math.atan2(v, u) - Math.copySign(QUARTER_TURN, half) - half;
        ellipse.set(cos, sin, -sin, cos, path.currentX(), path.currentY());
        ellipse.concat(rx * growth, 0, 0, ry * growth, 0, 0);
        ellipse.concat(1, 0, 0, 1, -cos(start), -sin(start));
        sweep(start, 2 * half, x, y);
    }

    /** Follows the ellipse from the current point. The end is given so that rounding cannot move it. */
    private void sweep(double start, double sweep, double endX, double endY) {
        path.check(sweep, sweep);
        // The slack keeps a quarter turn with a rounding error in one piece.
        int pieces = (int) Math.ceil(Math.abs(sweep) / QUARTER_TURN * (1 - 1e-12));
        double step = sweep / pieces;
        double weight = Math.cos(step / 2);
        double lead = halfTangent(step);
        for (int i = 1; i <= pieces; i++) {
            double from = start + (i - 1) * step;
            double to = start + i * step;
            // Measured from the current point, a short arc keeps its tangent however far away the centre is.
            double u = -lead * sin(from);
            double v = lead * cos(from);
            path.conicTo(
                    path.currentX() + (ellipse.a * u + ellipse.c * v),
                    path.currentY() + (ellipse.b * u + ellipse.d * v),
                    i == pieces ? endX : ellipse.mapX(cos(to), sin(to)),
                    i == pieces ? endY : ellipse.mapY(cos(to), sin(to)),
                    weight);
        }
    }

    /** Returns the tangent of half an angle, which is exactly 1 for a quarter turn. */
    private static double halfTangent(double angle) {
        return cos(angle) == 0 ? sin(angle) : Math.tan(angle / 2);
    }
}
