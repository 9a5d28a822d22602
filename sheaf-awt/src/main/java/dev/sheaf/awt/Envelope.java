package dev.sheaf.awt;

import static java.awt.geom.PathIterator.SEG_CLOSE;
import static java.awt.geom.PathIterator.SEG_LINETO;
import static java.awt.geom.PathIterator.SEG_MOVETO;

import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;

/**
 * Fills the stroke of a chart's line that has many points to a pixel as the band between its highest and lowest edges. A line
 * that never turns back along an axis leaves no hole in that band. As a path it would cross itself too often for exact coverage.
 */
final class Envelope {
    /** What {@link #axisOf} returns for any other outline. */
    static final int NONE = -1;

    /** The band is sampled this often in each pixel, which is how finely Java2D samples too. */
    private static final int SAMPLES = 8;

    private static final int MIN_POINTS = 256;
    private static final int MIN_POINTS_IN_PIXEL = 4;

    private final int axis;
    private final double start;
    private final double[] least;
    private final double[] most;

    /** Starts a band along an axis, 0 or 1, across a view. */
    Envelope(int axis, Rectangle2D view) {
        this.axis = axis;
        start = (axis == 0 ? view.getX() : view.getY()) - 1;
        least = new double[SAMPLES * (int) (2 + (axis == 0 ? view.getWidth() : view.getHeight()))];
        most = new double[least.length];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        Arrays.fill(most, Double.NEGATIVE_INFINITY);
    }

    /** Returns the axis along which an outline is one such line. */
    static int axisOf(Outline line) {
        if (line.verbCount < MIN_POINTS) {
            return NONE;
        }
        for (int i = 1; i < line.verbCount; i++) {
            if (line.verbs[i] != SEG_LINETO) {
                return NONE;
            }
        }
        return isDenseAlong(line, 0) ? 0 : isDenseAlong(line, 1) ? 1 : NONE;
    }

    /** Makes an outline the band around the polygons of a stroke. */
    void trace(PathIterator stroke, Outline band) {
        double[] point = new double[6];
        double[] first = new double[2];
        double[] last = new double[2];
        for (; !stroke.isDone(); stroke.next()) {
            int verb = stroke.currentSegment(point);
            double[] to = verb == SEG_CLOSE ? first : point;
            if (verb == SEG_MOVETO) {
                System.arraycopy(point, 0, first, 0, 2);
            } else {
                addEdge(last, to);
            }
            System.arraycopy(to, 0, last, 0, 2);
        }
        band.reset();
        for (int i = 0; i < least.length; i++) {
            addPoint(band, i, least[i]);
        }
        for (int i = most.length - 1; i >= 0; i--) {
            addPoint(band, i, most[i]);
        }
    }

    private static boolean isDenseAlong(Outline line, int axis) {
        double[] p = line.points;
        double span = p[line.length - 2 + axis] - p[axis];
        boolean dense = MIN_POINTS_IN_PIXEL * Math.abs(span) < line.verbCount;
        for (int at = 2 + axis; dense && at < line.length; at += 2) {
            dense = span < 0 ? p[at] <= p[at - 2] : p[at] >= p[at - 2];
        }
        return dense;
    }

    private void addEdge(double[] from, double[] to) {
        double begin = (from[axis] - start) * SAMPLES - 0.5;
        double end = (to[axis] - start) * SAMPLES - 0.5;
        double slope = (to[1 - axis] - from[1 - axis]) / (end - begin);
        double limit = Math.min(Math.max(begin, end), least.length);
        for (int i = (int) Math.max(0, Math.ceil(Math.min(begin, end))); i < limit; i++) {
            double across = from[1 - axis] + slope * (i - begin);
            least[i] = Math.min(least[i], across);
            most[i] = Math.max(most[i], across);
        }
    }

    private void addPoint(Outline band, int sample, double across) {
        double along = start + (sample + 0.5) / SAMPLES;
        if (Double.isFinite(across)) {
            band.add(axis == 0 ? along : across, axis == 0 ? across : along);
        }
    }
}
