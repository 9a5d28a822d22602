package dev.sheaf.benchmarks.width;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.ConvolveOp;
import java.awt.image.Kernel;

/** A layer as Java2D has to make it: an image that serves for each in turn, and is then faded or convolved. */
final class AwtLayer {
    private static final AlphaComposite HALF = AlphaComposite.SrcOver.derive(0.5f);

    private final int reach;
    private final BufferedImage image;
    private final BufferedImage between;
    private final ConvolveOp across;
    private final ConvolveOp down;

    /** With a sigma of 0 it is faded by half. */
    AwtLayer(float side, float sigma) {
        reach = (int) Math.ceil(3 * sigma);
        // A convolution leaves out a border as wide as its reach.
        int size = (int) Math.ceil(side) + 1 + 4 * reach;
        image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB_PRE);
        between = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB_PRE);
        float[] weights = new float[2 * reach + 1];
        for (int at = -reach; at <= reach; at++) {
            weights[at + reach] = (float) (Math.exp(-at * at / (2.0 * sigma * sigma)) / sigma / Math.sqrt(2 * Math.PI));
        }
        across = new ConvolveOp(new Kernel(weights.length, 1, weights));
        down = new ConvolveOp(new Kernel(1, weights.length, weights));
    }

    /** Clears it, and returns a graphics on it with the hints and the fraction of a pixel that another has. */
    Graphics2D begin(Graphics2D outside) {
        Graphics2D inside = image.createGraphics();
        inside.setComposite(AlphaComposite.Clear);
        inside.fillRect(0, 0, image.getWidth(), image.getHeight());
        inside.setComposite(AlphaComposite.SrcOver);
        inside.setRenderingHints(outside.getRenderingHints());
        AffineTransform place = outside.getTransform();
        inside.translate(2 * reach + place.getTranslateX() % 1, 2 * reach + place.getTranslateY() % 1);
        return inside;
    }

    /** Draws it on whole pixels, which is Java2D's fast way. */
    void end(Graphics2D outside) {
        if (reach > 0) {
            down.filter(across.filter(image, between), image);
        } else {
            outside.setComposite(HALF);
        }
        AffineTransform place = outside.getTransform();
        outside.setTransform(new AffineTransform());
        outside.drawImage(
                image, (int) place.getTranslateX() - 2 * reach, (int) place.getTranslateY() - 2 * reach, null);
        outside.setTransform(place);
    }
}
