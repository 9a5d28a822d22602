package dev.sheaf;

import dev.sheaf.internal.path.Arcs;
import dev.sheaf.internal.path.PathData;
import java.util.Objects;

/**
 * Collects the segments of a {@link VectorPath}. A builder can be reset and used again with no allocation, and is for
 * one thread at a time.
 *
 * <p>Angles are in radians, clockwise from the x axis. As in the HTML canvas, a segment with no current point starts at
 * its own first point. Whole shapes are subpaths of their own, and run clockwise. NaN or infinity in a coordinate is no
 * error, but the path is then not drawn.
 */
public final class PathBuilder {
    final PathData data = new PathData();
    private final Arcs arcs = new Arcs(data);
    private FillRule fillRule = FillRule.NON_ZERO;

    /** Makes an empty builder, with the non-zero rule. */
    public PathBuilder() {}

    /** Makes the builder as new, but keeps its memory. */
    public PathBuilder reset() {
        data.reset();
        fillRule = FillRule.NON_ZERO;
        return this;
    }

    public FillRule fillRule() {
        return fillRule;
    }

    public PathBuilder fillRule(FillRule fillRule) {
        this.fillRule = Objects.requireNonNull(fillRule, "fillRule");
        return this;
    }

    /** Starts a subpath. */
    public PathBuilder moveTo(double x, double y) {
        data.moveTo(x, y);
        return this;
    }

    public PathBuilder lineTo(double x, double y) {
        data.lineTo(x, y);
        return this;
    }

    /** Adds a quadratic curve, by its control point and its end. */
    public PathBuilder quadTo(double x1, double y1, double x, double y) {
        data.quadTo(x1, y1, x, y);
        return this;
    }

    /** Adds a cubic curve, by its two control points and its end. */
    public PathBuilder cubicTo(double x1, double y1, double x2, double y2, double x, double y) {
        data.cubicTo(x1, y1, x2, y2, x, y);
        return this;
    }

    /** Joins the subpath to its start, where the next one starts unless it is moved. */
    public PathBuilder close() {
        data.close();
        return this;
    }

    /** Adds at most one turn of an ellipse, after a line to its start if there is a current point. */
    public PathBuilder arc(double cx, double cy, double rx, double ry, double start, double sweep) {
        arcs.centred(cx, cy, checkRadius(rx), checkRadius(ry), start, sweep);
        return this;
    }

    /**
     * Rounds the corner at (x1, y1) on the way from the current point to (x2, y2): adds a line and an arc, and stops
     * where the arc ends. If the three points are in line, it adds a line to the corner.
     */
    public PathBuilder arcTo(double x1, double y1, double x2, double y2, double radius) {
        arcs.tangent(x1, y1, x2, y2, checkRadius(radius));
        return this;
    }

    /**
     * Adds an arc of an ellipse to a point, as SVG does: radii that are too small grow, their signs are ignored, and a
     * radius of 0 gives a line.
     *
     * @param rotation of the ellipse's x axis, in radians
     * @param largeArc whether to go more than half way round
     * @param sweep whether to go clockwise
     */
    public PathBuilder arcTo(
            double rx, double ry, double rotation, boolean largeArc, boolean sweep, double x, double y) {
        arcs.between(Math.abs(rx), Math.abs(ry), rotation, largeArc, sweep, x, y);
        return this;
    }

    /** Adds a rectangle that starts at (x, y). With one negative size it runs anticlockwise, and so can cut a hole. */
    public PathBuilder rect(double x, double y, double width, double height) {
        return moveTo(x, y)
                .lineTo(x + width, y)
                .lineTo(x + width, y + height)
                .lineTo(x, y + height)
                .close();
    }

    /** Adds a rounded rectangle that starts at the left end of its top side. */
    public PathBuilder roundRect(RoundRect r) {
        return roundRect(
                r.x(), r.y(), r.width(), r.height(), r.topLeft(), r.topRight(), r.bottomRight(), r.bottomLeft());
    }

    /** Adds the shape that {@link RoundRect#of} makes. */
    public PathBuilder roundRect(double x, double y, double width, double height, double radius) {
        double r = RoundRect.fitRadius(width, height, radius);
        return roundRect(
                x + Math.min(width, 0), y + Math.min(height, 0), Math.abs(width), Math.abs(height), r, r, r, r);
    }

    /** Adds an ellipse that starts at its rightmost point. */
    public PathBuilder ellipse(double cx, double cy, double rx, double ry) {
        checkRadius(rx);
        checkRadius(ry);
        moveTo(cx + rx, cy);
        arcs.quarter(cx + rx, cy + ry, cx, cy + ry);
        arcs.quarter(cx - rx, cy + ry, cx - rx, cy);
        arcs.quarter(cx - rx, cy - ry, cx, cy - ry);
        arcs.quarter(cx + rx, cy - ry, cx + rx, cy);
        return close();
    }

    /** Adds a circle about a centre. */
    public PathBuilder circle(double cx, double cy, double radius) {
        return ellipse(cx, cy, radius, radius);
    }

    /** Adds a closed subpath through points given as x, y pairs. */
    public PathBuilder polygon(double... xy) {
        return xy.length == 0 ? this : polyline(xy).close();
    }

    /** Adds an open subpath through points given as x, y pairs. */
    public PathBuilder polyline(double... xy) {
        if (xy.length % 2 != 0) {
            throw new IllegalArgumentException("Points are x, y pairs, but " + xy.length + " numbers were given.");
        }
        for (int i = 0; i < xy.length; i += 2) {
            if (i == 0) {
                moveTo(xy[i], xy[i + 1]);
            } else {
                lineTo(xy[i], xy[i + 1]);
            }
        }
        return this;
    }

    /** Adds a path's subpaths. The builder keeps its own fill rule. */
    public PathBuilder append(VectorPath path) {
        data.append(path.data);
        return this;
    }

    /** Returns the path so far. The builder can go on, and does not affect it. */
    public VectorPath build() {
        return new VectorPath(data.snapshot(), fillRule);
    }

    private PathBuilder roundRect(
            double x,
            double y,
            double width,
            double height,
            double topLeft,
            double topRight,
            double bottomRight,
            double bottomLeft) {
        double right = x + width;
        double bottom = y + height;
        moveTo(x + topLeft, y);
        arcs.reach(right - topRight, y);
        arcs.quarter(right, y, right, y + topRight);
        arcs.reach(right, bottom - bottomRight);
        arcs.quarter(right, bottom, right - bottomRight, bottom);
        arcs.reach(x + bottomLeft, bottom);
        arcs.quarter(x, bottom, x, bottom - bottomLeft);
        arcs.reach(x, y + topLeft);
        arcs.quarter(x, y, x + topLeft, y);
        return close();
    }

    private static double checkRadius(double radius) {
        if (radius < 0) {
            throw new IllegalArgumentException("An arc's radius must be 0 or more, but was " + radius + ".");
        }
        return radius;
    }
}
