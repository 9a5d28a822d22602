package dev.sheaf.pixels;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.pixels.ClipFigure.Kind;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.SplittableRandom;

/** A figure with a transform and a mode, and what that keeps of each pixel by definition. */
final class PlacedClip {
    /** A hard clip may put a pixel on either side if an edge passes this near to its centre, along each axis. */
    private static final double MARGIN = 1.0 / 128;

    /** The same for the curves of a path, which are flattened to a tenth of a unit of up to 1.41 pixels. */
    private static final double CURVE_MARGIN = 0.15;

    /** The same for an image's alpha, about a half. */
    private static final double ALPHA_MARGIN = 0.02;

    private final ClipFigure figure;
    private final ClipMode mode;
    private final AffineTransform toPixels;
    private final AffineTransform toFigure;
    private final Polygons outline;
    private final Rectangle2D bounds;

    PlacedClip(ClipFigure figure, ClipMode mode, AffineTransform toPixels) {
        this.figure = figure;
        this.mode = mode;
        this.toPixels = toPixels;
        this.outline = new Polygons(toPixels.createTransformedShape(figure.shape()));
        this.bounds = toPixels.createTransformedShape(figure.shape()).getBounds2D();
        try {
            this.toFigure = toPixels.createInverse();
        } catch (NoninvertibleTransformException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /**
     * Returns a clip whose figure just covers a disc. It is upright or else sheared and turned, may be mirrored, and has
     * any scale. The transform's numbers have few bits, so that its inverse undoes it exactly.
     */
    static PlacedClip around(double x, double y, double radius, Kind kind, ClipMode mode, SplittableRandom random) {
        AffineTransform transform = AffineTransform.getTranslateInstance(x, y);
        transform.quadrantRotate(random.nextInt(4));
        if (random.nextInt(3) > 0) {
            int turn = random.nextInt(-50, 50);
            transform.shear(turn / 128.0, 0);
            transform.shear(0, (random.nextInt(-24, 24) - 7 * turn / 4) / 128.0);
            transform.shear(turn / 128.0, 0);
        }
        double scale = Math.scalb(1.0, random.nextInt(-6, 7));
        transform.scale(random.nextBoolean() ? scale : -scale, scale);
        return new PlacedClip(ClipFigure.of(kind, radius / leastScale(transform), random), mode, transform);
    }

    void apply(Canvas canvas) {
        concat(canvas, toPixels);
        figure.call().accept(canvas, mode);
        concat(canvas, toFigure);
    }

    /** Tells whether it is one of the rectangles that intersect exactly, where other clips multiply their coverage. */
    boolean isBox() {
        boolean upright =
                toPixels.getScaleX() * toPixels.getShearX() == 0 && toPixels.getScaleY() * toPixels.getShearY() == 0;
        return figure.kind() == Kind.RECT && upright && mode.equals(ClipMode.INTERSECT);
    }

    Rectangle2D bounds() {
        return bounds;
    }

    /** Returns the share of a pixel that it keeps, or NaN if that is too close to call. */
    double kept(int x, int y) {
        double covered = bounds.intersects(x, y, 1, 1) ? covered(x + 0.5, y + 0.5) : 0;
        return mode.isDifference() ? 1 - covered : covered;
    }

    /** Returns by how much a smooth clip may miss that share. It is nothing away from an edge or an image's rim. */
    double slack(int x, int y) {
        double nearby = mode.isHard() ? 0 : outline.share(x + 0.5, y + 0.5, 2);
        if (nearby == 0 || nearby == 1) {
            return nearby == 1 && figure.kind() == Kind.IMAGE && covered(x + 0.5, y + 0.5) < 1 - 1e-9 ? 0.01 : 0;
        }
        return switch (figure.kind()) {
            case NON_ZERO, EVEN_ODD, MESH -> 0.01;
            // A formula is exact along a straight side, and nearly so at a corner.
            case RECT, ROUND_RECT, ELLIPSE, IMAGE -> 0.1;
            case CURVES -> CURVE_MARGIN;
            case UNEVEN_RECT -> 0.2;
        };
    }

    private double covered(double x, double y) {
        Point2D local = toFigure.transform(new Point2D.Double(x, y), null);
        double alpha = figure.alpha().applyAsDouble(local.getX(), local.getY());
        if (!mode.isHard()) {
            return alpha * outline.share(x, y, 1);
        }
        double inside = outline.share(x, y, 2 * (figure.kind() == Kind.CURVES ? CURVE_MARGIN : MARGIN));
        if (inside == 0 || alpha < 0.5 - ALPHA_MARGIN) {
            return 0;
        }
        return inside == 1 && alpha > 0.5 + ALPHA_MARGIN ? 1 : Double.NaN;
    }

    private static void concat(Canvas canvas, AffineTransform t) {
        canvas.concat(t.getScaleX(), t.getShearY(), t.getShearX(), t.getScaleY(), t.getTranslateX(), t.getTranslateY());
    }

    /** Returns the smaller singular value. */
    private static double leastScale(AffineTransform t) {
        double turning = Math.hypot(t.getScaleX() + t.getScaleY(), t.getShearY() - t.getShearX());
        double mirroring = Math.hypot(t.getScaleX() - t.getScaleY(), t.getShearY() + t.getShearX());
        return Math.abs(turning - mirroring) / 2;
    }
}
