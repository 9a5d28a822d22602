package dev.sheaf.awt;

import dev.sheaf.Canvas;
import dev.sheaf.Paint;
import dev.sheaf.Stroke;
import java.awt.BasicStroke;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/**
 * Fills and strokes shapes on the pixels that Java2D would choose.
 *
 * <p>With anti-aliasing, Java2D leaves fills alone and moves strokes to the centres of pixels. Without it, it has one set of
 * rules for a colour that it can {@linkplain State#storesColor store} and another for all else, and in the first set the
 * calls that take whole numbers have rules of their own. Pure strokes switch most of the moving off.
 */
final class ShapePainter {
    /** AWT's stroker also works out what lies far outside the view, so it gets no shape that reaches further. */
    private static final double MAX_STROKED_REACH = 1 << 15;

    /** How far, in pixels, the chords of a smooth round cap or join may stray. */
    private static final double FLATNESS = 1.0 / 32;

    private final Surface surface;
    private final Canvas canvas;
    private final PixelLines lines;
    private final Outline outline = new Outline();
    private final Chords chords = new Chords();
    private final AffineTransform rounded = new AffineTransform();
    private final double[] corners = new double[6];

    ShapePainter(Surface surface) {
        this.surface = surface;
        this.canvas = surface.canvas;
        this.lines = new PixelLines(surface);
    }

    /** Fills a shape, which is whole if it came from a call that takes a rectangle or points in whole numbers. */
    void fill(State state, Shape shape, boolean whole) {
        if (shape instanceof Rectangle2D rect && !(rect.getWidth() > 0 && rect.getHeight() > 0)) {
            return;
        }
        if (shape instanceof Rectangle rect && Transforms.movesByPixels(state.transform)) {
            // Here all the rules agree.
            Paint paint = Inks.of(state);
            surface.enter(state);
            try {
                canvas.fillRect(
                        state.transform.getTranslateX() + rect.x,
                        state.transform.getTranslateY() + rect.y,
                        rect.width,
                        rect.height,
                        paint);
            } finally {
                canvas.restore();
            }
            return;
        }
        if (state.hints().smooth && shape instanceof Rectangle2D rect) {
            parallelogram(state.transform, rect, null);
        } else if (state.hints().smooth) {
            outline.set(shape, state.transform);
        } else {
            placeHardFill(state, shape, whole);
        }
        fill(state);
    }

    private void fill(State state) {
        if (!state.hints().smooth) {
            outline.settleTies();
        }
        Paint paint = Inks.of(state);
        surface.enter(state);
        try {
            surface.writer.fill(outline, paint);
        } finally {
            canvas.restore();
        }
    }

    void draw(State state, Shape shape, boolean whole) {
        if (!(state.stroke() instanceof BasicStroke)) {
            fill(state, state.stroke().createStrokedShape(shape), false);
            return;
        }
        if (state.transform.getDeterminant() == 0) {
            return;
        }
        Nib nib = state.nib();
        Hints hints = state.hints();
        boolean stores = state.storesColor();
        boolean steps = stores && nib.thin && !nib.isDashed();
        // Java2D draws these lines and rectangles as parallelograms.
        boolean simple = (hints.smooth || stores) && !nib.isDashed();
        Outline.Grid grid = hints.smooth ? Outline.Grid.NEAR_CENTRES : Outline.Grid.QUARTERS;
        if (steps && whole && Transforms.onlyMoves(state.transform)) {
            stepWhole(state, shape, rounded(state.transform));
        } else if (simple && shape instanceof Line2D line && nib.stroke.cap() != Stroke.Cap.ROUND) {
            mapLine(state, line.getX1(), line.getY1(), line.getX2(), line.getY2());
            if (steps && !hints.pure) {
                lines.line(
                        state,
                        Math.floor(corners[0]),
                        Math.floor(corners[1]),
                        Math.floor(corners[2]),
                        Math.floor(corners[3]));
            } else {
                line(state, line.getX2() - line.getX1(), line.getY2() - line.getY1(), nib.stroke.cap(), grid);
            }
        } else if (simple && shape instanceof Rectangle2D rect && nib.stroke.join() == Stroke.Join.MITER) {
            frame(state, rect, grid);
        } else if (steps) {
            outline.set(shape, state.transform);
            if (hints.pure) {
                outline.move(-0.5, -0.5);
            }
            chords.flatten(outline, Chords.Rule.STEPS);
            lines.path(state, outline);
        } else {
            outline.set(shape, state.transform);
            if (!hints.pure) {
                outline.snap(hints.smooth ? Outline.Grid.CENTRES : Outline.Grid.QUARTERS);
            }
            strokeOutline(state);
        }
    }

    private void strokeOutline(State state) {
        Nib nib = state.nib();
        boolean smooth = state.hints().smooth;
        int axis = smooth && !nib.isDashed() && !state.isReplayable() ? Envelope.axisOf(outline) : Envelope.NONE;
        boolean round = nib.stroke.cap() == Stroke.Cap.ROUND || nib.stroke.join() == Stroke.Join.ROUND;
        // Java2D cuts the two sides of a hard stroke into chords separately, so only its own stroker gives the same
        // ones.
        boolean chorded = !smooth && (round || outline.hasCurves()) && outline.reach() < MAX_STROKED_REACH;
        AffineTransform toUser = chorded || axis != Envelope.NONE ? Transforms.inverse(state.transform) : null;
        if (toUser == null) {
            stroke(state, nib.stroke, nib.inPixels);
            return;
        }
        outline.transform(toUser);
        Shape stroked = nib.widened().createStrokedShape(outline.toShape());
        if (chorded) {
            chords.flatten(outline.set(stroked, state.transform), Chords.Rule.HALVES);
        } else {
            new Envelope(axis, surface.view(state)).trace(stroked.getPathIterator(state.transform, FLATNESS), outline);
        }
        fill(state);
    }

    private void placeHardFill(State state, Shape shape, boolean whole) {
        boolean stores = state.storesColor();
        boolean direct = stores && whole && Transforms.onlyMoves(state.transform);
        AffineTransform transform = direct ? rounded(state.transform) : state.transform;
        if (shape instanceof Rectangle2D rect && stores) {
            parallelogram(transform, rect, state.adjustsFills() ? Outline.Grid.QUARTERS : null);
            settleParallelogram(state);
        } else if (shape instanceof Rectangle2D rect && Transforms.keepsAxes(transform)) {
            parallelogram(transform, rect, Outline.Grid.CORNERS);
        } else if (stores
                && !direct
                && state.stroke() instanceof BasicStroke
                && state.nib().thin
                && !state.nib().isDashed()) {
            outline.set(shape, transform);
            if (!state.hints().pure) {
                outline.move(0.5, 0.5);
            }
            chords.flatten(outline, Chords.Rule.STEPS);
        } else {
            outline.set(shape, transform);
            if (state.adjustsFills()) {
                outline.snap(Outline.Grid.QUARTERS);
            }
            chords.flatten(outline, Chords.Rule.HALVES);
        }
    }

    /** Makes the outline that of a rectangle, with three of its corners moved to a grid if there is one. */
    private void parallelogram(AffineTransform transform, Rectangle2D rect, Outline.@Nullable Grid grid) {
        double[] c = corners;
        c[0] = c[4] = rect.getX();
        c[1] = c[3] = rect.getY();
        c[2] = rect.getMaxX();
        c[5] = rect.getMaxY();
        transform.transform(c, 0, c, 0, 3);
        snapCorners(grid);
        outline.reset()
                .add(c[0], c[1])
                .add(c[2], c[3])
                .add(c[2] == c[0] ? c[4] : c[2] + (c[4] - c[0]), c[3] == c[1] ? c[5] : c[3] + (c[5] - c[1]))
                .add(c[4], c[5])
                .close();
    }

    private void frame(State state, Rectangle2D rect, Outline.Grid grid) {
        Nib nib = state.nib();
        if (!(rect.getWidth() >= 0 && rect.getHeight() >= 0)) {
            return;
        }
        parallelogram(state.transform, rect, state.hints().pure ? null : grid);
        double[] c = corners;
        if ((c[0] == c[2] && c[1] == c[3]) || (c[0] == c[4] && c[1] == c[5])) {
            mapLine(state, rect.getX(), rect.getY(), rect.getMaxX(), rect.getMaxY());
            line(state, rect.getWidth(), rect.getHeight(), Stroke.Cap.SQUARE, grid);
        } else {
            settleParallelogram(state);
            // Its corners are pointed whatever the limit.
            stroke(state, nib.stroke.miterLimit() < 2 ? nib.stroke.withMiterLimit(2) : nib.stroke, nib.inPixels);
        }
    }

    /** Draws the mapped line, which runs along a vector in user space, as a rectangle even if the transform shears. */
    private void line(State state, double alongX, double alongY, Stroke.Cap cap, Outline.Grid grid) {
        Nib nib = state.nib();
        snapCorners(state.hints().pure ? null : grid);
        outline.reset().add(corners[0], corners[1]).add(corners[2], corners[3]);
        settleParallelogram(state);
        Stroke stroke = nib.stroke.cap() == cap ? nib.stroke : nib.stroke.withCap(cap);
        if (nib.inPixels || state.isScalable()) {
            stroke(state, stroke, nib.inPixels);
            return;
        }
        double length = Transforms.length(alongX, alongY);
        corners[0] = length == 0 ? 0 : alongY / length;
        corners[1] = length == 0 ? 1 : -alongX / length;
        state.transform.deltaTransform(corners, 0, corners, 0, 1);
        double width = nib.source.getLineWidth() * Transforms.length(corners[0], corners[1]);
        if (Double.isFinite(width)) {
            stroke(state, stroke.withWidth(Math.max(width, nib.narrowest)), true);
        }
    }

    /** A centre on a side of a hard parallelogram belongs to the shape to its left, or above. */
    private void settleParallelogram(State state) {
        if (!state.hints().smooth) {
            outline.move(1.0 / 128, 1.0 / 256);
        }
    }

    private void stroke(State state, Stroke stroke, boolean inPixels) {
        if (!state.hints().smooth) {
            outline.settleTies();
        }
        Paint paint = Inks.of(state);
        if (state.nib().opacity != 1) {
            paint = paint.withOpacity(paint.opacity() * state.nib().opacity);
        }
        if (!inPixels) {
            AffineTransform toUser = Transforms.inverse(state.transform);
            if (toUser == null) {
                return;
            }
            outline.transform(toUser);
            paint = Inks.moved(paint, toUser);
        }
        surface.enter(state);
        try {
            if (!inPixels) {
                Transforms.set(canvas, state.transform);
            }
            surface.writer.stroke(outline, stroke, paint, inPixels && !state.isReplayable());
        } finally {
            canvas.restore();
        }
    }

    private void stepWhole(State state, Shape shape, AffineTransform move) {
        double x = move.getTranslateX();
        double y = move.getTranslateY();
        if (shape instanceof Line2D line) {
            lines.line(state, x + line.getX1(), y + line.getY1(), x + line.getX2(), y + line.getY2());
        } else if (shape instanceof Rectangle rect) {
            lines.frame(state, x + rect.x, y + rect.y, rect.width, rect.height);
        } else {
            lines.path(state, outline.set(shape, move));
        }
    }

    private void mapLine(State state, double x0, double y0, double x1, double y1) {
        corners[0] = x0;
        corners[1] = y0;
        corners[2] = x1;
        corners[3] = y1;
        state.transform.transform(corners, 0, corners, 0, 2);
    }

    private void snapCorners(Outline.@Nullable Grid grid) {
        if (grid != null) {
            for (int i = 0; i < corners.length; i++) {
                corners[i] = grid.snap(corners[i]);
            }
        }
    }

    private AffineTransform rounded(AffineTransform move) {
        rounded.setToTranslation(Math.floor(move.getTranslateX() + 0.5), Math.floor(move.getTranslateY() + 0.5));
        return rounded;
    }
}
