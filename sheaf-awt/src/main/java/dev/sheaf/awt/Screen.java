package dev.sheaf.awt;

import dev.sheaf.Canvas;
import dev.sheaf.PixelFormat;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;

/** A target, and the image that its frames are fetched into for Swing. */
final class Screen implements AutoCloseable {
    private final Renderer renderer;
    private final Target target;
    private final ByteBuffer bytes;
    private final BufferedImage image;

    Screen(Renderer renderer, int width, int height, boolean opaque) {
        this.renderer = renderer;
        bytes = ByteBuffer.allocate(Integer.BYTES * width * height).order(ByteOrder.LITTLE_ENDIAN);
        image = new BufferedImage(width, height, type(opaque));
        target = renderer.createTarget(width, height);
    }

    boolean suits(int width, int height, boolean opaque) {
        return target.width() == width && target.height() == height && image.getType() == type(opaque);
    }

    /** Draws a frame, and returns an image in which at least a part shows it. */
    BufferedImage show(Rectangle part, Consumer<Canvas> drawing) {
        renderer.render(target, drawing);
        target.read(bytes, PixelFormat.BGRA_PREMULTIPLIED);
        int first = part.y * target.width();
        bytes.asIntBuffer().get(first, Java2D.pixels(image), first, part.height * target.width());
        return image;
    }

    @Override
    public void close() {
        target.close();
    }

    /** Swing copies an image with no alpha, where it would blend any other. */
    private static int type(boolean opaque) {
        return opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB_PRE;
    }
}
