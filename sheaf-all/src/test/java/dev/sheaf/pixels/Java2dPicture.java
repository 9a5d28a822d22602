package dev.sheaf.pixels;

import dev.sheaf.Image;
import dev.sheaf.Stroke;
import dev.sheaf.Transform;
import dev.sheaf.testing.Pictures;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.FlatteningPathIterator;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.List;
import java.util.function.Consumer;

/** Draws square reference pictures with anti-aliased Java2D and pure stroke control. */
final class Java2dPicture {
    /** Java2D takes eight rows of samples in a pixel, so a fine picture has 32. */
    private static final int FINENESS = 4;

    /** Java2D's stroker works to a precision fixed in its own units, so it is given a larger path. */
    private static final int STROKER_ZOOM = 64;

    private Java2dPicture() {}

    static Image of(int side, int ground, Consumer<Graphics2D> scene) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = open(image);
        graphics.setBackground(new Color(ground, true));
        graphics.clearRect(0, 0, side, side);
        scene.accept(graphics);
        return Pictures.generate(side, side, image::getRGB);
    }

    /** Draws figures with an ordinary {@code fill} or {@code draw} each. */
    static Image plain(int side, int ground, List<Figure> figures) {
        return of(
                side,
                ground,
                graphics -> figures.forEach(figure -> {
                    graphics.setColor(new Color(figure.color(), true));
                    draw(graphics, figure);
                }));
    }

    /** Draws a figure with the current paint, which has to be a colour if the figure is a hairline. */
    static void draw(Graphics2D graphics, Figure figure) {
        Stroke stroke = figure.stroke();
        AffineTransform transform = affine(figure.transform());
        boolean inPixels = stroke != null && stroke.isHairline();
        graphics.setTransform(inPixels ? new AffineTransform() : transform);
        if (stroke == null) {
            graphics.fill(figure.shape());
        } else {
            graphics.setStroke(basic(stroke, 1));
            graphics.draw(inPixels ? transform.createTransformedShape(figure.shape()) : figure.shape());
        }
    }

    /** Draws figures nearly exactly: finely flattened, supersampled, and blended with no rounding. */
    static Image fine(int side, int ground, List<Figure> figures) {
        double[] sums = new double[4 * side * side];
        for (int pixel = 0; pixel < side * side; pixel++) {
            blend(sums, pixel, ground, 1);
        }
        for (Figure figure : figures) {
            Shape outline = outline(figure);
            Rectangle box = outline.getBounds().intersection(new Rectangle(side, side));
            double[] coverage = box.isEmpty() ? new double[0] : coverage(outline, box);
            for (int i = 0; i < coverage.length; i++) {
                blend(sums, (box.y + i / box.width) * side + box.x + i % box.width, figure.color(), coverage[i]);
            }
        }
        return Pictures.generate(side, side, (x, y) -> {
            int at = 4 * (y * side + x);
            int argb = (int) Math.round(sums[at + 3]) << 24;
            for (int channel = 0; channel < 3; channel++) {
                argb |= (int) Math.round(255 * sums[at + channel] / Math.max(sums[at + 3], 1e-9)) << (8 * channel);
            }
            return argb;
        });
    }

    /** Returns how much a shape covers of each pixel in a box, row by row. */
    static double[] coverage(Shape shape, Rectangle box) {
        int stride = FINENESS * box.width;
        BufferedImage mask = new BufferedImage(stride, FINENESS * box.height, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D graphics = open(mask);
        graphics.scale(FINENESS, FINENESS);
        graphics.translate(-box.x, -box.y);
        graphics.fill(flat(shape));
        byte[] samples = ((DataBufferByte) mask.getRaster().getDataBuffer()).getData();
        double[] coverage = new double[box.width * box.height];
        for (int row = 0; row < mask.getHeight(); row++) {
            for (int column = 0; column < stride; column++) {
                coverage[row / FINENESS * box.width + column / FINENESS] +=
                        (samples[row * stride + column] & 0xFF) * (1.0 / (255 * FINENESS * FINENESS));
            }
        }
        return coverage;
    }

    static AffineTransform affine(Transform t) {
        return new AffineTransform(t.a(), t.b(), t.c(), t.d(), t.tx(), t.ty());
    }

    static Shape polygon(double... xy) {
        Path2D outline = new Path2D.Double();
        outline.moveTo(xy[0], xy[1]);
        for (int at = 2; at < xy.length; at += 2) {
            outline.lineTo(xy[at], xy[at + 1]);
        }
        outline.closePath();
        return outline;
    }

    private static Shape outline(Figure figure) {
        Stroke stroke = figure.stroke();
        AffineTransform transform = affine(figure.transform());
        if (stroke == null) {
            return transform.createTransformedShape(figure.shape());
        }
        AffineTransform before = AffineTransform.getScaleInstance(STROKER_ZOOM, STROKER_ZOOM);
        AffineTransform after = AffineTransform.getScaleInstance(1.0 / STROKER_ZOOM, 1.0 / STROKER_ZOOM);
        if (stroke.isHairline()) {
            before.concatenate(transform);
        } else {
            after.preConcatenate(transform);
        }
        Shape spine = flat(before.createTransformedShape(figure.shape()));
        return after.createTransformedShape(basic(stroke, STROKER_ZOOM).createStrokedShape(spine));
    }

    /** Leaves out chords that are mere rounding error, which Java2D would give joins of their own. */
    private static Shape flat(Shape shape) {
        PathIterator chords = new FlatteningPathIterator(shape.getPathIterator(null), 0.005, 16);
        Path2D flat = new Path2D.Double(chords.getWindingRule());
        for (double[] to = new double[6]; !chords.isDone(); chords.next()) {
            int kind = chords.currentSegment(to);
            if (kind == PathIterator.SEG_MOVETO) {
                flat.moveTo(to[0], to[1]);
            } else if (kind == PathIterator.SEG_CLOSE) {
                flat.closePath();
            } else if (flat.getCurrentPoint().distance(to[0], to[1]) > 1e-6) {
                flat.lineTo(to[0], to[1]);
            }
        }
        return flat;
    }

    private static BasicStroke basic(Stroke stroke, int zoom) {
        float[] dashes = stroke.isDashed() ? new float[stroke.dashCount()] : null;
        for (int i = 0; i < stroke.dashCount(); i++) {
            dashes[i] = (float) (zoom * stroke.dashLength(i));
        }
        int cap = switch (stroke.cap()) {
            case BUTT -> BasicStroke.CAP_BUTT;
            case ROUND -> BasicStroke.CAP_ROUND;
            case SQUARE -> BasicStroke.CAP_SQUARE;
        };
        int join = switch (stroke.join()) {
            case MITER -> BasicStroke.JOIN_MITER;
            case ROUND -> BasicStroke.JOIN_ROUND;
            case BEVEL -> BasicStroke.JOIN_BEVEL;
        };
        float width = (float) (zoom * (stroke.isHairline() ? 1 : stroke.width()));
        return new BasicStroke(
                width, cap, join, (float) stroke.miterLimit(), dashes, (float) (zoom * stroke.dashPhase()));
    }

    private static void blend(double[] sums, int pixel, int color, double coverage) {
        double alpha = coverage * (color >>> 24) / 255;
        for (int channel = 0; channel < 4; channel++) {
            int value = channel == 3 ? 255 : color >> (8 * channel) & 0xFF;
            sums[4 * pixel + channel] += alpha * (value - sums[4 * pixel + channel]);
        }
    }

    private static Graphics2D open(BufferedImage image) {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return graphics;
    }
}
