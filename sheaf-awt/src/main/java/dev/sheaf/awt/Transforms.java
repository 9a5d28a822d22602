package dev.sheaf.awt;

import dev.sheaf.Canvas;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** Questions about AWT's transforms. */
final class Transforms {
    private Transforms() {}

    static void set(Canvas canvas, AffineTransform t) {
        canvas.setTransform(
                t.getScaleX(), t.getShearY(), t.getShearX(), t.getScaleY(), t.getTranslateX(), t.getTranslateY());
    }

    /** Returns the transform that undoes one, or null if there is none. */
    static @Nullable AffineTransform inverse(AffineTransform t) {
        return Awt.transform(t).inverse().map(Awt::transform).orElse(null);
    }

    static AffineTransform linearPart(AffineTransform t) {
        return new AffineTransform(t.getScaleX(), t.getShearY(), t.getShearX(), t.getScaleY(), 0, 0);
    }

    static boolean onlyMoves(AffineTransform t) {
        return differOnlyInPlace(t, Outline.PIXELS);
    }

    static boolean movesByPixels(AffineTransform t) {
        return onlyMoves(t)
                && t.getTranslateX() == Math.rint(t.getTranslateX())
                && t.getTranslateY() == Math.rint(t.getTranslateY());
    }

    static boolean differOnlyInPlace(AffineTransform t, AffineTransform other) {
        return t.getScaleX() == other.getScaleX()
                && t.getScaleY() == other.getScaleY()
                && t.getShearX() == other.getShearX()
                && t.getShearY() == other.getShearY();
    }

    /** Tells whether upright rectangles stay upright. */
    static boolean keepsAxes(AffineTransform t) {
        return (t.getShearX() == 0 && t.getShearY() == 0) || (t.getScaleX() == 0 && t.getScaleY() == 0);
    }

    /** Returns the most by which it lengthens any line. */
    static double stretch(AffineTransform t) {
        double a = t.getScaleX();
        double b = t.getShearY();
        double c = t.getShearX();
        double d = t.getScaleY();
        return (length(a + d, b - c) + length(a - d, b + c)) / 2;
    }

    /** Widens a rectangle on every side, and returns it. */
    static Rectangle2D grow(Rectangle2D rect, double by) {
        rect.setRect(rect.getX() - by, rect.getY() - by, rect.getWidth() + 2 * by, rect.getHeight() + 2 * by);
        return rect;
    }

    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
