package dev.sheaf.awt;

import static java.awt.geom.PathIterator.SEG_CLOSE;
import static java.awt.geom.PathIterator.SEG_CUBICTO;
import static java.awt.geom.PathIterator.SEG_LINETO;
import static java.awt.geom.PathIterator.SEG_MOVETO;
import static java.awt.geom.PathIterator.SEG_QUADTO;
import static java.awt.geom.PathIterator.WIND_EVEN_ODD;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.FillRule;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.Stroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.util.Arrays;

/**
 * A reusable path in pixels, whose points can be moved as Java2D moves them. Libraries turn rectangles and ellipses into
 * paths as soon as they move them, so it finds those again: the GPU has formulas for them.
 */
final class Outline {
    /** The transform of what is in pixels already. It must not be changed. */
    static final AffineTransform PIXELS = new AffineTransform();

    /** Java2D skips points beyond this, and those that are not numbers. */
    private static final double FARTHEST = Float.MAX_VALUE / 2.0;

    /** How far along its tangents a quarter of a unit circle has its control points. */
    private static final double KAPPA = 4 * (Math.sqrt(2) - 1) / 3;

    /** The points of an ellipse, as {@link Ellipse2D} gives them, about its centre and in radii. */
    private static final double[] CIRCLE = {
        1, 0, 1, KAPPA, KAPPA, 1, 0, 1, -KAPPA, 1, -1, KAPPA, -1, 0, -1, -KAPPA, -KAPPA, -1, 0, -1, KAPPA, -1, 1,
        -KAPPA, 1, 0
    };

    /** The places within a pixel to which Java2D moves the ends of segments, unless strokes are pure. */
    enum Grid {
        /** For hard edges. */
        QUARTERS(0.25, 0.25),

        /** For an upright rectangle with hard edges that is blended. */
        CORNERS(0, 0),

        /** For smooth strokes. */
        CENTRES(0, 0.5),

        /** For smooth lines and rectangles, where a point a hair before a pixel counts as in it. */
        NEAR_CENTRES(0.001, 0.5);

        private final double bias;
        private final double place;

        Grid(double bias, double place) {
            this.bias = bias;
            this.place = place;
        }

        double snap(double position) {
            return Math.floor(position + bias) + place;
        }
    }

    private final PathBuilder builder = new PathBuilder();
    private final double[] segment = new double[6];

    byte[] verbs = new byte[16];
    int verbCount;
    double[] points = new double[64];
    private int length;
    private FillRule rule = FillRule.NON_ZERO;

    /** Returns how many numbers go with a verb. */
    static int size(int verb) {
        return verb == SEG_CLOSE ? 0 : 2 * Math.max(verb, 1);
    }

    Outline set(Shape shape, AffineTransform transform) {
        reset();
        PathIterator path = shape.getPathIterator(transform.isIdentity() ? null : transform);
        rule = path.getWindingRule() == WIND_EVEN_ODD ? FillRule.EVEN_ODD : FillRule.NON_ZERO;
        for (; !path.isDone(); path.next()) {
            int verb = path.currentSegment(segment);
            int size = size(verb);
            if (verb == SEG_CLOSE) {
                close();
            } else if (verbCount > 0 && isNear(0, size)) {
                addVerb(verb);
                System.arraycopy(segment, 0, points, length, size);
                length += size;
            } else if (isNear(size - 2, size)) {
                add(segment[size - 2], segment[size - 1]);
            }
        }
        return this;
    }

    Outline reset() {
        verbCount = 0;
        length = 0;
        rule = FillRule.NON_ZERO;
        return this;
    }

    /** Adds a line to a point, or starts there. */
    Outline add(double x, double y) {
        return add(verbCount == 0 ? SEG_MOVETO : SEG_LINETO, x, y);
    }

    Outline add(int verb, double x, double y) {
        addVerb(verb);
        points[length++] = x;
        points[length++] = y;
        return this;
    }

    void close() {
        if (verbCount > 0) {
            addVerb(SEG_CLOSE);
        }
    }

    boolean hasCurves() {
        for (int i = 0; i < verbCount; i++) {
            if (verbs[i] == SEG_QUADTO || verbs[i] == SEG_CUBICTO) {
                return true;
            }
        }
        return false;
    }

    /** Returns the greatest distance of any point from either axis. */
    double reach() {
        double reach = 0;
        for (int at = 0; at < length; at++) {
            reach = Math.max(reach, Math.abs(points[at]));
        }
        return reach;
    }

    /** Hands its segments to another outline, and keeps only its fill rule. */
    void moveInto(Outline other) {
        byte[] spareVerbs = other.verbs;
        double[] sparePoints = other.points;
        other.verbs = verbs;
        other.points = points;
        other.verbCount = verbCount;
        other.length = length;
        verbs = spareVerbs;
        points = sparePoints;
        verbCount = 0;
        length = 0;
    }

    Path2D toShape() {
        Path2D.Double path = new Path2D.Double(Path2D.WIND_NON_ZERO, verbCount);
        double[] p = points;
        for (int i = 0, at = 0; i < verbCount; at += size(verbs[i++])) {
            switch (verbs[i]) {
                case SEG_MOVETO -> path.moveTo(p[at], p[at + 1]);
                case SEG_LINETO -> path.lineTo(p[at], p[at + 1]);
                case SEG_QUADTO -> path.quadTo(p[at], p[at + 1], p[at + 2], p[at + 3]);
                case SEG_CUBICTO -> path.curveTo(p[at], p[at + 1], p[at + 2], p[at + 3], p[at + 4], p[at + 5]);
                default -> path.closePath();
            }
        }
        return path;
    }

    /** Moves the end of each segment to a grid. Control points go along with the ends beside them. */
    void snap(Grid grid) {
        for (int axis = 0; axis < 2; axis++) {
            double atStart = 0;
            double before = 0;
            for (int i = 0, at = axis; i < verbCount; at += size(verbs[i++])) {
                int verb = verbs[i];
                if (verb == SEG_CLOSE) {
                    before = atStart;
                    continue;
                }
                int end = at + size(verb) - 2;
                double snapped = grid.snap(points[end]);
                double moved = snapped - points[end];
                points[end] = snapped;
                if (verb == SEG_MOVETO) {
                    atStart = moved;
                } else if (verb == SEG_QUADTO) {
                    points[at] += (before + moved) / 2;
                } else if (verb == SEG_CUBICTO) {
                    points[at] += before;
                    points[at + 2] += moved;
                }
                before = moved;
            }
        }
    }

    /** In Java2D a centre that lies on a slanted edge belongs to the shape to its right, and in Sheaf to the one below. */
    void settleTies() {
        move(-1.0 / 256, 0);
    }

    void move(double x, double y) {
        for (int at = 0; at < length; at += 2) {
            points[at] += x;
            points[at + 1] += y;
        }
    }

    void transform(AffineTransform transform) {
        transform.transform(points, 0, points, 0, length / 2);
    }

    void fill(Canvas canvas, Paint paint) {
        if (isBox()) {
            canvas.fillRect(points[0], points[1], points[4] - points[0], points[5] - points[1], paint);
        } else if (isEllipse()) {
            canvas.fillEllipse(points[6], points[1], radiusX(), radiusY(), paint);
        } else {
            canvas.fill(toBuilder(), paint);
        }
    }

    void stroke(Canvas canvas, Stroke stroke, Paint paint) {
        boolean loop = verbCount > 0 && verbs[verbCount - 1] == SEG_CLOSE && !stroke.isDashed();
        if (verbCount == 2 && verbs[1] == SEG_LINETO) {
            canvas.drawLine(points[0], points[1], points[2], points[3], stroke, paint);
        } else if (loop && isBox() && points[4] != points[0] && points[5] != points[1]) {
            canvas.strokeRect(points[0], points[1], points[4] - points[0], points[5] - points[1], stroke, paint);
        } else if (loop && isEllipse()) {
            canvas.strokeEllipse(points[6], points[1], radiusX(), radiusY(), stroke, paint);
        } else {
            canvas.stroke(toBuilder(), stroke, paint);
        }
    }

    void clip(Canvas canvas, ClipMode mode) {
        if (isBox()) {
            canvas.clipRect(points[0], points[1], points[4] - points[0], points[5] - points[1], mode);
        } else if (isEllipse()) {
            canvas.clipEllipse(points[6], points[1], radiusX(), radiusY(), mode);
        } else {
            canvas.clip(toBuilder(), mode);
        }
    }

    PathBuilder toBuilder() {
        builder.reset().fillRule(rule);
        double[] p = points;
        for (int i = 0, at = 0; i < verbCount; at += size(verbs[i++])) {
            switch (verbs[i]) {
                case SEG_MOVETO -> builder.moveTo(p[at], p[at + 1]);
                case SEG_LINETO -> builder.lineTo(p[at], p[at + 1]);
                case SEG_QUADTO -> builder.quadTo(p[at], p[at + 1], p[at + 2], p[at + 3]);
                case SEG_CUBICTO -> builder.cubicTo(p[at], p[at + 1], p[at + 2], p[at + 3], p[at + 4], p[at + 5]);
                default -> builder.close();
            }
        }
        return builder;
    }

    /** Tells whether it is an upright rectangle, whose first and third points are then opposite corners. */
    private boolean isBox() {
        double[] p = points;
        return (length == 8 || (length == 10 && p[8] == p[0] && p[9] == p[1]))
                && isOneLoopOf(SEG_LINETO)
                && ((p[1] == p[3] && p[2] == p[4] && p[5] == p[7] && p[6] == p[0])
                        || (p[0] == p[2] && p[3] == p[5] && p[4] == p[6] && p[7] == p[1]));
    }

    /** Tells whether it is an upright ellipse, whose centre is then the x of the fourth point and the y of the first. */
    private boolean isEllipse() {
        if (length != CIRCLE.length || !isOneLoopOf(SEG_CUBICTO)) {
            return false;
        }
        double x = points[6];
        double y = points[1];
        double radiusX = points[0] - x;
        double radiusY = points[7] - y;
        // Shapes of floats are this far off, and the curves themselves miss a true ellipse by more.
        double slack = 2e-4 * Math.min(Math.abs(radiusX), Math.abs(radiusY));
        for (int at = 0; at < length; at += 2) {
            if (!(Math.abs(x + radiusX * CIRCLE[at] - points[at]) < slack
                    && Math.abs(y + radiusY * CIRCLE[at + 1] - points[at + 1]) < slack)) {
                return false;
            }
        }
        return true;
    }

    private double radiusX() {
        return Math.abs(points[0] - points[6]);
    }

    /** Rounding must not make an ellipse of a circle, whose outline is much cheaper. */
    private double radiusY() {
        double radius = Math.abs(points[7] - points[1]);
        return Math.abs(radius - radiusX()) < 1e-4 * radius ? radiusX() : radius;
    }

    private boolean isOneLoopOf(int verb) {
        int end = verbs[verbCount - 1] == SEG_CLOSE ? verbCount - 1 : verbCount;
        for (int i = 1; i < end; i++) {
            if (verbs[i] != verb) {
                return false;
            }
        }
        return true;
    }

    private boolean isNear(int from, int to) {
        for (int i = from; i < to; i++) {
            if (!(Math.abs(segment[i]) < FARTHEST)) {
                return false;
            }
        }
        return true;
    }

    /** Adds a verb, and makes room for its points. */
    private void addVerb(int verb) {
        if (verbCount == verbs.length) {
            verbs = Arrays.copyOf(verbs, 2 * verbCount);
        }
        if (length + segment.length > points.length) {
            points = Arrays.copyOf(points, 2 * points.length);
        }
        verbs[verbCount++] = (byte) verb;
    }
}
