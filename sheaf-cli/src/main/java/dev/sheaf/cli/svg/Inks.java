package dev.sheaf.cli.svg;

import dev.sheaf.Edges;
import dev.sheaf.Gradient;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.Stroke;
import dev.sheaf.Tiling;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.awt.Awt;
import java.awt.BasicStroke;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.batik.ext.awt.LinearGradientPaint;
import org.apache.batik.ext.awt.MultipleGradientPaint;
import org.apache.batik.ext.awt.RadialGradientPaint;
import org.jspecify.annotations.Nullable;

/** Fills and strokes outlines with Batik's paints. */
record Inks(double opacity, Edges edges) {
    Picture fill(VectorPath path, java.awt.@Nullable Paint ink) {
        if (ink instanceof Tiles tiles) {
            return tile(path, tiles);
        }
        Paint paint = paint(ink);
        return paint == null ? Picture.NOTHING : painter -> painter.canvas().fill(path, paint);
    }

    Picture stroke(VectorPath path, java.awt.@Nullable Stroke pen, java.awt.@Nullable Paint ink) {
        if (!(pen instanceof BasicStroke basic) || ink == null) {
            return Picture.NOTHING;
        }
        Stroke stroke = Awt.stroke(basic);
        if (ink instanceof Tiles tiles) {
            return tile(outline(path, stroke), tiles);
        }
        Paint paint = paint(ink);
        return paint == null ? Picture.NOTHING : painter -> painter.canvas().stroke(path, stroke, paint);
    }

    static VectorPath outline(VectorPath path, Stroke stroke) {
        return path.stroked(stroke, stroke.width() / 1000);
    }

    /** Paints the whole clip. */
    Picture everywhere(java.awt.@Nullable Paint ink) {
        Paint paint = paint(ink);
        return paint == null ? Picture.NOTHING : painter -> painter.canvas().fill(paint);
    }

    static Rectangle2D box(Rect bounds) {
        return new Rectangle2D.Double(bounds.x(), bounds.y(), bounds.width(), bounds.height());
    }

    private Picture tile(VectorPath path, Tiles tiles) {
        return tiles.covering(box(path.bounds()), opacity).clipped(path);
    }

    private @Nullable Paint paint(java.awt.@Nullable Paint ink) {
        Paint paint = null;
        if (ink instanceof java.awt.Color color) {
            paint = Paint.of(color.getRGB());
        } else if (ink instanceof OwnPaint.Conical conical) {
            paint = gradient(conical.plain(), conical.focalRadius());
        } else if (ink instanceof MultipleGradientPaint gradient) {
            paint = gradient(gradient, 0);
        }
        return paint == null ? null : paint.withOpacity(opacity).withEdges(edges);
    }

    private static @Nullable Paint gradient(MultipleGradientPaint ink, double inner) {
        Transform transform = Awt.transform(ink.getTransform());
        if (transform.inverse().isEmpty()) {
            return null;
        }
        int[] colors =
                Arrays.stream(ink.getColors()).mapToInt(java.awt.Color::getRGB).toArray();
        float[] offsets = ink.getFractions();
        Gradient gradient;
        if (ink instanceof RadialGradientPaint radial) {
            Point2D center = radial.getCenterPoint();
            Point2D focus = radial.getFocusPoint();
            gradient = center.equals(focus) && inner == 0
                    ? Gradient.radial(center.getX(), center.getY(), radial.getRadius(), colors)
                    : Gradient.conical(
                            focus.getX(),
                            focus.getY(),
                            inner,
                            center.getX(),
                            center.getY(),
                            radial.getRadius(),
                            colors);
        } else {
            Point2D start = ((LinearGradientPaint) ink).getStartPoint();
            Point2D end = ((LinearGradientPaint) ink).getEndPoint();
            gradient = Gradient.linear(start.getX(), start.getY(), end.getX(), end.getY(), colors);
        }
        Object spread = ink.getCycleMethod();
        return Paint.of(gradient.withOffsets(IntStream.range(0, offsets.length)
                        .mapToDouble(i -> offsets[i])
                        .toArray())
                .withTiling(
                        spread.equals(MultipleGradientPaint.REPEAT)
                                ? Tiling.REPEAT
                                : spread.equals(MultipleGradientPaint.REFLECT) ? Tiling.MIRROR : Tiling.CLAMP)
                .withTransform(transform));
    }
}
