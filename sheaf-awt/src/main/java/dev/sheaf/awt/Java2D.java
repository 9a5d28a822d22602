package dev.sheaf.awt;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** The small things that are asked of Java2D itself. */
final class Java2D {
    private static final BufferedImage PIXEL = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);

    private Java2D() {}

    /** Returns a graphics to ask questions of, which needs no disposing. */
    static Graphics2D scratch() {
        return PIXEL.createGraphics();
    }

    /** Returns a graphics that draws on an image with a font context's transform and hints. */
    static Graphics2D forText(Graphics2D graphics, FontRenderContext context) {
        graphics.transform(context.getTransform());
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, context.getAntiAliasingHint());
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, context.getFractionalMetricsHint());
        return graphics;
    }

    /** Returns the array behind an image of one int a pixel. */
    static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
}
