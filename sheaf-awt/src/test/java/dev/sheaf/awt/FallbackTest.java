package dev.sheaf.awt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Composite;
import java.awt.CompositeContext;
import java.awt.Graphics2D;
import java.awt.PaintContext;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class FallbackTest {
    /** A paint whose colour is a function of the pixel. */
    private static final class Plaid implements java.awt.Paint, PaintContext {
        @Override
        public PaintContext createContext(
                ColorModel model, Rectangle device, Rectangle2D user, AffineTransform transform, RenderingHints hints) {
            return this;
        }

        @Override
        public Raster getRaster(int x, int y, int width, int height) {
            BufferedImage tile = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
            Arrays.setAll(
                    Java2D.pixels(tile),
                    i -> 0xE0000000 | ((x + i % width) * 40 % 256) << 16 | (y + i / width) * 9 % 256);
            return tile.getRaster();
        }

        @Override
        public ColorModel getColorModel() {
            return ColorModel.getRGBdefault();
        }

        @Override
        public int getTransparency() {
            return TRANSLUCENT;
        }

        @Override
        public void dispose() {}
    }

    /** Subtracts the source's colour from the destination's. */
    private static final Composite SUBTRACT = (source, destination, hints) -> new CompositeContext() {
        @Override
        public void compose(Raster drawn, Raster beneath, WritableRaster out) {
            for (int y = 0; y < Math.min(drawn.getHeight(), out.getHeight()); y++) {
                for (int x = 0; x < Math.min(drawn.getWidth(), out.getWidth()); x++) {
                    int[] pixel = beneath.getPixel(x, y, (int[]) null);
                    for (int band = 0; band < 3; band++) {
                        pixel[band] = Math.abs(pixel[band] - drawn.getSample(x, y, band));
                    }
                    out.setPixel(x, y, pixel);
                }
            }
        }

        @Override
        public void dispose() {}
    };

    @AnyBackend
    void aProgramsOwnPaintFillsShapesAndTextWithNoReadBack(Gpu gpu) {
        Beside.assertAlike(gpu, "own-paint", 160, 120, g -> {
            ground(g);
            g.setPaint(new Plaid());
            drawEachKind(g);
            assertStats(g, new GraphicsStats(4, 0, 0));
        });
        assertThat(gpu.shared().stats().fallbacks()).isEqualTo(4);
    }

    @AnyBackend
    void aProgramsOwnCompositeGetsThePixelsBeneath(Gpu gpu) {
        Beside.assertSame(gpu, "own-composite", 160, 120, g -> {
            ground(g);
            g.setColor(Color.ORANGE);
            g.setComposite(SUBTRACT);
            drawEachKind(g);
            assertStats(g, new GraphicsStats(0, 5, 1));
            g.setComposite(AlphaComposite.SrcOver);
            g.fillRect(10, 10, 30, 30);
            g.setComposite(SUBTRACT);
            g.setPaint(new Plaid());
            g.fillRect(20, 20, 50, 50);
            assertStats(g, new GraphicsStats(0, 6, 2));
        });
        assertThat(gpu.shared().stats().fallbacks()).isEqualTo(6);
    }

    @EachBackend
    void xorModeIsJava2DsAndUndoesItself(Gpu gpu) {
        Consumer<Graphics2D> once = g -> {
            ground(g);
            g.translate(0.6, 0.6);
            g.setColor(Color.RED);
            g.setXORMode(Color.WHITE);
            Composite mode = g.getComposite();
            g.setPaintMode();
            g.setComposite(mode);
            drawEachKind(g);
        };
        Beside.assertSame(gpu, "xor", 160, 120, once.andThen(g -> g.copyArea(0, 0, 20, 20, 100, 5)));
        Image twice = Beside.sheaf(gpu, 160, 120, once.andThen(FallbackTest::drawEachKind));
        Pictures.assertIdentical("xor-twice", twice, Beside.java2d(160, 120, FallbackTest::ground));
    }

    @AnyBackend
    void inALayerThePixelsBeneathAreTheLayers(Gpu gpu) {
        Image picture = Beside.sheaf(gpu, 30, 10, g -> {
            g.setColor(Color.GREEN);
            g.fillRect(0, 0, 30, 10);
            SheafGraphics outer = g.createLayer(Layer.DEFAULT);
            SheafGraphics inside = outer.createLayer(Layer.DEFAULT);
            inside.setColor(Color.WHITE);
            inside.fillRect(0, 0, 10, 10);
            inside.setComposite(SUBTRACT);
            inside.setColor(Color.RED);
            inside.fillRect(0, 0, 20, 10);
            outer.dispose();
        });
        Pictures.assertIdentical(
                "in-layer", picture, Pictures.generate(30, 10, (x, y) -> x < 10 ? 0xFF00FFFF : 0xFF00FF00));
    }

    @Test
    void withNoRendererOfItsOwnItOpensOne() {
        SheafGraphics g = SheafGraphics.of(new Batch(8, 8).canvas());
        g.setXORMode(Color.WHITE);
        g.fillRect(0, 0, 4, 4);
        assertThat(g.stats()).isEqualTo(new GraphicsStats(0, 1, 1));
    }

    private static void ground(Graphics2D g) {
        g.drawImage(Beside.blocks(160, 120, BufferedImage.TYPE_INT_RGB, 6), 0, 0, null);
    }

    private static void drawEachKind(Graphics2D g) {
        g.setClip(new Ellipse2D.Double(-10, -10, 170, 130));
        g.fillOval(5, 5, 70, 50);
        g.drawLine(0, 110, 150, 60);
        g.fillRect(120, 70, 60, 60);
        g.drawString("Text", 20, 80);
        g.drawImage(Beside.blocks(20, 20, BufferedImage.TYPE_INT_RGB, 7), 90, 20, 40, 40, null);
    }

    private static void assertStats(Graphics2D g, GraphicsStats expected) {
        if (g instanceof SheafGraphics sheaf) {
            assertThat(sheaf.stats()).isEqualTo(expected);
        }
    }
}
