package dev.sheaf.pixels;

import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A Java2D shape as straight sides that do not cross, from which the share of a pixel follows in closed form. */
final class Polygons {
    private static final double FLATNESS = 0.001;

    /** For each row of pixels, the sides that come within a pixel of it. */
    private final Map<Integer, List<Line2D.Double>> rows = new HashMap<>();

    Polygons(Shape shape) {
        Path2D flat = new Path2D.Double(shape.getPathIterator(null).getWindingRule());
        flat.append(shape.getPathIterator(null, FLATNESS), false);
        double[] to = new double[6];
        double[] from = to;
        double[] start = to;
        for (PathIterator outline = new Area(flat).getPathIterator(null); !outline.isDone(); outline.next()) {
            int verb = outline.currentSegment(to);
            double[] end = verb == PathIterator.SEG_CLOSE ? start : to.clone();
            if (verb == PathIterator.SEG_MOVETO) {
                start = end;
            } else {
                Line2D.Double side = new Line2D.Double(from[0], from[1], end[0], end[1]);
                for (int row = (int) Math.min(side.y1, side.y2) - 2; row < Math.max(side.y1, side.y2) + 1; row++) {
                    rows.computeIfAbsent(row, key -> new ArrayList<>()).add(side);
                }
            }
            from = end;
        }
    }

    /** Returns the share of a square, at most two pixels wide, about a point that lies inside. */
    double share(double x, double y, double size) {
        double area = 0;
        for (Line2D.Double side : rows.getOrDefault((int) Math.floor(y), List.of())) {
            double from = Math.max(y - size / 2, Math.min(y + size / 2, side.y1));
            double to = Math.max(y - size / 2, Math.min(y + size / 2, side.y2));
            if (from != to) {
                double slope = (side.x2 - side.x1) / (side.y2 - side.y1);
                double first = 0.5 + (x - side.x1 - slope * (from - side.y1)) / size;
                double last = 0.5 + (x - side.x1 - slope * (to - side.y1)) / size;
                area += (to - from) / size * meanClamped(first, last);
            }
        }
        double share = Math.abs(area);
        return Math.abs(share - Math.rint(share)) < 1e-7 ? Math.rint(share) : share;
    }

    /** Returns the mean of clamp(t, 0, 1) between two values of t. */
    private static double meanClamped(double first, double last) {
        if (Math.abs(last - first) < 1e-6 || Math.min(first, last) >= 1) {
            return Math.max(0, Math.min(1, (first + last) / 2));
        }
        return (integral(last) - integral(first)) / (last - first);
    }

    private static double integral(double t) {
        return t < 0 ? 0 : t < 1 ? t * t / 2 : t - 0.5;
    }
}
