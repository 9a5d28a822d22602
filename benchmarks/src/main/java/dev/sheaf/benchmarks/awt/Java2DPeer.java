package dev.sheaf.benchmarks.awt;

import dev.sheaf.Image;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Scene;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.function.ObjIntConsumer;

/** Any scene on Java2D's software rasteriser, in one kind of image. */
final class Java2DPeer implements Contender {
    private final String name;
    private final BufferedImage image;
    private final ObjIntConsumer<Graphics2D> scene;
    private long cpuNanos;

    Java2DPeer(String name, int imageType, ObjIntConsumer<Graphics2D> scene) {
        this.name = name;
        this.image = new BufferedImage(Scene.WIDTH, Scene.HEIGHT, imageType);
        this.scene = scene;
    }

    @Override
    public String renderer() {
        return "java2d";
    }

    @Override
    public String backend() {
        return name;
    }

    @Override
    public String device() {
        return "the CPU";
    }

    @Override
    public void frame(int number) {
        long start = System.nanoTime();
        Graphics2D graphics = image.createGraphics();
        scene.accept(graphics, number);
        graphics.dispose();
        cpuNanos = System.nanoTime() - start;
    }

    @Override
    public void finish() {}

    @Override
    public long cpuNanos() {
        return cpuNanos;
    }

    @Override
    public int drawCalls() {
        return UNKNOWN;
    }

    @Override
    public Image picture() {
        return Image.ofArgb(
                Scene.WIDTH, Scene.HEIGHT, image.getRGB(0, 0, Scene.WIDTH, Scene.HEIGHT, null, 0, Scene.WIDTH));
    }

    @Override
    public void close() {}
}
