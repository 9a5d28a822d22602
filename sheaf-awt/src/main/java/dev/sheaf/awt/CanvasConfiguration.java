package dev.sheaf.awt;

import dev.sheaf.Canvas;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.ColorModel;

/** Describes a canvas as a device. Images that are compatible with it are Java2D's own, in main memory. */
final class CanvasConfiguration extends GraphicsConfiguration {
    private static final GraphicsConfiguration IMAGES = Java2D.scratch().getDeviceConfiguration();

    private final int width;
    private final int height;

    CanvasConfiguration(Canvas canvas) {
        width = canvas.width();
        height = canvas.height();
    }

    @Override
    public GraphicsDevice getDevice() {
        return IMAGES.getDevice();
    }

    @Override
    public ColorModel getColorModel() {
        return IMAGES.getColorModel();
    }

    @Override
    public ColorModel getColorModel(int transparency) {
        return IMAGES.getColorModel(transparency);
    }

    @Override
    public AffineTransform getDefaultTransform() {
        return new AffineTransform();
    }

    @Override
    public AffineTransform getNormalizingTransform() {
        return new AffineTransform();
    }

    @Override
    public Rectangle getBounds() {
        return new Rectangle(width, height);
    }
}
