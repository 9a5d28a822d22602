package dev.sheaf.internal.coverage;

import dev.sheaf.Stroke;
import dev.sheaf.internal.path.Outliner;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Matrix;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Splits a path's transform in two: one into the units of {@link Cells}, which stays the same through any pan and an
 * octave of zoom, and an upright one from there to pixels. It depends only on the draw, and never on what is cached.
 */
final class Placement {
    /** A window moves in steps of this many units, and a path that is under two of them across has no other window. */
    private static final double WINDOW_STEP = 256;

    /** Keeps steps within an int. */
    private static final double MAX_WINDOW = 1 << 22;

    /** The rows of cells in a band, which is one strip from its first touched column to its last. */
    static final int BAND_ROWS = 4;

    // The largest windows that are laid out in bands. The GPU shades all of a band, and a stroke's are mostly empty.
    private static final double MAX_FILL_AREA = 384 * 384;
    private static final double MAX_STROKE_AREA = 192 * 192;

    /** From the path to units. Its translation puts the window's corner at (1, 1). */
    final Matrix toUnits = new Matrix();

    /** The part of the path that gets cells, in units. */
    final Box window = new Box();

    @Nullable
    Stroke stroke;

    private final Box view = new Box();
    private double scaleX;
    private double scaleY;

    /**
     * Places a path.
     *
     * @param bounds the path's, in its own coordinates
     * @param visible the pixels that can show
     * @param toPixels gets the transform from units
     */
    void choose(Box bounds, @Nullable Stroke newStroke, Matrix canvas, Box visible, Matrix toPixels) {
        stroke = newStroke;
        chooseUnits(canvas, true);
        setBounds(bounds, stroke, toUnits, window);
        boolean large = Math.max(window.width(), window.height()) > 2 * WINDOW_STEP;
        if (Math.max(window.width(), window.height()) > MAX_WINDOW) {
            // Over such a distance, the rounding that steadies a turned transform would show.
            chooseUnits(canvas, false);
            setBounds(bounds, stroke, toUnits, window);
        }
        double x = bounds.centreX();
        double y = bounds.centreY();
        boolean exact = canvas.a == scaleX * toUnits.a && canvas.c == scaleX * toUnits.c;
        exact &= canvas.b == scaleY * toUnits.b && canvas.d == scaleY * toUnits.d;
        double shiftX = exact ? canvas.tx : canvas.mapX(x, y) - scaleX * toUnits.mapX(x, y);
        double shiftY = exact ? canvas.ty : canvas.mapY(x, y) - scaleY * toUnits.mapY(x, y);
        window.grow(1, 1);
        window.roundOut();
        if (large) {
            view.set(visible);
            view.translate(-shiftX, -shiftY);
            view.scale(1 / scaleX, 1 / scaleY);
            narrowToView();
        }
        toUnits.tx = 1 - window.left;
        toUnits.ty = 1 - window.top;
        // Adding the translation would lose the 1 where the window lies more than 2^53 units out.
        window.set(1, 1, 1 + window.width(), 1 + window.height());
        toPixels.set(scaleX, 0, 0, scaleY, shiftX - scaleX * toUnits.tx, shiftY - scaleY * toUnits.ty);
    }

    /** Finds the box that holds a fill or a stroke under a transform. */
    static void setBounds(Box bounds, @Nullable Stroke stroke, Matrix matrix, Box out) {
        out.setBounds(matrix, bounds.left, bounds.top, bounds.right, bounds.bottom, false);
        if (stroke != null) {
            double reach = Outliner.reach(stroke);
            boolean inPixels = stroke.isHairline();
            out.grow(inPixels ? reach : matrix.reachX(reach, reach), inPixels ? reach : matrix.reachY(reach, reach));
        }
    }

    void set(Placement other) {
        toUnits.set(other.toUnits);
        window.set(other.window);
        stroke = other.stroke;
    }

    int columns() {
        return (int) (window.right + 1) / Cells.WIDTH + 1;
    }

    int rows() {
        return (int) (window.bottom + 1) / Cells.HEIGHT + 1;
    }

    /** Returns the most strips that the path has if it is small enough to be laid out in bands, and otherwise zero. */
    int bands() {
        boolean small = window.right * window.bottom <= (stroke == null ? MAX_FILL_AREA : MAX_STROKE_AREA);
        return small ? (rows() + BAND_ROWS - 1) / BAND_ROWS : 0;
    }

    /** Returns a number that is the same for placements that give a path the same cells. */
    int hash() {
        double linear = toUnits.a + 3.1 * toUnits.b + 7.3 * toUnits.c + 13.7 * toUnits.d;
        double place = toUnits.tx + 17.9 * toUnits.ty + 331.3 * window.right + 997.1 * window.bottom;
        return (Double.hashCode(linear) * 31 + Double.hashCode(place)) * 31 + Objects.hashCode(stroke);
    }

    private void chooseUnits(Matrix canvas, boolean mayRound) {
        scaleX = 1;
        scaleY = 1;
        toUnits.set(canvas.a, canvas.b, canvas.c, canvas.d, 0, 0);
        if (stroke != null && stroke.isHairline()) {
            return;
        }
        if (canvas.keepsAxes()) {
            scaleX = withinOctave(Math.abs(canvas.a + canvas.c));
            scaleY = withinOctave(Math.abs(canvas.b + canvas.d));
            toUnits.set(canvas.a / scaleX, canvas.b / scaleY, canvas.c / scaleX, canvas.d / scaleY, 0, 0);
        } else if (mayRound) {
            scaleX = withinOctave(canvas.scaleX());
            scaleY = scaleX;
            toUnits.set(
                    steady(canvas.a / scaleX),
                    steady(canvas.b / scaleX),
                    steady(canvas.c / scaleX),
                    steady(canvas.d / scaleX),
                    0,
                    0);
        }
    }

    private void narrowToView() {
        view.grow(2, 2);
        view.scale(1 / WINDOW_STEP, 1 / WINDOW_STEP);
        view.roundOut();
        view.scale(WINDOW_STEP, WINDOW_STEP);
        window.intersect(view);
        if (Math.max(window.width(), window.height()) > MAX_WINDOW && !window.isEmpty()) {
            throw new IllegalArgumentException(
                    "A path can show across about %.0f pixels, but this one shows across %.0f; clip it and draw it in parts"
                            .formatted(MAX_WINDOW, Math.max(scaleX * window.width(), scaleY * window.height())));
        }
    }

    /** Returns what is left of a scale once the nearest power of two is taken out. */
    private static double withinOctave(double scale) {
        double fraction = Math.scalb(scale, -Math.getExponent(scale));
        return fraction > Math.sqrt(2) ? fraction / 2 : fraction;
    }

    /** Drops the last 16 bits, in which the same rotation differs from one zoom to the next. */
    private static double steady(double value) {
        return Double.longBitsToDouble((Double.doubleToRawLongBits(value) + 0x8000) & ~0xFFFFL);
    }
}
