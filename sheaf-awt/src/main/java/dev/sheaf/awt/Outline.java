package dev.sheaf.awt;

import static java.awt.geom.PathIterator.SEG_CLOSE;
import static java.awt.geom.PathIterator.SEG_CUBICTO;
import static java.awt.geom.PathIterator.SEG_LINETO;
import static java.awt.geom.PathIterator.SEG_MOVETO;
import static java.awt.geom.PathIterator.SEG_QUADTO;
import static java.awt.geom.PathIterator.WIND_EVEN_ODD;

import dev.sheaf.FillRule;
import dev.sheaf.PathBuilder;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.util.Arrays;

/** A reusable path in pixels, whose points can be moved as Java2D moves them. */
final class Outline {
    /** The transform of what is in pixels already. It must not be changed. */
    static final AffineTransform PIXELS = new AffineTransform();

    /** Java2D skips points beyond this, and those that are not numbers. */
    private static final double FARTHEST = Float.MAX_VALUE / 2.0;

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

    private final double[] segment = new double[6];

    byte[] verbs = new byte[16];
    int verbCount;
    double[] points = new double[64];
    int length;
    FillRule rule = FillRule.NON_ZERO;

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

    PathBuilder addTo(PathBuilder builder) {
        builder.fillRule(rule);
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
