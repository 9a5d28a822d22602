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

    private final Sprites sprites;
    private final Renderer renderer;
    private final Target target;
    private final ImageRegion[] regions;
    private final Consumer<Canvas> drawing;
    private float time;

    SheafSprites(Backend backend, Sprites sprites, boolean bulk) {
        this.sprites = sprites;
        renderer = Renderer.offscreen(RendererOptions.DEFAULT.withBackend(backend));
        target = renderer.createTarget(Scene.WIDTH, Scene.HEIGHT);
        regions = Stream.of(sprites.textures).map(Image::region).toArray(ImageRegion[]::new);
        if (bulk) {
            ImageRegion[] each =
                    IntStream.of(sprites.texture).mapToObj(i -> regions[i]).toArray(ImageRegion[]::new);
            float[] places = new float[sprites.count * Canvas.SPRITE_FLOATS];
            drawing = canvas -> drawAll(canvas, each, places);
        } else {
            drawing = this::drawEach;
        }
    }

    private void drawEach(Canvas canvas) {
        canvas.clear(Sprites.BACKGROUND);
        for (int i = 0; i < sprites.count; i++) {
            canvas.draw(
                    regions[sprites.texture[i]],
                    sprites.x(i, time),
                    sprites.y(i, time),
                    sprites.size,
                    sprites.size,
                    sprites.radians(i, time),
                    Flip.NONE,
                    sprites.tint[i],
                    Paint.DEFAULT);
        }
    }

    private void drawAll(Canvas canvas, ImageRegion[] each, float[] places) {
        for (int i = 0, at = 0; i < sprites.count; i++, at += Canvas.SPRITE_FLOATS) {
            places[at] = sprites.x(i, time);
            places[at + 1] = sprites.y(i, time);
            places[at + 2] = sprites.size;
            places[at + 3] = sprites.size;
            places[at + 4] = sprites.radians(i, time);
        }
        canvas.clear(Sprites.BACKGROUND);
        canvas.drawAll(each, places, sprites.tint, 0, sprites.count, Paint.DEFAULT);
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
