package dev.sheaf.awt;

import dev.sheaf.Blend;
import dev.sheaf.Brush;
import dev.sheaf.Edges;
import dev.sheaf.Gradient;
import dev.sheaf.ImagePattern;
import dev.sheaf.Paint;
import dev.sheaf.Tiling;
import dev.sheaf.Transform;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.LinearGradientPaint;
import java.awt.MultipleGradientPaint;
import java.awt.MultipleGradientPaint.ColorSpaceType;
import java.awt.RadialGradientPaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;

/** Turns a state's paint, composite and hints into a Sheaf paint, whose brush lies in pixels. */
final class Inks {
    /** The blends in the order of {@link AlphaComposite}'s rules, which count from 1. */
    private static final Blend[] BLENDS = {
        Blend.CLEAR,
        Blend.SRC,
        Blend.SRC_OVER,
        Blend.DST_OVER,
        Blend.SRC_IN,
        Blend.DST_IN,
        Blend.SRC_OUT,
        Blend.DST_OUT,
        Blend.DST,
        Blend.SRC_ATOP,
        Blend.DST_ATOP,
        Blend.XOR
    };

    /** Java2D keeps a focus within this share of the radius. */
    private static final double MAX_FOCUS = Math.sqrt(0.99);

    /** The stops that stand for each span of a gradient in linear light. They are within 1 of 255 of the curve. */
    private static final int LINEAR_LIGHT_STEPS = 32;

    private Inks() {}

    /** A subclass may paint anything, so only the very classes are known. What a gradient with no extent shows is left to Java2D. */
    static boolean knows(java.awt.Paint paint) {
        return paint instanceof Color
                || (paint instanceof MultipleGradientPaint many && Transforms.inverse(many.getTransform()) != null)
                || (paint.getClass() == GradientPaint.class
                        && !((GradientPaint) paint).getPoint1().equals(((GradientPaint) paint).getPoint2()));
    }

    static Paint of(State state) {
        Paint ink = state.ink;
        if (ink == null) {
            ink = convert(state);
            state.ink = ink;
        }
        return ink;
    }

    /** Returns white with the composite and the edges. */
    static Paint plain(State state) {
        Paint paint = blended((AlphaComposite) state.composite());
        return state.hints().smooth ? paint : paint.withEdges(Edges.HARD);
    }

    static Paint blended(AlphaComposite composite) {
        Paint paint = Paint.DEFAULT;
        if (composite.getRule() != AlphaComposite.SRC_OVER) {
            paint = paint.withBlend(BLENDS[composite.getRule() - 1]);
        }
        return composite.getAlpha() == 1 ? paint : paint.withOpacity(composite.getAlpha());
    }

    /** Returns a brush's way from user space to pixels. Java2D takes a pixel's colour at its corner, and Sheaf at its centre. */
    static AffineTransform toPixels(State state) {
        double corner = state.isScalable() ? 0 : 0.5;
        AffineTransform toPixels = AffineTransform.getTranslateInstance(corner, corner);
        toPixels.concatenate(state.transform);
        return toPixels;
    }

    /** Returns a paint whose brush has been through a further transform. */
    static Paint moved(Paint paint, AffineTransform transform) {
        Brush brush = paint.brush().orElse(null);
        Transform further = Awt.transform(transform);
        if (brush instanceof Gradient gradient) {
            return paint.withBrush(gradient.withTransform(gradient.transform().then(further)));
        }
        return brush instanceof ImagePattern pattern
                ? paint.withBrush(pattern.withTransform(pattern.transform().then(further)))
                : paint;
    }

    private static Paint convert(State state) {
        Paint plain = plain(state);
        if (state.paint() instanceof Color color) {
            // Replacing pixels with an opaque colour is the same as covering them, which costs no draw call.
            boolean covers = plain.blend() == Blend.SRC && plain.opacity() == 1 && color.getAlpha() == 255;
            return (covers ? plain.withBlend(Blend.SRC_OVER) : plain).withColor(color.getRGB());
        }
        AffineTransform toPixels = toPixels(state);
        Gradient gradient;
        if (state.paint() instanceof MultipleGradientPaint many) {
            gradient = gradient(many);
            toPixels.concatenate(many.getTransform());
        } else {
            GradientPaint two = (GradientPaint) state.paint();
            gradient = linear(
                            two.getPoint1(),
                            two.getPoint2(),
                            two.getColor1().getRGB(),
                            two.getColor2().getRGB())
                    .withTiling(two.isCyclic() ? Tiling.MIRROR : Tiling.CLAMP);
        }
        // Under a transform with no inverse, no shape has any area to show it.
        Transform placed = Awt.transform(toPixels);
        return plain.withBrush(placed.inverse().isPresent() ? gradient.withTransform(placed) : gradient);
    }

    private static Gradient gradient(MultipleGradientPaint paint) {
        float[] fractions = paint.getFractions();
        Color[] stops = paint.getColors();
        int steps = paint.getColorSpace() == ColorSpaceType.LINEAR_RGB ? LINEAR_LIGHT_STEPS : 1;
        int[] colors = new int[(stops.length - 1) * steps + 1];
        double[] offsets = new double[colors.length];
        for (int i = 0; i < colors.length; i++) {
            int stop = i / steps;
            // The curve is steepest at black, so the stops crowd towards both ends.
            double share = (1 - Math.cos(Math.PI * (i % steps) / steps)) / 2;
            colors[i] = share == 0 ? stops[stop].getRGB() : mixLight(stops[stop], stops[stop + 1], share);
            offsets[i] =
                    share == 0 ? fractions[stop] : fractions[stop] + share * (fractions[stop + 1] - fractions[stop]);
        }
        Gradient gradient = paint instanceof LinearGradientPaint linear
                ? linear(linear.getStartPoint(), linear.getEndPoint(), colors)
                : radial((RadialGradientPaint) paint, colors);
        return gradient.withOffsets(offsets)
                .withTiling(
                        switch (paint.getCycleMethod()) {
                            case NO_CYCLE -> Tiling.CLAMP;
                            case REFLECT -> Tiling.MIRROR;
                            case REPEAT -> Tiling.REPEAT;
                        });
    }

    private static Gradient linear(Point2D from, Point2D to, int... colors) {
        return Gradient.linear(from.getX(), from.getY(), to.getX(), to.getY(), colors);
    }

    private static Gradient radial(RadialGradientPaint paint, int[] colors) {
        double x = paint.getCenterPoint().getX();
        double y = paint.getCenterPoint().getY();
        double awayX = paint.getFocusPoint().getX() - x;
        double awayY = paint.getFocusPoint().getY() - y;
        if (awayX == 0 && awayY == 0) {
            return Gradient.radial(x, y, paint.getRadius(), colors);
        }
        double share = Math.min(1, MAX_FOCUS * paint.getRadius() / Transforms.length(awayX, awayY));
        return Gradient.conical(x + share * awayX, y + share * awayY, 0, x, y, paint.getRadius(), colors);
    }

    private static int mixLight(Color from, Color to, double share) {
        int mixed = (int) Math.round(from.getAlpha() + share * (to.getAlpha() - from.getAlpha())) << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            double start = toLight(from.getRGB() >> shift & 255);
            double light = start + share * (toLight(to.getRGB() >> shift & 255) - start);
            double value = light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055;
            mixed |= (int) Math.round(255 * value) << shift;
        }
        return mixed;
    }

    private static double toLight(int channel) {
        double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
