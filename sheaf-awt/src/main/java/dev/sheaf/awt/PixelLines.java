package dev.sheaf.awt;

import static java.awt.geom.PathIterator.SEG_LINETO;
import static java.awt.geom.PathIterator.SEG_MOVETO;

import dev.sheaf.Canvas;
import dev.sheaf.Paint;
import dev.sheaf.Stroke;

/**
 * Draws the lines that Java2D steps out pixel by pixel: one wide, hard and solid. Their paint replaces what lies beneath,
 * so it does no harm that segments overlap.
 */
final class PixelLines {
    /** A line of up to this many runs of pixels is drawn as those. A longer one is one thin slanted rectangle. */
    private static final int MAX_RUNS = 3;

    /** Sheaf tests a hard edge this far right of a pixel's centre, and an eighth further below it. */
    private static final double PROBE = 1.0 / 512;

    private final Surface surface;
    private final Canvas canvas;

    // The end of the latest chord.
    private double x;
    private double y;

    PixelLines(Surface surface) {
        this.surface = surface;
        this.canvas = surface.canvas;
    }

    /** Draws from one pixel to another, both included. */
    void line(State state, double x0, double y0, double x1, double y1) {
        Paint paint = Inks.of(state);
        surface.enter(state);
        try {
            line(x0, y0, x1, y1, paint);
        } finally {
            canvas.restore();
        }
    }

    /** Draws the outermost pixels of a rectangle that is one wider and higher than it says. */
    void frame(State state, double left, double top, double width, double height) {
        Paint paint = Inks.of(state);
        surface.enter(state);
        try {
            canvas.fillRect(left, top, width + 1, 1, paint);
            canvas.fillRect(left, top + height, width + 1, 1, paint);
            canvas.fillRect(left, top, 1, height, paint);
            canvas.fillRect(left + width, top, 1, height, paint);
        } finally {
            canvas.restore();
        }
    }

    /** Draws a path with no curves, in which whole numbers are the centres of pixels. */
    void path(State state, Outline outline) {
        Paint paint = Inks.of(state);
        surface.enter(state);
        try {
            path(outline, paint);
        } finally {
            canvas.restore();
        }
    }

    /** Sets the pixels that Bresenham's rule gives. */
    private void line(double x0, double y0, double x1, double y1, Paint paint) {
        double width = Math.abs(x1 - x0);
        double height = Math.abs(y1 - y0);
        double major = Math.max(width, height);
        double minor = Math.min(width, height);
        double stepX = x1 < x0 ? -1 : 1;
        double stepY = y1 < y0 ? -1 : 1;
        if (minor < MAX_RUNS) {
            double start = 0;
            for (int run = 0; run <= minor; run++) {
                double end = run == minor ? major + 1 : Math.ceil((2 * run + 1) * major / (2 * minor));
                if (width >= height) {
                    canvas.fillRect(x0 + (stepX > 0 ? start : 1 - end), y0 + stepY * run, end - start, 1, paint);
                } else {
                    canvas.fillRect(x0 + stepX * run, y0 + (stepY > 0 ? start : 1 - end), 1, end - start, paint);
                }
                start = end;
            }
            return;
        }
        // A line that passes midway between two centres takes the one that it is heading for.
        double lean = 1 / (4 * major);
        double centreX = 0.5 + PROBE + (width >= height ? 0 : stepX * lean);
        double centreY = 0.5 + 1.125 * PROBE + (width >= height ? stepY * lean : 0);
        double pastX = (x1 - x0) * lean;
        double pastY = (y1 - y0) * lean;
        canvas.drawLine(
                x0 + centreX - pastX,
                y0 + centreY - pastY,
                x1 + centreX + pastX,
                y1 + centreY + pastY,
                Stroke.of(major / Transforms.length(width, height)),
                paint);
    }

    private void path(Outline outline, Paint paint) {
        double[] p = outline.points;
        double startX = 0;
        double startY = 0;
        for (int i = 0, at = 0; i < outline.verbCount; at += Outline.size(outline.verbs[i++])) {
            switch (outline.verbs[i]) {
                case SEG_MOVETO -> {
                    x = startX = p[at];
                    y = startY = p[at + 1];
                }
                case SEG_LINETO -> chord(p[at], p[at + 1], paint);
                default -> {
                    if (x != startX || y != startY) {
                        chord(startX, startY, paint);
                    }
                }
            }
        }
    }

    /** Draws from where a chord first meets a row or a column of centres to where it last does. */
    private void chord(double toX, double toY, Paint paint) {
        double fromX = x;
        double fromY = y;
        x = toX;
        y = toY;
        double dx = toX - fromX;
        double dy = toY - fromY;
        if ((dx != 0 || dy != 0) && Math.floor(fromX) == Math.floor(toX) && Math.floor(fromY) == Math.floor(toY)) {
            return;
        }
        double first = toGrid(fromX, fromY, dx, dy);
        double last = toGrid(toX, toY, -dx, -dy);
        line(
                Math.floor(fromX + first * dx + 0.5),
                Math.floor(fromY + first * dy + 0.5),
                Math.floor(toX - last * dx + 0.5),
                Math.floor(toY - last * dy + 0.5),
                paint);
    }

    /** Returns the share of a slanted step that takes a point to a whole x or y. */
    private static double toGrid(double x, double y, double dx, double dy) {
        return dx == 0 || dy == 0 ? 0 : Math.min(toWhole(x, dx), toWhole(y, dy));
    }

    private static double toWhole(double position, double step) {
        return ((step > 0 ? Math.ceil(position) : Math.floor(position)) - position) / step;
    }
}
