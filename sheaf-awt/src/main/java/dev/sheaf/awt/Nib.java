package dev.sheaf.awt;

import dev.sheaf.Stroke;
import java.awt.BasicStroke;
import java.awt.geom.AffineTransform;
import java.util.Arrays;

/** A basic stroke under a state's transform and hints. */
final class Nib {
    /** The narrowest line that Java2D draws with anti-aliasing, in pixels. With none it is one pixel. */
    private static final double FINEST = 1.0 / 8;

    final BasicStroke source;

    /** Whether it is no wider than Java2D's narrowest line, and so is drawn as that. */
    final boolean thin;

    final double narrowest;

    /** Whether {@link #stroke} is in pixels. It is in user space under a transform that makes the nib an ellipse. */
    final boolean inPixels;

    final Stroke stroke;

    /** What the paint's opacity is multiplied by. */
    final double opacity;

    private final double drawnWidth;
    private final AffineTransform transform;
    private final Hints hints;

    Nib(BasicStroke source, State state) {
        this.source = source;
        transform = Transforms.linearPart(state.transform);
        hints = state.hints();
        double stretch = Transforms.stretch(state.transform);
        double scale = Math.sqrt(Math.abs(state.transform.getDeterminant()));
        double width = source.getLineWidth();
        narrowest = state.isScalable() ? 0 : state.hints().smooth ? FINEST : 1;
        thin = width * stretch <= narrowest * (1 + 1e-9);
        inPixels = stretch - scale <= 1e-7 * stretch;
        double unit = inPixels ? scale : 1;
        // At an unknown scale, the nearest thing to the finest line is a faint hairline.
        opacity = thin && narrowest == 0 ? FINEST : 1;
        drawnWidth = thin ? narrowest / scale : width;
        stroke = convert(source, drawnWidth * unit, unit);
    }

    /** Returns the source with the width that is drawn. */
    BasicStroke widened() {
        return !thin
                ? source
                : new BasicStroke(
                        (float) drawnWidth,
                        source.getEndCap(),
                        source.getLineJoin(),
                        source.getMiterLimit(),
                        source.getDashArray(),
                        source.getDashPhase());
    }

    boolean serves(State state) {
        return source.equals(state.stroke())
                && hints.smooth == state.hints().smooth
                && hints.pure == state.hints().pure
                && Transforms.differOnlyInPlace(transform, state.transform);
    }

    boolean isDashed() {
        return stroke.isDashed();
    }

    static Stroke convert(BasicStroke source, double width, double unit) {
        if (!Double.isFinite(width + unit)) {
            return Stroke.HAIRLINE;
        }
        Stroke stroke = Stroke.of(width)
                .withCap(
                        switch (source.getEndCap()) {
                            case BasicStroke.CAP_BUTT -> Stroke.Cap.BUTT;
                            case BasicStroke.CAP_ROUND -> Stroke.Cap.ROUND;
                            default -> Stroke.Cap.SQUARE;
                        })
                .withJoin(
                        switch (source.getLineJoin()) {
                            case BasicStroke.JOIN_MITER -> Stroke.Join.MITER;
                            case BasicStroke.JOIN_ROUND -> Stroke.Join.ROUND;
                            default -> Stroke.Join.BEVEL;
                        })
                .withMiterLimit(source.getMiterLimit() >= 1 ? Math.min(source.getMiterLimit(), Float.MAX_VALUE) : 1);
        float[] dashes = source.getDashArray();
        if (dashes == null) {
            return stroke;
        }
        double[] lengths = new double[dashes.length];
        Arrays.setAll(lengths, i -> dashes[i] * unit);
        return stroke.withDashes(source.getDashPhase() * unit, lengths);
    }
}
