package dev.sheaf.awt;

import dev.sheaf.ImagePattern;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import java.awt.Rectangle;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** Turns a {@link TexturePaint} into a pattern. It is done for each draw, since the image may have changed. */
final class Textures {
    private Textures() {}

    /** A subclass may paint anything, so only the very class is known. */
    static boolean knows(java.awt.Paint paint) {
        return paint.getClass() == TexturePaint.class
                && ((TexturePaint) paint).getImage().getWidth() <= ImagePattern.MAX_SIDE
                && ((TexturePaint) paint).getImage().getHeight() <= ImagePattern.MAX_SIDE;
    }

    /** Returns a state's texture, of which at least what shows in an area of pixels is up to date. */
    static Paint paint(State state, Rectangle2D area) {
        TexturePaint texture = (TexturePaint) state.paint();
        BufferedImage image = texture.getImage();
        Rectangle2D anchor = texture.getAnchorRect();
        boolean filtered = state.hints().sampling != Sampling.NEAREST;
        AffineTransform toPixels = Inks.toPixels(state);
        toPixels.translate(anchor.getX(), anchor.getY());
        toPixels.scale(anchor.getWidth() / image.getWidth(), anchor.getHeight() / image.getHeight());
        if (!state.isScalable()) {
            toPixels.translate(shift(toPixels.getScaleX(), filtered), shift(toPixels.getScaleY(), filtered));
        }
        AffineTransform toTexels = Transforms.inverse(toPixels);
        if (toTexels == null) {
            return Inks.plain(state).withColor(image.getRGB(0, 0));
        }
        Rectangle2D shown = toTexels.createTransformedShape(area).getBounds2D();
        // The first tile stands for the one that the area starts in, and an area that leaves it needs all of that axis.
        double left = shown.getX() - 1 - image.getWidth() * Math.floor((shown.getX() - 1) / image.getWidth());
        double top = shown.getY() - 1 - image.getHeight() * Math.floor((shown.getY() - 1) / image.getHeight());
        boolean wide = !(left + shown.getWidth() + 2 <= image.getWidth());
        boolean high = !(top + shown.getHeight() + 2 <= image.getHeight());
        shown.setRect(
                wide ? 0 : left,
                high ? 0 : top,
                wide ? image.getWidth() : shown.getWidth() + 2,
                high ? image.getHeight() : shown.getHeight() + 2);
        ImageRegion tile = ImageCache.region(image, new Rectangle(image.getWidth(), image.getHeight()), shown, state);
        return Inks.plain(state)
                .withBrush(ImagePattern.of(tile).withTransform(Awt.transform(toPixels)))
                .withSampling(filtered ? Sampling.LINEAR : Sampling.NEAREST);
    }

    /** Java2D has a texel's colour at its corner. With no filter, its sums of fractional steps fall just short of a tie. */
    private static double shift(double scale, boolean filtered) {
        return filtered ? -0.5 : 1 / scale % 1 == 0 ? 0 : 1.0 / 256;
    }
}
