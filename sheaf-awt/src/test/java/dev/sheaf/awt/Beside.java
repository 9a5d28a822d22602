package dev.sheaf.awt;

import dev.sheaf.Image;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Makes the same calls on Java2D and on Sheaf. */
final class Beside {
    /** At most this share of the pixels may differ by more than {@link #TOLERANCE}. */
    static final double SHARE = 0.005;

    static final int TOLERANCE = 32;

    private Beside() {}

    static Image java2d(int width, int height, Consumer<Graphics2D> calls) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Color.BLACK);
        graphics.setBackground(Color.WHITE);
        calls.accept(graphics);
        return Image.ofArgb(width, height, Java2D.pixels(image));
    }

    static Image sheaf(Gpu gpu, int width, int height, Consumer<? super SheafGraphics> calls) {
        Renderer renderer = gpu.shared();
        return renderer.render(width, height, canvas -> calls.accept(SheafGraphics.of(canvas, renderer)));
    }

    static void assertAlike(Gpu gpu, String name, int width, int height, Consumer<Graphics2D> calls) {
        Pictures.assertClose(name, sheaf(gpu, width, height, calls), java2d(width, height, calls), TOLERANCE, SHARE);
    }

    /** Asserts that every pixel is the same, but for rounding. */
    static void assertSame(Gpu gpu, String name, int width, int height, Consumer<Graphics2D> calls) {
        Pictures.assertClose(name, sheaf(gpu, width, height, calls), java2d(width, height, calls), 3, 0);
    }

    static void smooth(Graphics2D graphics, boolean on) {
        graphics.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                on ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
    }

    static void pure(Graphics2D graphics, boolean on) {
        graphics.setRenderingHint(
                RenderingHints.KEY_STROKE_CONTROL,
                on ? RenderingHints.VALUE_STROKE_PURE : RenderingHints.VALUE_STROKE_NORMALIZE);
    }

    /** Returns an image of a type with blocks of seeded colours, some of them translucent. */
    static BufferedImage blocks(int width, int height, int type, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        BufferedImage image = new BufferedImage(width, height, type);
        Graphics2D graphics = image.createGraphics();
        for (int y = 0; y < height; y += 5) {
            for (int x = 0; x < width; x += 7) {
                graphics.setColor(new Color(random.nextInt() | 0x80000000, random.nextBoolean()));
                graphics.fillRect(x, y, 7, 5);
            }
        }
        return image;
    }
}
