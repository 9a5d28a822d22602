package dev.sheaf.benchmarks.awt;

import dev.sheaf.Image;
import dev.sheaf.benchmarks.race.CpuContender;
import dev.sheaf.benchmarks.race.Scene;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.function.ObjIntConsumer;

/** Any scene on Java2D's software rasteriser, in one kind of image. */
final class Java2DPeer extends CpuContender {
    private final BufferedImage image;
    private final ObjIntConsumer<Graphics2D> scene;

    Java2DPeer(String name, int imageType, ObjIntConsumer<Graphics2D> scene) {
        super("java2d", name);
        this.image = new BufferedImage(Scene.WIDTH, Scene.HEIGHT, imageType);
        this.scene = scene;
    }

    @Override
    protected void work(int number) {
        Graphics2D graphics = image.createGraphics();
        scene.accept(graphics, number);
        graphics.dispose();
    }

    @Override
    public Image picture() {
        return Image.ofArgb(
                Scene.WIDTH, Scene.HEIGHT, image.getRGB(0, 0, Scene.WIDTH, Scene.HEIGHT, null, 0, Scene.WIDTH));
    }
}
