package dev.sheaf.benchmarks;

import dev.sheaf.Canvas;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.Target;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sprite scenes on Sheaf, with default settings and a separate image for each texture. */
final class SheafSprites implements Contender {
    static final String NAME = "sheaf";

    private final Renderer renderer;
    private final Target target;
    private final Consumer<Canvas> drawing;
    private float time;

    SheafSprites(Backend backend, Sprites sprites, boolean bulk) {
        renderer = Renderer.offscreen(RendererOptions.DEFAULT.withBackend(backend));
        target = renderer.createTarget(Scene.WIDTH, Scene.HEIGHT);
        ImageRegion[] regions = Stream.of(sprites.textures).map(Image::region).toArray(ImageRegion[]::new);
        if (bulk) {
            ImageRegion[] each =
                    IntStream.of(sprites.texture).mapToObj(i -> regions[i]).toArray(ImageRegion[]::new);
            float[] places = new float[each.length * Canvas.SPRITE_FLOATS];
            drawing = canvas -> drawAll(canvas, sprites, each, places, time);
        } else {
            drawing = canvas -> drawEach(canvas, sprites, regions, time);
        }
    }

    private static void drawEach(Canvas canvas, Sprites sprites, ImageRegion[] regions, float time) {
        int[] texture = sprites.texture;
        int[] tint = sprites.tint;
        float[] motion = sprites.motion;
        float size = sprites.size;
        canvas.clear(Sprites.BACKGROUND);
        for (int i = 0; i < texture.length; i++) {
            canvas.draw(
                    regions[texture[i]],
                    Sprites.x(motion, i, time),
                    Sprites.y(motion, i, time),
                    size,
                    size,
                    Sprites.radians(motion, i, time),
                    Flip.NONE,
                    tint[i],
                    Paint.DEFAULT);
        }
    }

    private static void drawAll(Canvas canvas, Sprites sprites, ImageRegion[] regions, float[] places, float time) {
        for (int i = 0; i < regions.length; i++) {
            int at = i * Canvas.SPRITE_FLOATS;
            places[at] = Sprites.x(sprites.motion, i, time);
            places[at + 1] = Sprites.y(sprites.motion, i, time);
            places[at + 2] = sprites.size;
            places[at + 3] = sprites.size;
            places[at + 4] = Sprites.radians(sprites.motion, i, time);
        }
        canvas.clear(Sprites.BACKGROUND);
        canvas.drawAll(regions, places, sprites.tint, 0, regions.length, Paint.DEFAULT);
    }

    @Override
    public String renderer() {
        return NAME;
    }

    @Override
    public String backend() {
        return renderer.device().backend().id();
    }

    @Override
    public String device() {
        return renderer.device().name();
    }

    @Override
    public void frame(int number) {
        time = Sprites.time(number);
        renderer.render(target, drawing);
    }

    @Override
    public void finish() {
        renderer.finish();
    }

    @Override
    public long cpuNanos() {
        return renderer.stats().cpuTime().toNanos();
    }

    @Override
    public int drawCalls() {
        return renderer.stats().drawCalls();
    }

    @Override
    public Image picture() {
        return target.read();
    }

    @Override
    public void close() {
        renderer.close();
    }
}
