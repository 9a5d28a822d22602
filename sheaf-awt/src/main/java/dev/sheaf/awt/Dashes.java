package dev.sheaf.awt;

import dev.sheaf.Canvas;
import dev.sheaf.Edges;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.Stroke;

/**
 * Draws the dashes of a line or a rectangle one by one, and not as a path. On Mesa's software drivers, a chart with a dashed grid
 * takes a third longer otherwise; on a GPU the two are level.
 */
final class Dashes {
    private final Canvas canvas;
    private final PathBuilder bent = new PathBuilder();

    // The polygon, and the distance along it to each corner.
    private double[] points = {};
    private int sides;
    private final double[] distances = new double[5];

    Dashes(Canvas canvas) {
        this.canvas = canvas;
    }

    /** Strokes a line's one side or an upright rectangle's four, unless two dashes might share a pixel, and tells whether it did. */
    boolean draw(double[] corners, int sideCount, Stroke stroke, Paint paint) {
        points = corners;
        sides = sideCount;
        boolean upright = sides > 1 || points[0] == points[2] || points[1] == points[3];
        double clearance = paint.edges() == Edges.HARD ? 0.5 : upright ? 1 : 1.5;
        double gap = clearance + (stroke.cap() == Stroke.Cap.BUTT ? 0 : stroke.width());
        boolean suits = true;
        for (int side = 0; side < sides; side++) {
            double length = Transforms.length(along(side, 0), along(side, 1));
            distances[side + 1] = distances[side] + length;
            suits &= length > (sides > 1 ? stroke.width() + gap : 0)
                    && length < 2.0 * (canvas.width() + canvas.height());
        }
        double period = 0;
        for (int i = 0; i < stroke.dashCount(); i += 2) {
            // Two wide dashes would overlap on the inside of a corner.
            suits &= stroke.dashLength(i) > 0
                    && stroke.dashLength(i + 1) >= (sides > 1 ? Math.max(gap, stroke.width()) : gap);
            period += stroke.dashLength(i) + stroke.dashLength(i + 1);
        }
        if (!suits || period > distances[sides] / 4) {
            return false;
        }
        walk(-(stroke.dashPhase() % period), stroke, paint);
        return true;
    }

    private void walk(double start, Stroke stroke, Paint paint) {
        Stroke solid = stroke.withDashes(0);
        double length = distances[sides];
        // How far a rectangle's first dash reaches, while it waits to be joined to the last.
        double first = 0;
        double at = start;
        for (int i = 0; at < length; i = (i + 2) % stroke.dashCount()) {
            double end = at + stroke.dashLength(i);
            if (sides > 1 && at <= 0 && end > 0) {
                first = end;
            } else if (end >= length) {
                dash(Math.max(at, 0), length + first, solid, paint);
                first = 0;
            } else if (end > 0) {
                dash(Math.max(at, 0), end, solid, paint);
            }
            at = end + stroke.dashLength(i + 1);
        }
        if (first > 0) {
            dash(0, first, solid, paint);
        }
    }

    /** Strokes from one distance to another, which may lie past a rectangle's start. */
    private void dash(double from, double to, Stroke solid, Paint paint) {
        int side = 0;
        while (from >= distanceTo(side + 1)) {
            side++;
        }
        if (to <= distanceTo(side + 1)) {
            canvas.drawLine(
                    place(side, from, 0), place(side, from, 1), place(side, to, 0), place(side, to, 1), solid, paint);
            return;
        }
        bent.reset().moveTo(place(side, from, 0), place(side, from, 1));
        for (; to > distanceTo(side + 1); side++) {
            bent.lineTo(corner(side + 1, 0), corner(side + 1, 1));
        }
        canvas.stroke(bent.lineTo(place(side, to, 0), place(side, to, 1)), solid, paint);
    }

    private double place(int side, double distance, int axis) {
        double share = (distance - distanceTo(side)) / (distanceTo(side + 1) - distanceTo(side));
        return corner(side, axis) + share * along(side, axis);
    }

    private double distanceTo(int corner) {
        return corner > sides ? distances[sides] + distances[corner - sides] : distances[corner];
    }

    private double along(int side, int axis) {
        return corner(side + 1, axis) - corner(side, axis);
    }

    private double corner(int index, int axis) {
        return points[2 * (index % 4) + axis];
    }
}
