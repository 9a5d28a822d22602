package dev.sheaf.awt;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.AffineTransformOp;
import java.awt.image.BufferedImage;
import java.awt.image.BufferedImageOp;
import java.awt.image.ColorModel;
import java.awt.image.ImageObserver;
import java.awt.image.Raster;
import java.awt.image.RenderedImage;
import java.awt.image.WritableRaster;
import java.awt.image.renderable.RenderContext;
import java.awt.image.renderable.RenderableImage;
import java.text.AttributedCharacterIterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reduces the many drawing calls of {@link Graphics2D} to a few. */
abstract class ReducedGraphics extends StatefulGraphics {
    ReducedGraphics(State state) {
        super(state);
    }

    /** Draws a shape that a call gave as a rectangle or as points in whole numbers, for which Java2D has rules of its own. The call is repeated there if need be. */
    abstract void drawWhole(Shape shape, Consumer<Graphics2D> call);

    abstract void fillWhole(Shape shape, Consumer<Graphics2D> call);

    /** Draws a part of an image, under a transform from the image's coordinates to user space. */
    abstract boolean drawPart(
            java.awt.Image image,
            Rectangle part,
            AffineTransform place,
            @Nullable Color background,
            @Nullable ImageObserver observer);

    @Override
    public void drawLine(int x1, int y1, int x2, int y2) {
        drawWhole(new Line2D.Double(x1, y1, x2, y2), other -> other.drawLine(x1, y1, x2, y2));
    }

    @Override
    public void drawRect(int x, int y, int width, int height) {
        if (width > 0 && height > 0) {
            drawWhole(new Rectangle(x, y, width, height), other -> other.drawRect(x, y, width, height));
        } else if (width >= 0 && height >= 0) {
            drawLine(x, y, x + width, y + height);
        }
    }

    @Override
    public void fillRect(int x, int y, int width, int height) {
        fillWhole(new Rectangle(x, y, width, height), other -> other.fillRect(x, y, width, height));
    }

    @Override
    public void clearRect(int x, int y, int width, int height) {
        Graphics2D clearing = (Graphics2D) create();
        clearing.setComposite(AlphaComposite.Src);
        clearing.setColor(getBackground());
        clearing.fillRect(x, y, width, height);
    }

    @Override
    public void drawRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        draw(new RoundRectangle2D.Double(x, y, width, height, arcWidth, arcHeight));
    }

    @Override
    public void fillRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
        fill(new RoundRectangle2D.Double(x, y, width, height, arcWidth, arcHeight));
    }

    @Override
    public void drawOval(int x, int y, int width, int height) {
        draw(new Ellipse2D.Double(x, y, width, height));
    }

    @Override
    public void fillOval(int x, int y, int width, int height) {
        fill(new Ellipse2D.Double(x, y, width, height));
    }

    @Override
    public void drawArc(int x, int y, int width, int height, int start, int extent) {
        draw(new Arc2D.Double(x, y, width, height, start, extent, Arc2D.OPEN));
    }

    @Override
    public void fillArc(int x, int y, int width, int height, int start, int extent) {
        fill(new Arc2D.Double(x, y, width, height, start, extent, Arc2D.PIE));
    }

    @Override
    public void drawPolyline(int[] xs, int[] ys, int count) {
        Path2D line = new Path2D.Double(Path2D.WIND_EVEN_ODD, Math.max(count, 1));
        for (int i = 0; i < count; i++) {
            if (i == 0) {
                line.moveTo(xs[i], ys[i]);
            } else {
                line.lineTo(xs[i], ys[i]);
            }
        }
        drawWhole(line, other -> other.drawPolyline(xs, ys, count));
    }

    @Override
    public void drawPolygon(int[] xs, int[] ys, int count) {
        drawWhole(new Polygon(xs, ys, Math.max(count, 0)), other -> other.drawPolygon(xs, ys, count));
    }

    @Override
    public void fillPolygon(int[] xs, int[] ys, int count) {
        fillWhole(new Polygon(xs, ys, Math.max(count, 0)), other -> other.fillPolygon(xs, ys, count));
    }

    @Override
    public void drawString(String string, int x, int y) {
        drawString(string, (float) x, (float) y);
    }

    @Override
    public void drawString(AttributedCharacterIterator text, int x, int y) {
        drawString(text, (float) x, (float) y);
    }

    @Override
    public void drawString(AttributedCharacterIterator text, float x, float y) {
        if (text.getBeginIndex() != text.getEndIndex()) {
            new TextLayout(text, getFontRenderContext()).draw(this, x, y);
        }
    }

    @Override
    public boolean drawImage(java.awt.@Nullable Image image, int x, int y, @Nullable ImageObserver observer) {
        return drawImage(image, x, y, null, observer);
    }

    @Override
    public boolean drawImage(
            java.awt.@Nullable Image image,
            int x,
            int y,
            @Nullable Color background,
            @Nullable ImageObserver observer) {
        return image == null
                || drawPart(
                        image, all(image, observer), AffineTransform.getTranslateInstance(x, y), background, observer);
    }

    @Override
    public boolean drawImage(
            java.awt.@Nullable Image image, int x, int y, int width, int height, @Nullable ImageObserver observer) {
        return drawImage(image, x, y, width, height, null, observer);
    }

    @Override
    public boolean drawImage(
            java.awt.@Nullable Image image,
            int x,
            int y,
            int width,
            int height,
            @Nullable Color background,
            @Nullable ImageObserver observer) {
        if (image == null) {
            return true;
        }
        Rectangle all = all(image, observer);
        return drawImage(image, x, y, x + width, y + height, 0, 0, all.width, all.height, background, observer);
    }

    @Override
    public boolean drawImage(
            java.awt.@Nullable Image image,
            int dx1,
            int dy1,
            int dx2,
            int dy2,
            int sx1,
            int sy1,
            int sx2,
            int sy2,
            @Nullable ImageObserver observer) {
        return drawImage(image, dx1, dy1, dx2, dy2, sx1, sy1, sx2, sy2, null, observer);
    }

    @Override
    public boolean drawImage(
            java.awt.@Nullable Image image,
            int dx1,
            int dy1,
            int dx2,
            int dy2,
            int sx1,
            int sy1,
            int sx2,
            int sy2,
            @Nullable Color background,
            @Nullable ImageObserver observer) {
        if (image == null || dx1 == dx2 || dy1 == dy2 || sx1 == sx2 || sy1 == sy2) {
            return true;
        }
        double scaleX = ((double) dx2 - dx1) / ((double) sx2 - sx1);
        double scaleY = ((double) dy2 - dy1) / ((double) sy2 - sy1);
        Rectangle part = new Rectangle(sx1, sy1, 0, 0);
        part.add(sx2, sy2);
        AffineTransform place = new AffineTransform(scaleX, 0, 0, scaleY, dx1 - scaleX * sx1, dy1 - scaleY * sy1);
        return drawPart(image, part, place, background, observer);
    }

    @Override
    public boolean drawImage(
            java.awt.@Nullable Image image, @Nullable AffineTransform place, @Nullable ImageObserver observer) {
        return image == null
                || drawPart(image, all(image, observer), place == null ? Outline.PIXELS : place, null, observer);
    }

    @Override
    public void drawImage(@Nullable BufferedImage image, @Nullable BufferedImageOp op, int x, int y) {
        if (image != null && op instanceof AffineTransformOp moving) {
            // Filtering would cut off what the transform takes above or left of the origin.
            Graphics2D moved = (Graphics2D) create();
            moved.translate(x, y);
            moved.setRenderingHint(RenderingHints.KEY_INTERPOLATION, interpolation(moving));
            moved.drawImage(image, moving.getTransform(), null);
        } else if (image != null) {
            drawImage(op == null ? image : op.filter(image, null), x, y, null);
        }
    }

    @Override
    public void drawRenderedImage(@Nullable RenderedImage image, @Nullable AffineTransform place) {
        if (image instanceof BufferedImage buffered) {
            drawImage(buffered, place, null);
        } else if (image != null) {
            ColorModel model = image.getColorModel();
            WritableRaster raster = Raster.createWritableRaster(
                    image.getSampleModel().createCompatibleSampleModel(image.getWidth(), image.getHeight()), null);
            image.copyData(raster.createWritableTranslatedChild(image.getMinX(), image.getMinY()));
            AffineTransform moved = place == null ? new AffineTransform() : new AffineTransform(place);
            moved.translate(image.getMinX(), image.getMinY());
            drawImage(new BufferedImage(model, raster, model.isAlphaPremultiplied(), null), moved, null);
        }
    }

    @Override
    public void drawRenderableImage(@Nullable RenderableImage image, AffineTransform place) {
        AffineTransform toUser = Transforms.inverse(state.transform);
        if (image != null && toUser != null) {
            AffineTransform toPixels = getTransform();
            toPixels.concatenate(place);
            drawRenderedImage(image.createRendering(new RenderContext(toPixels, getRenderingHints())), toUser);
        }
    }

    /** Returns the bounds of an image, whose sides are -1 until it has begun to load. */
    private static Rectangle all(java.awt.Image image, @Nullable ImageObserver observer) {
        return new Rectangle(image.getWidth(observer), image.getHeight(observer));
    }

    private static Object interpolation(AffineTransformOp op) {
        return switch (op.getInterpolationType()) {
            case AffineTransformOp.TYPE_BILINEAR -> RenderingHints.VALUE_INTERPOLATION_BILINEAR;
            case AffineTransformOp.TYPE_BICUBIC -> RenderingHints.VALUE_INTERPOLATION_BICUBIC;
            default -> RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR;
        };
    }
}
