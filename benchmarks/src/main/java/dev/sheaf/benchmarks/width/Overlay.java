package dev.sheaf.benchmarks.width;

import java.awt.Composite;
import java.awt.CompositeContext;
import java.awt.RenderingHints;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;

/** The overlay blend on an opaque picture. AWT leaves such blends to the program. */
final class Overlay implements Composite, CompositeContext {
    @Override
    public CompositeContext createContext(ColorModel source, ColorModel destination, RenderingHints hints) {
        return this;
    }

    /** The source is a colour, with straight alpha. Both have a pixel in each {@code int}. */
    @Override
    public void compose(Raster source, Raster beneath, WritableRaster result) {
        int width = Math.min(source.getWidth(), beneath.getWidth());
        int height = Math.min(source.getHeight(), beneath.getHeight());
        int[] over = (int[]) source.getDataElements(source.getMinX(), source.getMinY(), width, height, null);
        int[] pixels = (int[]) beneath.getDataElements(beneath.getMinX(), beneath.getMinY(), width, height, null);
        for (int at = 0; at < pixels.length; at++) {
            int blended = 0xFF000000;
            for (int shift = 0; shift < 24; shift += 8) {
                int s = (over[at] >> shift) & 0xFF;
                int d = (pixels[at] >> shift) & 0xFF;
                int mixed = d < 128 ? 2 * s * d / 255 : 255 - 2 * (255 - s) * (255 - d) / 255;
                blended |= (d + (mixed - d) * (over[at] >>> 24) / 255) << shift;
            }
            pixels[at] = blended;
        }
        result.setDataElements(result.getMinX(), result.getMinY(), width, height, pixels);
    }

    @Override
    public void dispose() {}
}
