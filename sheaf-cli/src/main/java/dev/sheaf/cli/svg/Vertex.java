package dev.sheaf.cli.svg;

import dev.sheaf.PathBuilder;
import dev.sheaf.Point;
import dev.sheaf.VectorPath;
import java.util.ArrayList;
import java.util.List;
import org.apache.batik.ext.awt.geom.ExtendedPathIterator;
import org.apache.batik.ext.awt.geom.ExtendedShape;

/** A place for a marker. Batik's own loses the direction of a curve whose control point lies on its end. */
final class Vertex {
    final double x;
    final double y;

    /** The angles of the path before and after it, where there is any. */
    private double in = Double.NaN;

    private double out = Double.NaN;

    private Vertex(double x, double y) {
        this.x = x;
        this.y = y;
    }

    static List<Vertex> along(ExtendedShape shape) {
        List<Vertex> vertices = new ArrayList<>();
        double[] p = new double[7];
        Vertex first = new Vertex(0, 0);
        Vertex last = first;
        for (ExtendedPathIterator path = shape.getExtendedPathIterator(); !path.isDone(); path.next()) {
            int kind = path.currentSegment(p);
            PathBuilder segment = VectorPath.builder().moveTo(last.x, last.y);
            switch (kind) {
                case ExtendedPathIterator.SEG_MOVETO -> first = new Vertex(p[0], p[1]);
                case ExtendedPathIterator.SEG_LINETO -> segment.lineTo(p[0], p[1]);
                case ExtendedPathIterator.SEG_QUADTO -> segment.quadTo(p[0], p[1], p[2], p[3]);
                case ExtendedPathIterator.SEG_CUBICTO -> segment.cubicTo(p[0], p[1], p[2], p[3], p[4], p[5]);
                case ExtendedPathIterator.SEG_ARCTO ->
                    segment.arcTo(
                            Math.abs(p[0]), Math.abs(p[1]), Math.toRadians(p[2]), p[3] != 0, p[4] != 0, p[5], p[6]);
                default -> segment.lineTo(first.x, first.y);
            }
            last = kind == ExtendedPathIterator.SEG_MOVETO ? first : last.follow(segment.build());
            if (kind == ExtendedPathIterator.SEG_CLOSE) {
                first.in = last.in;
                last.out = first.out;
            }
            vertices.add(last);
        }
        return vertices;
    }

    /** Returns the angle half way between the path's before and after it. */
    double direction() {
        if (Double.isNaN(in) || Double.isNaN(out)) {
            return !Double.isNaN(in) ? in : !Double.isNaN(out) ? out : 0;
        }
        return in + Math.IEEEremainder(out - in, 2 * Math.PI) / 2;
    }

    /** Returns the vertex at the end of a segment from this one. A segment with no length keeps the direction. */
    private Vertex follow(VectorPath segment) {
        double length = segment.length();
        if (!(length > 0)) {
            Vertex same = new Vertex(x, y);
            same.in = in;
            return same;
        }
        Point end = segment.pointAt(length);
        Vertex next = new Vertex(end.x(), end.y());
        out = angle(segment.tangentAt(0));
        next.in = angle(segment.tangentAt(length));
        return next;
    }

    private static double angle(Point tangent) {
        return Math.atan2(tangent.y(), tangent.x());
    }
}
