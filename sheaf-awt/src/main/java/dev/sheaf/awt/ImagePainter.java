package dev.sheaf.awt;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.ColorFilter;
import dev.sheaf.Edges;
import dev.sheaf.Effect;
import dev.sheaf.ImagePattern;
import dev.sheaf.ImageRegion;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.Tiling;
import dev.sheaf.Transform;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ImageObserver;
import java.awt.image.MultiResolutionImage;
import java.awt.image.VolatileImage;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Draws AWT's images of every kind, and copies areas of the picture. */
final class ImagePainter {
    /** A size or a place that is this near to whole pixels counts as whole, as it does in Java2D. */
    private static final double SLACK = 1e-4;

    /** More than Sheaf's own margin for ties, in pixels. */
    private static final double HAIR = 1.0 / 128;

    /** A source of up to this many pixels is checked whole sooner than what shows of it is worked out. */
    private static final int SMALL = 64 * 64;

    private final Surface surface;
    private final Canvas canvas;

    ImagePainter(Surface surface) {
        this.surface = surface;
        this.canvas = surface.canvas;
    }

    /**
     * Draws a part of an image, and tells whether the image had finished loading.
     *
     * @param place from the image's coordinates to user space
     */
    boolean draw(
            State state,
            java.awt.Image image,
            Rectangle part,
            AffineTransform place,
            @Nullable Color background,
            @Nullable ImageObserver observer) {
        AffineTransform toPixels = new AffineTransform(state.transform);
        toPixels.concatenate(place);
        if (image.getClass() == BufferedImage.class) {
            draw(state, (BufferedImage) image, part, toPixels, background);
            return true;
        }
        int width = image.getWidth(observer);
        int height = image.getHeight(observer);
        if (width <= 0 || height <= 0) {
            return false;
        }
        java.awt.Image variant = variant(state, image, width, height, toPixels, observer);
        boolean done = true;
        BufferedImage pixels;
        if (variant instanceof BufferedImage buffered) {
            pixels = buffered;
        } else {
            double density = variant instanceof VolatileImage surfaced ? density(surfaced) : 1;
            pixels = ImageCache.stage(variant, (int) Math.ceil(density * variant.getWidth(observer)), (int)
                    Math.ceil(density * variant.getHeight(observer)));
            Graphics2D graphics = pixels.createGraphics();
            Arrays.fill(Java2D.pixels(pixels), 0);
            graphics.setComposite(AlphaComposite.Src);
            done = graphics.drawImage(variant, 0, 0, pixels.getWidth(), pixels.getHeight(), observer);
        }
        double scaleX = (double) pixels.getWidth() / width;
        double scaleY = (double) pixels.getHeight() / height;
        toPixels.scale(1 / scaleX, 1 / scaleY);
        Rectangle scaled = new Rectangle((int) Math.round(part.x * scaleX), (int) Math.round(part.y * scaleY), 0, 0);
        scaled.add((int) Math.round(part.getMaxX() * scaleX), (int) Math.round(part.getMaxY() * scaleY));
        draw(state, pixels, scaled, toPixels, background);
        return done;
    }

    /** Draws the pixels of a rectangle in user space again, moved by a vector. */
    void copyArea(State state, Rectangle area, int dx, int dy) {
        Point2D move = state.transform.deltaTransform(new Point2D.Double(dx, dy), null);
        Point2D corner = state.transform.transform(area.getLocation(), null);
        double x = Math.ceil(corner.getX() + move.getX() - 0.5) - Math.ceil(corner.getX() - 0.5);
        double y = Math.ceil(corner.getY() + move.getY() - 0.5) - Math.ceil(corner.getY() - 0.5);
        if (!Double.isFinite(x + y)) {
            return;
        }
        Outline source = new Outline().set(area, state.transform);
        source.settleTies();
        source.move(x, y);
        surface.enter(state);
        try {
            surface.writer.clip(source, ClipMode.HARD_INTERSECT);
            canvas.clipRect(x, y, canvas.width(), canvas.height(), ClipMode.HARD_INTERSECT);
            canvas.saveLayer(Layer.DEFAULT.withBackdrop(Effect.offset(x, y)).withPaint(Inks.blended((AlphaComposite)
                    state.composite())));
            canvas.restore();
        } finally {
            canvas.restore();
        }
    }

    private void draw(
            State state, BufferedImage image, Rectangle part, AffineTransform toPixels, @Nullable Color background) {
        Rectangle source = part.intersection(new Rectangle(image.getWidth(), image.getHeight()));
        if (source.isEmpty()) {
            return;
        }
        ImageRegion region = ImageCache.region(image, source, shown(state, source, toPixels), state);
        Paint paint = paint(state, background);
        double x = toPixels.getScaleX() * source.x + toPixels.getShearX() * source.y + toPixels.getTranslateX();
        double y = toPixels.getShearY() * source.x + toPixels.getScaleY() * source.y + toPixels.getTranslateY();
        boolean copied = !state.isScalable()
                && isUnscaled(toPixels, source)
                && (paint.sampling() == Sampling.NEAREST || (isWhole(x) && isWhole(y)));
        surface.enter(state);
        try {
            if (copied) {
                canvas.draw(region, Math.floor(x + 0.5), Math.floor(y + 0.5), paint);
            } else if (!state.isScalable() && paint.sampling() == Sampling.NEAREST && hasTies(toPixels, source)) {
                drawShort(region, x, y, toPixels.getScaleX(), toPixels.getScaleY(), paint);
            } else {
                canvas.setTransform(
                        toPixels.getScaleX(), toPixels.getShearY(), toPixels.getShearX(), toPixels.getScaleY(), x, y);
                canvas.draw(region, 0, 0, paint);
            }
        } finally {
            canvas.restore();
        }
    }

    /** Draws an upright image whose texels, and far edges, come a hair late on each axis that has ties. */
    private void drawShort(ImageRegion image, double x, double y, double scaleX, double scaleY, Paint paint) {
        double lateX = hasTies(scaleX) ? HAIR : 0;
        double lateY = hasTies(scaleY) ? HAIR : 0;
        ImagePattern pattern = ImagePattern.of(image)
                .withTiling(Tiling.CLAMP)
                .withTransform(new Transform(scaleX, 0, 0, scaleY, x + lateX, y + lateY));
        canvas.fillRect(
                x,
                y,
                scaleX * image.width() + lateX,
                scaleY * image.height() + lateY,
                paint.withBrush(pattern).withEdges(Edges.HARD));
    }

    private static boolean hasTies(AffineTransform t, Rectangle source) {
        return t.getShearX() == 0
                && t.getShearY() == 0
                && t.getScaleX() > 0
                && t.getScaleY() > 0
                && (hasTies(t.getScaleX()) || hasTies(t.getScaleY()))
                && Math.max(source.width, source.height) <= ImagePattern.MAX_SIDE;
    }

    /** At a screen's scale such as 1.5, many centres lie on an edge between texels. Java2D's rounded steps fall just short of it. */
    private static boolean hasTies(double scale) {
        return isWhole(4 * scale) && !isWhole(1024 / scale);
    }

    /** Returns the part of a source that can show, with the texels around it that a filter reads. */
    private Rectangle2D shown(State state, Rectangle source, AffineTransform toPixels) {
        AffineTransform toImage = (long) source.width * source.height <= SMALL ? null : Transforms.inverse(toPixels);
        if (toImage == null) {
            return source;
        }
        Rectangle2D shown = toImage.createTransformedShape(surface.view(state)).getBounds2D();
        return Transforms.grow(shown, 4);
    }

    private static Paint paint(State state, @Nullable Color background) {
        Paint paint = Inks.blended((AlphaComposite) state.composite()).withSampling(state.hints().sampling);
        if (background == null) {
            return paint;
        }
        // The background fades with the image, and a paint's opacity would come before its filter.
        ColorFilter fade =
                ColorFilter.blend(dev.sheaf.Color.withOpacity(dev.sheaf.Color.WHITE, paint.opacity()), Blend.DST_IN);
        return paint.withOpacity(1)
                .withFilter(
                        ColorFilter.blend(background.getRGB(), Blend.DST_OVER).then(fade));
    }

    private static boolean isUnscaled(AffineTransform t, Rectangle source) {
        double across = Math.abs(t.getScaleX() - 1) + Math.abs(t.getShearY());
        double down = Math.abs(t.getScaleY() - 1) + Math.abs(t.getShearX());
        return across * source.width < SLACK && down * source.height < SLACK;
    }

    private static boolean isWhole(double position) {
        return Math.abs(position - Math.rint(position)) < SLACK;
    }

    /** Returns the form of an image that suits the size at which it is drawn, if that has loaded. */
    private static java.awt.Image variant(
            State state,
            java.awt.Image image,
            int width,
            int height,
            AffineTransform t,
            @Nullable ImageObserver observer) {
        if (!(image instanceof MultiResolutionImage many)) {
            return image;
        }
        double wide = width * Transforms.length(t.getScaleX(), t.getShearY());
        double high = height * Transforms.length(t.getShearX(), t.getScaleY());
        Object hint = state.hints().get(RenderingHints.KEY_RESOLUTION_VARIANT);
        boolean fitted = wide > 0
                && high > 0
                && Double.isFinite(wide + high)
                && !RenderingHints.VALUE_RESOLUTION_VARIANT_BASE.equals(hint)
                && !RenderingHints.VALUE_RESOLUTION_VARIANT_DPI_FIT.equals(hint);
        java.awt.Image variant = many.getResolutionVariant(fitted ? wide : width, fitted ? high : height);
        return variant != null && variant.getWidth(observer) > 0 && variant.getHeight(observer) > 0 ? variant : image;
    }

    /** Returns the pixels that a volatile image has for each unit, which are those of its screen. */
    private static double density(VolatileImage image) {
        Graphics2D graphics = image.createGraphics();
        double density = graphics.getTransform().getScaleX();
        graphics.dispose();
        return density;
    }
}
