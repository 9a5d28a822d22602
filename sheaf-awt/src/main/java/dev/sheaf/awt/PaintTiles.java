package dev.sheaf.awt;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Image;
import java.awt.PaintContext;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;

/** Reads a paint's pixels. */
final class PaintTiles {
    /** Java2D never asks a paint for a larger tile, and some paints count on that. */
    private static final int SIDE = 32;

    private PaintTiles() {}

    static Image read(PaintContext context, Rectangle area) {
        ColorModel model = context.getColorModel();
        WritableRaster raster = null;
        for (int y = 0; y < area.height; y += SIDE) {
            for (int x = 0; x < area.width; x += SIDE) {
                int width = Math.min(SIDE, area.width - x);
                int height = Math.min(SIDE, area.height - y);
                Raster tile = context.getRaster(area.x + x, area.y + y, width, height);
                raster = raster == null ? tile.createCompatibleWritableRaster(area.width, area.height) : raster;
                raster.setDataElements(
                        x, y, width, height, tile.getDataElements(tile.getMinX(), tile.getMinY(), width, height, null));
            }
        }
        BufferedImage image = new BufferedImage(model, requireNonNull(raster), model.isAlphaPremultiplied(), null);
        return new RasterCopy(image)
                .region(0, 0, area.width, area.height, false)
                .image();
    }
}
