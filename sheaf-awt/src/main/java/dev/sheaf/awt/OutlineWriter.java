package dev.sheaf.awt;

import static java.awt.geom.PathIterator.SEG_CLOSE;
import static java.awt.geom.PathIterator.SEG_CUBICTO;
import static java.awt.geom.PathIterator.SEG_LINETO;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import org.jspecify.annotations.Nullable;

/**
 * Gives an outline to a canvas in its cheapest form. Libraries turn rectangles and ellipses into paths as soon as they move
 * them, so it finds those again: the GPU has formulas for them.
 */
final class OutlineWriter {
    /** How far along its tangents a quarter of a unit circle has its control points. */
    private static final double KAPPA = 4 * (Math.sqrt(2) - 1) / 3;

    /** The points of an ellipse, as {@link java.awt.geom.Ellipse2D} gives them, about its centre and in radii. */
    private static final double[] CIRCLE = {
        1, 0, 1, KAPPA, KAPPA, 1, 0, 1, -KAPPA, 1, -1, KAPPA, -1, 0, -1, -KAPPA, -KAPPA, -1, 0, -1, KAPPA, -1, 1,
        -KAPPA, 1, 0
    };

    private final Canvas canvas;
    private final PathBuilder builder = new PathBuilder();
    private final Dashes dashes;
    private final Markers markers = new Markers();

    OutlineWriter(Canvas canvas) {
        this.canvas = canvas;
        this.dashes = new Dashes(canvas);
    }

    void fill(Outline outline, Paint paint) {
        double[] p = outline.points;
        if (isBox(outline)) {
            canvas.fillRect(p[0], p[1], p[4] - p[0], p[5] - p[1], paint);
        } else if (isEllipse(outline)) {
            canvas.fillEllipse(p[6], p[1], radiusX(p), radiusY(p), paint);
        } else if (!drawMarker(outline, null, paint)) {
            canvas.fill(outline.addTo(builder.reset()), paint);
        }
    }

    /** Strokes an outline, which is in pixels that will not be scaled if it is final. */
    void stroke(Outline outline, Stroke stroke, Paint paint, boolean isFinal) {
        double[] p = outline.points;
        int verbs = outline.verbCount;
        boolean line = verbs == 2 && outline.verbs[1] == SEG_LINETO;
        boolean closed = verbs > 0 && outline.verbs[verbs - 1] == SEG_CLOSE;
        if (isFinal
                && stroke.isDashed()
                && (line || (closed && isBox(outline)))
                && dashes.draw(p, line ? 1 : 4, stroke, paint)) {
            return;
        }
        boolean loop = closed && !stroke.isDashed();
        if (line) {
            canvas.drawLine(p[0], p[1], p[2], p[3], stroke, paint);
        } else if (loop && isBox(outline) && p[4] != p[0] && p[5] != p[1]) {
            canvas.strokeRect(p[0], p[1], p[4] - p[0], p[5] - p[1], stroke, paint);
        } else if (loop && isEllipse(outline) && radiusX(p) == radiusY(p)) {
            canvas.strokeEllipse(p[6], p[1], radiusX(p), radiusY(p), stroke, paint);
        } else if (!(isFinal && drawMarker(outline, stroke, paint))) {
            canvas.stroke(outline.addTo(builder.reset()), stroke, paint);
        }
    }

    void clip(Outline outline, ClipMode mode) {
        double[] p = outline.points;
        if (isBox(outline)) {
            canvas.clipRect(p[0], p[1], p[4] - p[0], p[5] - p[1], mode);
        } else if (isEllipse(outline)) {
            canvas.clipEllipse(p[6], p[1], radiusX(p), radiusY(p), mode);
        } else {
            canvas.clip(outline.addTo(builder.reset()), mode);
        }
    }

    /** Draws an outline that has been met before in another place, and tells whether it was one. */
    private boolean drawMarker(Outline outline, @Nullable Stroke stroke, Paint paint) {
        // A brush would move with the marker.
        VectorPath marker = paint.brush().isEmpty() ? markers.find(outline, stroke) : null;
        if (marker == null) {
            return false;
        }
        canvas.translate(outline.points[0], outline.points[1]);
        if (stroke == null) {
            canvas.fill(marker, paint);
        } else {
            canvas.stroke(marker, stroke, paint);
        }
        return true;
    }

    /** Tells whether it is an upright rectangle, whose first and third points are then opposite corners. */
    private static boolean isBox(Outline outline) {
        double[] p = outline.points;
        return (outline.length == 8 || (outline.length == 10 && p[8] == p[0] && p[9] == p[1]))
                && ((p[1] == p[3] && p[2] == p[4] && p[5] == p[7] && p[6] == p[0])
                        || (p[0] == p[2] && p[3] == p[5] && p[4] == p[6] && p[7] == p[1]))
                && isOneLoopOf(outline, SEG_LINETO);
    }

    /** Tells whether it is an upright ellipse, whose centre is then the x of the fourth point and the y of the first. */
    private static boolean isEllipse(Outline outline) {
        if (outline.length != CIRCLE.length || !isOneLoopOf(outline, SEG_CUBICTO)) {
            return false;
        }
        double[] p = outline.points;
        double radiusX = p[0] - p[6];
        double radiusY = p[7] - p[1];
        // Shapes of floats are this far off, and the curves themselves miss a true ellipse by more.
        double slack = 2e-4 * Math.min(Math.abs(radiusX), Math.abs(radiusY));
        for (int at = 0; at < CIRCLE.length; at += 2) {
            if (!(Math.abs(p[6] + radiusX * CIRCLE[at] - p[at]) < slack
                    && Math.abs(p[1] + radiusY * CIRCLE[at + 1] - p[at + 1]) < slack)) {
                return false;
            }
        }
        return true;
    }

    private static double radiusX(double[] ellipse) {
        return Math.abs(ellipse[0] - ellipse[6]);
    }

    /** Rounding must not make an ellipse of a circle, whose outline is much cheaper. */
    private static double radiusY(double[] ellipse) {
        double radius = Math.abs(ellipse[7] - ellipse[1]);
        return Math.abs(radius - radiusX(ellipse)) < 1e-4 * radius ? radiusX(ellipse) : radius;
    }

    private static boolean isOneLoopOf(Outline outline, int verb) {
        int end = outline.verbCount - (outline.verbs[outline.verbCount - 1] == SEG_CLOSE ? 1 : 0);
        for (int i = 1; i < end; i++) {
            if (outline.verbs[i] != verb) {
                return false;
            }
        }
        return true;
    }
}
