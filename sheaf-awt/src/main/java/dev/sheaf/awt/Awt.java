package dev.sheaf.awt;

import dev.sheaf.PathBuilder;
import dev.sheaf.Stroke;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;

/** Converts between AWT's geometry and Sheaf's, exactly, for code that draws on a canvas itself. */
public final class Awt {
    private Awt() {}

    /** Returns a shape's outline, with its winding rule. As in Java2D, points that are not finite are skipped. */
    public static VectorPath path(Shape shape) {
        return new Outline().set(shape, Outline.PIXELS).addTo(new PathBuilder()).build();
    }

    /** Returns the same stroke. One of width 0 is a hairline. */
    public static Stroke stroke(BasicStroke stroke) {
        return Nib.convert(stroke, stroke.getLineWidth(), 1);
    }

    /** Returns the same transform, as Sheaf has it. */
    public static Transform transform(AffineTransform t) {
        return new Transform(
                t.getScaleX(), t.getShearY(), t.getShearX(), t.getScaleY(), t.getTranslateX(), t.getTranslateY());
    }

    /** Returns the same transform as a new one of AWT's. */
    public static AffineTransform transform(Transform t) {
        return new AffineTransform(t.a(), t.b(), t.c(), t.d(), t.tx(), t.ty());
    }
}
