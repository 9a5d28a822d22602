package dev.sheaf.cli.svg;

import java.awt.PaintContext;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.ColorModel;
import org.apache.batik.ext.awt.RadialGradientPaint;

/** A paint that Batik carries from a paint server to a shape, and never paints with. */
interface OwnPaint extends java.awt.Paint {
    /** A radial gradient whose focus is a circle. */
    record Conical(RadialGradientPaint plain, double focalRadius) implements OwnPaint {}

    @Override
    default PaintContext createContext(
            ColorModel model, Rectangle device, Rectangle2D user, AffineTransform transform, RenderingHints hints) {
        throw new UnsupportedOperationException("Only Sheaf draws this paint");
    }

    @Override
    default int getTransparency() {
        return TRANSLUCENT;
    }
}
