package dev.sheaf;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Kind;
import dev.sheaf.internal.recording.Recording;
import org.jspecify.annotations.Nullable;

/** Records what takes two boxes with corners of their own: uneven rounded rectangles, borders and shadows. */
final class BoxWriter {
    /** The standard deviations beyond which a shadow is under half of one in 255. */
    private static final double TAIL = 3;

    /** In pixels: under this deviation, no blur is nearer the truth than a formula that takes a pixel for a Gaussian. */
    private static final double SHARP = 0.08;

    private final Recording recording;
    private final CanvasState state;
    private final ShapeWriter shapes;
    private final PathWriter paths;
    private final PathBuilder path = new PathBuilder();
    private final RoundBox outer = new RoundBox();
    private final RoundBox inner = new RoundBox();
    private final Box bounds = new Box();

    BoxWriter(Recording recording, CanvasState state, ShapeWriter shapes, PathWriter paths) {
        this.recording = recording;
        this.state = state;
        this.shapes = shapes;
        this.paths = paths;
    }

    /** Fills a rounded rectangle, or strokes it if there is a stroke. */
    void draw(RoundRect rect, @Nullable Stroke stroke, int tint, Paint paint) {
        if (rect.hasLikeCorners()) {
            shapes.roundRect(rect.x(), rect.y(), rect.width(), rect.height(), rect.topLeft(), stroke, tint, paint);
            return;
        }
        double border = shapes.borderOf(stroke);
        outer.set(rect).box.grow(border / 2, border / 2);
        inner.set(rect).grow(-border / 2);
        if (stroke == null) {
            inner.clear();
        }
        double radii = 0;
        for (int corner = 0; stroke != null && corner < 4; corner++) {
            outer.setRadius(corner, ShapeWriter.outerRadius(outer.radiiX[corner], stroke, border));
            radii += outer.radiiX[corner];
        }
        if (radii >= 0 && shapes.suitsFormula(rect.width() / 2, rect.height() / 2, border)) {
            add(Kind.FRAME, outer.box, 0, tint, paint);
        } else {
            paths.draw(path.reset().roundRect(rect), stroke, tint, paint);
        }
    }

    void border(RoundRect rect, double top, double right, double bottom, double left, Paint paint) {
        if (top < 0 || right < 0 || bottom < 0 || left < 0) {
            throw new IllegalArgumentException("A border's widths cannot be negative, but got %s, %s, %s and %s"
                    .formatted(top, right, bottom, left));
        }
        double across = (top + right + bottom + left) / 2;
        if (across == 0 || !Double.isFinite(across)) {
            recording.countCulled();
            return;
        }
        outer.set(rect);
        inner.set(rect).shrink(top, right, bottom, left);
        // Only the formula can cut a corner short, which is worth shading an empty middle for.
        frame(inner.cornersFit() ? across : 0, paint);
    }

    void shadow(RoundRect rect, Shadow shadow, Paint paint) {
        if (!Double.isFinite(rect.x() + rect.y() + rect.width() + rect.height())) {
            recording.countCulled();
            return;
        }
        boolean sharp =
                shadow.blur() * Math.max(state.matrix().scaleX(), state.matrix().scaleY()) < SHARP;
        double tail = TAIL * shadow.blur();
        RoundBox cast = sharp && !shadow.inset() ? outer : inner;
        outer.set(rect);
        inner.clear();
        cast.set(rect).grow(shadow.inset() ? -shadow.spread() : shadow.spread());
        cast.fitCorners();
        cast.box.translate(shadow.offsetX(), shadow.offsetY());
        trimIfVast(outer, 0);
        trimIfVast(inner, 2 * tail);
        if (shadow.inset()) {
            add(sharp ? Kind.FRAME : Kind.SHADOW, outer.box, -shadow.blur(), Color.WHITE, paint);
        } else if (sharp) {
            frame(0, paint);
        } else {
            bounds.set(cast.box);
            bounds.grow(tail, tail);
            add(Kind.SHADOW, cast.box.isEmpty() ? cast.box : bounds, shadow.blur(), Color.WHITE, paint);
        }
    }

    private void trimIfVast(RoundBox round, double reach) {
        if (state.isVast(round.box.width(), round.box.height())) {
            round.trim(state, reach);
        }
    }

    private void frame(double border, Paint paint) {
        if (shapes.suitsFormula(outer.box.width() / 2, outer.box.height() / 2, border)) {
            add(Kind.FRAME, outer.box, 0, Color.WHITE, paint);
        } else {
            inner.fitCorners();
            outer.addTo(path.reset().fillRule(FillRule.EVEN_ODD));
            inner.addTo(path);
            paths.draw(path, null, Color.WHITE, paint);
        }
    }

    private void add(int kind, Box quad, double blur, int tint, Paint paint) {
        if (quad.isEmpty() || !state.mayShowSmooth(quad)) {
            recording.countCulled();
            return;
        }
        int row = outer.addTo(recording.data(), quad);
        inner.addTo(recording.data(), quad);
        shapes.add(kind, quad.left, quad.top, quad.right, quad.bottom, blur, row, tint, paint);
    }
}
