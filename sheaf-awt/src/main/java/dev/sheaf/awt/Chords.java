package dev.sheaf.awt;

import static java.awt.geom.PathIterator.SEG_CLOSE;
import static java.awt.geom.PathIterator.SEG_LINETO;
import static java.awt.geom.PathIterator.SEG_MOVETO;
import static java.awt.geom.PathIterator.SEG_QUADTO;

import java.awt.geom.Line2D;
import java.awt.geom.QuadCurve2D;
import java.util.Arrays;

/**
 * Replaces curves with the chords that Java2D's hard-edged rasterisers take. Those stray by up to a pixel, so the true curve
 * would cover other pixels all along its length.
 */
final class Chords {
    /** How the curves are cut. */
    enum Rule {
        /** At each turning point, and then evenly. It is for a stored colour under a thin stroke. */
        STEPS,

        /** In halves, until the control points are within a pixel of the chord. It is for all else, and for clips. */
        HALVES
    }

    /** The most that a step's second difference may be, in pixels. */
    private static final double MAX_BEND = 4;

    private static final int MAX_HALVINGS = 10;
    private static final double[] NO_TURNS = {};

    private final Outline curved = new Outline();

    // The curve that is being cut, as a polynomial for each axis, lowest power first.
    private final double[] xs = new double[4];
    private final double[] ys = new double[4];
    private boolean cubic;

    void flatten(Outline outline, Rule rule) {
        if (!outline.hasCurves()) {
            return;
        }
        outline.moveInto(curved);
        double[] p = curved.points;
        int start = 0;
        int last = 0;
        for (int i = 0, at = 0; i < curved.verbCount; at += Outline.size(curved.verbs[i++])) {
            int verb = curved.verbs[i];
            if (verb == SEG_CLOSE) {
                outline.close();
                last = start;
                continue;
            }
            int end = at + Outline.size(verb) - 2;
            if (verb == SEG_MOVETO) {
                start = at;
            } else if (verb != SEG_LINETO) {
                cubic = verb != SEG_QUADTO;
                expand(p, last, at, xs);
                expand(p, last + 1, at + 1, ys);
                if (rule == Rule.STEPS) {
                    steps(outline);
                } else {
                    halves(outline, 0, 1, 0);
                }
            }
            outline.add(verb == SEG_MOVETO ? SEG_MOVETO : SEG_LINETO, p[end], p[end + 1]);
            last = end;
        }
    }

    /** Adds the points that lie strictly within the curve, as does the next method. */
    private void steps(Outline out) {
        double[] turnsX = turns(xs);
        double[] turnsY = turns(ys);
        for (double from = 0; from < 1; ) {
            double to = Math.min(next(turnsX, from), next(turnsY, from));
            double bend = Math.max(bend(from), bend(to)) * (to - from) * (to - from);
            int count = cubic ? 8 : 4;
            while (bend > MAX_BEND * count * count && count < 1 << MAX_HALVINGS) {
                count *= 2;
            }
            for (int i = from == 0 ? 1 : 0; i < count; i++) {
                double t = from + (to - from) * i / count;
                out.add(value(xs, t), value(ys, t));
            }
            from = to;
        }
    }

    private void halves(Outline out, double from, double to, int depth) {
        double x0 = value(xs, from);
        double y0 = value(ys, from);
        double x1 = value(xs, to);
        double y1 = value(ys, to);
        double reach = (to - from) / (cubic ? 3 : 2);
        double first = Line2D.ptSegDistSq(x0, y0, x1, y1, x0 + reach * slope(xs, from), y0 + reach * slope(ys, from));
        double second = Line2D.ptSegDistSq(x0, y0, x1, y1, x1 - reach * slope(xs, to), y1 - reach * slope(ys, to));
        if (depth < MAX_HALVINGS && Math.max(first, second) > 1) {
            double middle = (from + to) / 2;
            halves(out, from, middle, depth + 1);
            out.add(value(xs, middle), value(ys, middle));
            halves(out, middle, to, depth + 1);
        }
    }

    private void expand(double[] p, int start, int at, double[] powers) {
        double first = p[at] - p[start];
        double second = p[at + 2] - p[at] - first;
        powers[0] = p[start];
        powers[1] = (cubic ? 3 : 2) * first;
        powers[2] = (cubic ? 3 : 1) * second;
        powers[3] = cubic ? p[at + 4] - p[start] - 3 * (first + second) : 0;
    }

    private double bend(double t) {
        return Math.max(Math.abs(2 * xs[2] + 6 * xs[3] * t), Math.abs(2 * ys[2] + 6 * ys[3] * t));
    }

    private static double[] turns(double[] c) {
        double[] roots = {c[1], 2 * c[2], 3 * c[3]};
        int count = QuadCurve2D.solveQuadratic(roots);
        return count > 0 ? Arrays.copyOf(roots, count) : NO_TURNS;
    }

    /** Returns the first turning point after a place, or the end. Rounding may put one a hair inside an end. */
    private static double next(double[] turns, double after) {
        double next = 1;
        for (double turn : turns) {
            next = turn > after + 1e-6 && turn < 1 - 1e-6 ? Math.min(next, turn) : next;
        }
        return next;
    }

    private static double value(double[] c, double t) {
        return c[0] + t * (c[1] + t * (c[2] + t * c[3]));
    }

    private static double slope(double[] c, double t) {
        return c[1] + t * (2 * c[2] + t * 3 * c[3]);
    }
}
