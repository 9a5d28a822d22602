package dev.sheaf;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Kind;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import org.jspecify.annotations.Nullable;

/**
 * Records rectangles, ellipses, arcs and lines as one record each, which the shader evaluates from a formula. Where the
 * formula would be inexact or wasteful, the shape goes the way of a path.
 */
final class ShapeWriter {
    /** Past this many pixels, an outline's empty middle costs the GPU more than binning it costs the CPU. */
    static final double MAX_HOLLOW_AREA = 384 * 384;

    /** How many pixels a shape's quad may have to grow by, which is a measure of shear. */
    static final double MAX_FRINGE = RecordReader.LINE_FRINGE - 1;

    private static final Stroke ROUND_DOT = Stroke.HAIRLINE.withCap(Stroke.Cap.ROUND);
    private static final Stroke SQUARE_DOT = Stroke.HAIRLINE.withCap(Stroke.Cap.SQUARE);

    private final Recording recording;
    private final CanvasState state;
    private final QuadWriter sprites;
    private final Pen pen;
    private final PathWriter paths;
    private final PathBuilder path = new PathBuilder();
    private final Box bounds = new Box();
    private final Matrix frame = new Matrix();

    ShapeWriter(Recording recording, CanvasState state, QuadWriter sprites, Pen pen, PathWriter paths) {
        this.recording = recording;
        this.state = state;
        this.sprites = sprites;
        this.pen = pen;
        this.paths = paths;
    }

    void fillRect(double x, double y, double width, double height, int tint, Paint paint) {
        double x0 = x;
        double y0 = y;
        double x1 = x + width;
        double y1 = y + height;
        if (state.isVast(width, height)) {
            x0 = state.nearViewX(x0);
            x1 = state.nearViewX(x1);
            y0 = state.nearViewY(y0);
            y1 = state.nearViewY(y1);
        }
        if (!paint.isHard() && !isOnPixels(x0, y0, x1, y1)) {
            roundRect(x0, y0, x1 - x0, y1 - y0, 0, null, tint, paint);
        } else if (paint.plain) {
            sprites.write(Pen.SOLID, x0, y0, x1, y1, 0, paint.tinted(tint), paint.flags & Quad.ADDITIVE);
        } else if (sprites.admit(x0, y0, x1, y1, 0)) {
            pen.begin(paint, tint, true);
            pen.useCanvasSpace();
            pen.addSolid(state.localX(x0), state.localY(y0), state.localX(x1), state.localY(y1));
            pen.end(Features.NONE);
        }
    }

    /** Fills a rounded rectangle, or strokes it if there is a stroke. The other shapes take theirs likewise. */
    void roundRect(
            double x,
            double y,
            double width,
            double height,
            double radius,
            @Nullable Stroke stroke,
            int tint,
            Paint paint) {
        if (radius < 0) {
            throw new IllegalArgumentException("A corner's radius cannot be negative, but got " + radius);
        }
        double halfWidth = Math.abs(width) / 2;
        double halfHeight = Math.abs(height) / 2;
        double fitted = Math.min(radius, Math.min(halfWidth, halfHeight));
        double border = borderOf(stroke);
        double outer = stroke == null ? fitted : outerRadius(fitted, stroke, border);
        if (Double.isNaN(fitted)) {
            recording.countCulled();
        } else if (outer >= 0 && suitsFormula(halfWidth, halfHeight, border)) {
            centred(
                    Kind.BOX,
                    x + width / 2,
                    y + height / 2,
                    halfWidth,
                    halfHeight,
                    border,
                    Words.bits(outer),
                    tint,
                    paint);
        } else {
            paths.draw(path.reset().roundRect(x, y, width, height, fitted), stroke, tint, paint);
        }
    }

    void ellipse(double x, double y, double radiusX, double radiusY, @Nullable Stroke stroke, int tint, Paint paint) {
        double halfWidth = Math.abs(radiusX);
        double halfHeight = Math.abs(radiusY);
        double border = borderOf(stroke);
        if (suitsOval(halfWidth, halfHeight, border)) {
            centred(Kind.OVAL, x, y, halfWidth, halfHeight, border, 0, tint, paint);
        } else {
            paths.draw(path.reset().ellipse(x, y, halfWidth, halfHeight), stroke, tint, paint);
        }
    }

    /** Fills a slice of an ellipse, or strokes its curved side. */
    void arc(
            double x,
            double y,
            double radiusX,
            double radiusY,
            double start,
            double sweep,
            @Nullable Stroke stroke,
            int tint,
            Paint paint) {
        if (radiusX < 0) {
            arc(x, y, -radiusX, radiusY, Math.PI - start, -sweep, stroke, tint, paint);
            return;
        }
        if (radiusY < 0) {
            arc(x, y, radiusX, -radiusY, -start, -sweep, stroke, tint, paint);
            return;
        }
        double border = borderOf(stroke);
        boolean simpleEnds = stroke == null || (stroke.cap() != Stroke.Cap.SQUARE && border < 2 * radiusX);
        if (!Double.isFinite(start + sweep)) {
            recording.countCulled();
        } else if (Math.abs(sweep) >= 2 * Math.PI && (stroke == null || !stroke.isDashed())) {
            ellipse(x, y, radiusX, radiusY, stroke, tint, paint);
        } else if (simpleEnds && suitsOval(radiusX, radiusY, border)) {
            bounds.set(x - radiusX, y - radiusY, x + radiusX, y + radiusY);
            bounds.grow(border / 2, border / 2);
            if (!state.mayShowSmooth(bounds)) {
                recording.countCulled();
                return;
            }
            boolean round = stroke != null && stroke.cap() == Stroke.Cap.ROUND;
            int wedge =
                    addWedge(radiusX, radiusY, Math.min(start, start + sweep), Math.abs(sweep), round ? border / 2 : 0);
            centred(Kind.ARC, x, y, radiusX, radiusY, border, wedge, tint, paint);
        } else {
            path.reset();
            if (stroke == null) {
                path.moveTo(x, y);
            }
            paths.draw(path.arc(x, y, radiusX, radiusY, start, sweep), stroke, tint, paint);
        }
    }

    void line(double x0, double y0, double x1, double y1, Stroke stroke, int tint, Paint paint) {
        Matrix matrix = state.matrix();
        if (stroke.isDashed()
                || state.isVast(Math.abs(x1 - x0) + stroke.width(), Math.abs(y1 - y0) + stroke.width())
                || (!stroke.isHairline() && isSheared(x1 - x0, y1 - y0))) {
            paths.draw(path.reset().moveTo(x0, y0).lineTo(x1, y1), stroke, tint, paint);
        } else if (stroke.isHairline()) {
            hairline(
                    matrix.mapX(x0, y0),
                    matrix.mapY(x0, y0),
                    matrix.mapX(x1, y1),
                    matrix.mapY(x1, y1),
                    stroke,
                    tint,
                    paint);
        } else {
            bounds.setLineBounds(matrix, x0, y0, x1, y1, stroke.width());
            if (begin(tint, paint)) {
                pen.useCanvasSpace();
                addLine(state.localX(x0), state.localY(y0), state.localX(x1), state.localY(y1), stroke.width(), stroke);
            }
        }
    }

    void point(double x, double y, Stroke stroke, Paint paint) {
        boolean round = stroke.cap() == Stroke.Cap.ROUND;
        double half = stroke.width() / 2;
        if (stroke.isHairline()) {
            line(x, y, x, y, round ? ROUND_DOT : SQUARE_DOT, Color.WHITE, paint);
        } else if (round) {
            ellipse(x, y, half, half, null, Color.WHITE, paint);
        } else {
            fillRect(x - half, y - half, 2 * half, 2 * half, Color.WHITE, paint);
        }
    }

    /** Tells whether the shader's formulas are exact and thrifty for a box with these half sizes and border. */
    boolean suitsFormula(double halfWidth, double halfHeight, double border) {
        Matrix matrix = state.matrix();
        double hollow = Math.max(2 * halfWidth - border, 0) * Math.max(2 * halfHeight - border, 0);
        return halfWidth > 0
                && halfHeight > 0
                && (border == 0 || hollow * Math.abs(matrix.determinant()) < MAX_HOLLOW_AREA)
                && !state.isVast(2 * halfWidth + border, 2 * halfHeight + border)
                && Math.max(matrix.fringeX(), matrix.fringeY()) <= MAX_FRINGE;
    }

    /** Returns a stroke's width, zero for a fill, or NaN if no border of one width is that stroke. */
    double borderOf(@Nullable Stroke stroke) {
        if (stroke == null) {
            return 0;
        }
        if (stroke.isDashed() || (stroke.isHairline() && !state.matrix().keepsAngles())) {
            return Double.NaN;
        }
        return stroke.isHairline() ? 1 / state.matrix().scaleX() : stroke.width();
    }

    /** Returns the radius of the outer edge of a stroked corner, or NaN if it is bevelled. */
    static double outerRadius(double radius, Stroke stroke, double border) {
        if (radius > 0 || stroke.join() == Stroke.Join.ROUND) {
            return radius + border / 2;
        }
        return stroke.join() == Stroke.Join.MITER && stroke.miterLimit() >= Math.sqrt(2) ? 0 : Double.NaN;
    }

    /** Records a shape within these bounds; see {@link Kind} for its parameters. */
    void add(int kind, double x0, double y0, double x1, double y1, double first, int second, int tint, Paint paint) {
        bounds.setSmoothBounds(state.matrix(), x0, y0, x1, y1);
        if (begin(tint, paint)) {
            pen.useCanvasSpace();
            pen.add(
                    kind,
                    state.localX(x0),
                    state.localY(y0),
                    state.localX(x1),
                    state.localY(y1),
                    (float) first,
                    second);
            if (first == 0 && isSolid(kind, second)) {
                pen.noteCover((x1 - x0) * (y1 - y0));
            }
            pen.end(Features.ofShape(kind));
        }
    }

    private void centred(
            int kind,
            double x,
            double y,
            double halfWidth,
            double halfHeight,
            double border,
            int second,
            int tint,
            Paint paint) {
        double reachX = halfWidth + border / 2;
        double reachY = halfHeight + border / 2;
        add(kind, x - reachX, y - reachY, x + reachX, y + reachY, border, second, tint, paint);
    }

    /** Tells whether a shape with no border is its whole box, but for the corners. */
    private boolean isSolid(int kind, int second) {
        return kind == Kind.BOX
                || kind == Kind.OVAL
                || (kind == Kind.FRAME && RoundBox.isEmpty(recording.data(), second + RoundBox.ROWS));
    }

    /** Begins a draw within {@link #bounds}, if that can show. */
    private boolean begin(int tint, Paint paint) {
        if (!state.cullBox().mayShow(bounds) || state.matrix().determinant() == 0) {
            recording.countCulled();
            return false;
        }
        pen.begin(paint, tint, false);
        return true;
    }

    private void hairline(double x0, double y0, double x1, double y1, Stroke stroke, int tint, Paint paint) {
        bounds.setLineBounds(Pen.PIXELS, x0, y0, x1, y1, 1);
        if (begin(tint, paint)) {
            pen.useSpace(Pen.PIXELS, state.clip());
            addLine((float) x0, (float) y0, (float) x1, (float) y1, 1, stroke);
        }
    }

    private void addLine(float x0, float y0, float x1, float y1, double width, Stroke stroke) {
        int cap = switch (stroke.cap()) {
            case BUTT -> 0;
            case ROUND -> 1;
            case SQUARE -> 2;
        };
        pen.add(Kind.LINE, x0, y0, x1, y1, (float) width, cap);
        pen.end(Features.SHAPES);
    }

    /** Adds the data rows of an arc, and returns the first. */
    private int addWedge(double radiusX, double radiusY, double start, double sweep, double capRadius) {
        double x0 = radiusX * Math.cos(start);
        double y0 = radiusY * Math.sin(start);
        double x1 = radiusX * Math.cos(start + sweep);
        double y1 = radiusY * Math.sin(start + sweep);
        // Two half planes make only a convex wedge, so a wider one is what the rest of the turn leaves.
        double side = sweep > Math.PI ? -1 : 1;
        DataTable data = recording.data();
        int row = data.addFloats(-side * y0, side * x0, side * y1, -side * x1);
        data.addFloats(x0, y0, x1, y1);
        data.addFloats(side, capRadius, 0, 0);
        return row;
    }

    /** The formula takes an ellipse's edge as nearly straight within a pixel, which a sharp tip is not. */
    boolean suitsOval(double radiusX, double radiusY, double border) {
        double x = (radiusX + border / 2) * state.matrix().scaleX();
        double y = (radiusY + border / 2) * state.matrix().scaleY();
        double minor = Math.min(x, y);
        double major = Math.max(x, y);
        boolean blunt = major < 1.5 * minor || minor * minor > 1.5 * major;
        return blunt && (border == 0 || radiusX == radiusY) && suitsFormula(radiusX, radiusY, border);
    }

    private boolean isSheared(double alongX, double alongY) {
        frame.set(state.matrix());
        if (alongX != 0 || alongY != 0) {
            frame.concat(alongX, alongY, -alongY, alongX, 0, 0);
        }
        return !(Math.max(frame.fringeX(), frame.fringeY()) <= MAX_FRINGE);
    }

    /** Tells whether smooth edges would be the same as hard ones. */
    private boolean isOnPixels(double x0, double y0, double x1, double y1) {
        Matrix matrix = state.matrix();
        return matrix.keepsAxes()
                && isWhole(matrix.mapX(x0, y0))
                && isWhole(matrix.mapY(x0, y0))
                && isWhole(matrix.mapX(x1, y1))
                && isWhole(matrix.mapY(x1, y1));
    }

    private static boolean isWhole(double pixels) {
        return Math.abs(pixels - Math.rint(pixels)) < 1.0 / 1024;
    }
}
