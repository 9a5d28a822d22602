package dev.sheaf.scene3d;

import java.util.stream.Stream;
import org.joml.Vector2d;

/** The convex hull of a few points in a plane, whose edges can be taken from the longest down. */
final class Silhouette {
    private final Vector2d[] points;
    private final Vector2d[] edges;
    private final Vector2d inward = new Vector2d();
    private int pointCount;
    private int edgeCount;

    Silhouette(int mostPoints) {
        points = Stream.generate(Vector2d::new).limit(mostPoints).toArray(Vector2d[]::new);
        edges = Stream.generate(Vector2d::new).limit(mostPoints).toArray(Vector2d[]::new);
    }

    void clear() {
        pointCount = 0;
    }

    /** Adds a point, unless it is one of the others but for rounding, which would give an edge of any direction. */
    void add(double x, double y) {
        for (int i = 0; i < pointCount; i++) {
            if (points[i].distanceSquared(x, y) <= 1e-20 * (x * x + y * y)) {
                return;
            }
        }
        points[pointCount++].set(x, y);
    }

    /** Finds the edges, counter-clockwise, by wrapping from the leftmost point. */
    void wrap() {
        int start = 0;
        for (int i = 1; i < pointCount; i++) {
            start = points[i].x < points[start].x ? i : start;
        }
        edgeCount = 0;
        int at = start;
        while (pointCount > 1 && edgeCount < pointCount && (edgeCount == 0 || at != start)) {
            int next = (at + 1) % pointCount;
            for (int i = 0; i < pointCount; i++) {
                next = i != at && isBetter(points[at], points[next], points[i]) ? i : next;
            }
            points[next].sub(points[at], edges[edgeCount++]);
            at = next;
        }
    }

    /** Takes the longest edge that is left, and tells whether there was one. */
    boolean takeLongestEdge() {
        if (edgeCount == 0) {
            return false;
        }
        Vector2d longest = edges[0];
        for (int i = 1; i < edgeCount; i++) {
            longest = edges[i].lengthSquared() > longest.lengthSquared() ? edges[i] : longest;
        }
        inward.set(-longest.y, longest.x).normalize();
        longest.set(edges[--edgeCount]);
        return true;
    }

    /** Returns the unit normal of the edge that was taken last. */
    Vector2d inward() {
        return inward;
    }

    /** Tells whether a point lies to the right of the way to another, or further along the same way. */
    private static boolean isBetter(Vector2d from, Vector2d to, Vector2d point) {
        double turn = (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
        double along = (to.x - from.x) * (point.x - from.x) + (to.y - from.y) * (point.y - from.y);
        return Math.abs(turn) <= 1e-9 * Math.abs(along) ? along > from.distanceSquared(to) : turn < 0;
    }
}
