package dev.sheaf.awt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Image;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Garbage;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.TexturePaint;
import java.awt.Toolkit;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.geom.AffineTransform;
import java.awt.image.AffineTransformOp;
import java.awt.image.BandedSampleModel;
import java.awt.image.BaseMultiResolutionImage;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.MemoryImageSource;
import java.awt.image.Raster;
import java.awt.image.RenderedImage;
import java.awt.image.RescaleOp;
import java.awt.image.VolatileImage;
import java.awt.image.WritableRaster;
import java.awt.image.renderable.RenderableImage;
import java.lang.ref.WeakReference;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.function.Consumer;
import javax.swing.ImageIcon;
import org.junit.jupiter.api.Test;

class ImagesTest {
    @AnyBackend
    void anImageOfAnyTypeThatChangesBetweenDrawsIsNeverStale(Gpu gpu) {
        Beside.assertSame(gpu, "changes", 14 * 24, 72, g -> {
            for (int type = 0; type <= 13; type++) {
                BufferedImage image = type == 0 ? banded() : Beside.blocks(20, 20, type, type);
                BufferedImage corner = image.getSubimage(10, 10, 10, 10);
                g.drawImage(image, 24 * type, 0, null);
                image.setRGB(19, 19, ~image.getRGB(19, 19) | 0xFF000000);
                image.setRGB(0, 3, ~image.getRGB(0, 3) | 0xFF000000);
                g.drawImage(corner, 24 * type, 24, null);
                g.drawImage(image, 24 * type, 48, null);
            }
        });
    }

    @AnyBackend
    void aWriteToTheArrayShowsInTheNextFrameAndOnlyItIsUploaded(Gpu gpu) {
        BufferedImage image = Beside.blocks(256, 256, BufferedImage.TYPE_INT_RGB, 1);
        int[] array = Java2D.pixels(image);
        Consumer<Graphics2D> draw = g -> g.drawImage(image, 0, 0, null);
        Beside.assertSame(gpu, "first", 256, 256, draw);
        assertThat(gpu.shared().stats().uploadedBytes()).isGreaterThan(4 * 256 * 256);
        Beside.assertSame(gpu, "unchanged", 256, 256, draw);
        assertThat(gpu.shared().stats().uploadedBytes()).isLessThan(1024);
        array[100 * 256 + 7] ^= 0x808080;
        Beside.assertSame(gpu, "written", 256, 256, draw);
        assertThat(gpu.shared().stats().uploadedBytes()).isLessThan(4096);
    }

    @AnyBackend
    void aTextureAndAReplayShowTheImageAsItWasAtEachCall(Gpu gpu) {
        Consumer<Graphics2D> calls = g -> {
            BufferedImage image = Beside.blocks(10, 10, BufferedImage.TYPE_INT_ARGB, 2);
            g.setPaint(new TexturePaint(image, new Rectangle(10, 10)));
            for (int x = 0; x < 60; x += 20) {
                g.fillRect(x, 0, 20, 20);
                g.drawImage(image, x, 20, null);
                Arrays.fill(Java2D.pixels(image), x, x + 20, 0xFFFF00FF);
            }
        };
        Beside.assertSame(gpu, "texture", 60, 30, calls);
        Batch batch = Batch.replayable(60, 30);
        calls.accept(SheafGraphics.of(batch.canvas()));
        Image replayed = gpu.shared().render(60, 30, canvas -> canvas.draw(batch));
        Pictures.assertClose("kept", replayed, Beside.java2d(60, 30, calls), 1, 0);
    }

    @AnyBackend
    void whatWasOutOfViewWhenItChangedIsFreshWhenItShows(Gpu gpu) {
        Beside.assertSame(gpu, "scrolled", 120, 60, g -> {
            BufferedImage image = Beside.blocks(200, 200, BufferedImage.TYPE_3BYTE_BGR, 8);
            g.setPaint(new TexturePaint(image, new Rectangle(200, 200)));
            g.drawImage(image, 0, 0, null);
            image.setData(
                    Beside.blocks(200, 200, BufferedImage.TYPE_3BYTE_BGR, 9).getRaster());
            for (int i = 0; i < 4; i++) {
                Graphics2D part = (Graphics2D) g.create(30 * i, 0, 30, 60);
                part.translate(-55 * i, -45 * i);
                part.fillRect(55 * i + 20, 45 * i, 30, 60);
                part.clipRect(55 * i, 45 * i, 20, 60);
                part.drawImage(image, 0, 0, null);
            }
        });
    }

    @Test
    void theCacheKeepsNoImageAlive() {
        BufferedImage image = Beside.blocks(10, 10, BufferedImage.TYPE_INT_ARGB, 2);
        SheafGraphics.of(new Batch(10, 10).canvas()).drawImage(image, 0, 0, null);
        WeakReference<DataBuffer> data = new WeakReference<>(image.getRaster().getDataBuffer());
        image = null;
        Garbage.collectUntil(() -> data.refersTo(null));
    }

    @AnyBackend
    void everyFormOfDrawImageIsJava2Ds(Gpu gpu) {
        BufferedImage image = Beside.blocks(28, 20, BufferedImage.TYPE_INT_ARGB, 3);
        java.awt.Image loaded = new ImageIcon(Toolkit.getDefaultToolkit()
                        .createImage(new MemoryImageSource(28, 20, Java2D.pixels(image), 0, 28)))
                .getImage();
        java.awt.Image variants =
                new BaseMultiResolutionImage(image, Beside.blocks(56, 40, BufferedImage.TYPE_INT_RGB, 4));
        RenderedImage rendered = proxy(RenderedImage.class, image);
        RenderableImage renderable = (RenderableImage) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {RenderableImage.class},
                (self, method, arguments) -> image);
        AffineTransformOp mirror = new AffineTransformOp(AffineTransform.getScaleInstance(-1, 1), null);
        Beside.assertSame(gpu, "forms", 240, 130, g -> {
            VolatileImage surface = g.getDeviceConfiguration().createCompatibleVolatileImage(28, 20);
            surface.createGraphics().drawImage(image, 0, 0, Color.WHITE, null);
            assertThat(g.drawImage(loaded, 0, 0, null)).isTrue();
            g.drawImage(surface, 30, 0, null);
            g.drawImage(variants, 60, 0, null);
            g.drawImage(variants, 90, 0, 56, 40, null);
            g.drawImage(image, 150, 0, 206, 40, -7, -5, 21, 15, Color.YELLOW, null);
            g.drawImage(image, 28, 70, -28, -20, null);
            g.drawImage(image, new RescaleOp(0.5f, 20, null), 30, 50);
            g.drawImage(image, mirror, 90, 50);
            g.drawRenderedImage(rendered, AffineTransform.getTranslateInstance(100, 50));
            g.drawRenderableImage(renderable, new AffineTransform());
            g.setComposite(AlphaComposite.SrcOver.derive(0.5f));
            g.drawImage(image, 0, 80, 56, 40, Color.GREEN, null);
            assertThat(g.drawImage(null, 0, 0, null)).isTrue();
        });
    }

    @AnyBackend
    void copyAreaMovesWhatWasDrawn(Gpu gpu) {
        Beside.assertSame(gpu, "copy-area", 100, 100, g -> {
            g.drawImage(Beside.blocks(100, 100, BufferedImage.TYPE_INT_RGB, 5), 0, 0, null);
            g.copyArea(0, 0, 40, 40, 3, 11);
            g.copyArea(50, 50, 50, 50, -9, 0);
            g.copyArea(-10, 80, 30, 30, 25, -20);
            g.copyArea(0, 0, 10, 10, 500, 0);
            g.setClip(60, 5, 20, 20);
            g.scale(2, 2);
            g.setComposite(AlphaComposite.SrcOver.derive(0.5f));
            g.copyArea(0, 20, 20, 20, 25, -20);
        });
        assertThat(gpu.shared().stats().fallbacks()).isZero();
    }

    /** Returns an image whose layout the cache does not know. */
    private static BufferedImage banded() {
        ColorModel model = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_sRGB), false, false, Transparency.OPAQUE, DataBuffer.TYPE_BYTE);
        WritableRaster raster =
                Raster.createWritableRaster(new BandedSampleModel(DataBuffer.TYPE_BYTE, 20, 20, 3), null);
        return new BufferedImage(model, raster, false, null);
    }

    private static <T> T proxy(Class<T> type, T target) {
        return type.cast(Proxy.newProxyInstance(
                ImagesTest.class.getClassLoader(),
                new Class<?>[] {type},
                (self, method, arguments) -> method.invoke(target, arguments)));
    }
}
