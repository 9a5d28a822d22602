package dev.sheaf.pixels;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Edges;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A seeded drawing of everything that the lean shaders can do, partly outside the picture. See also {@link RichScene}. */
final class RandomScene {
    static final int WIDTH = 160;
    static final int HEIGHT = 120;

    /** Twelve of them are too wide for the texture pages, so scenes run out of sampler slots. */
    static final List<Image> IMAGES = IntStream.range(0, 24)
            .mapToObj(i -> Pictures.generate(i % 2 == 0 ? 2049 + i : 3 + 2 * i, 5 + i, (x, y) -> wave(i, x, y)))
            .toList();

    private static final List<Sampling> SAMPLINGS = Stream.of(Sampling.values())
            .filter(sampling -> sampling != Sampling.BICUBIC)
            .toList();

    private final SplittableRandom random;
    private final Canvas canvas;

    /** What makes clips of every shape, in a scene that has them. */
    private @Nullable RandomDraws clips;

    private RandomScene(long seed, Canvas canvas) {
        this.random = new SplittableRandom(seed);
        this.canvas = canvas;
    }

    /** Returns a scene that also has clips of every shape and mode, and opaque panels. */
    static Batch recordClipped(long seed, boolean cull) {
        Batch batch = new Batch(WIDTH, HEIGHT, cull);
        RandomScene scene = new RandomScene(seed, batch.canvas());
        scene.clips = new RandomDraws(scene.random, batch);
        scene.group(0);
        batch.canvas().clip(scene.clips.curve(50, 40, 40, 30), ClipMode.HARD_INTERSECT);
        batch.canvas().fill(Paint.of(0x80FFC040));
        return batch;
    }

    static Image render(Renderer renderer, long seed) {
        return renderer.render(WIDTH, HEIGHT, drawing(seed));
    }

    static Consumer<Canvas> drawing(long seed) {
        return canvas -> {
            canvas.clear(seed % 2 == 0 ? Color.TRANSPARENT : 0xFF304050);
            draw(canvas, seed);
        };
    }

    static void draw(Canvas canvas, long seed) {
        new RandomScene(seed, canvas).group(0);
    }

    private void group(int depth) {
        for (int i = depth == 0 ? 60 : random.nextInt(8); i > 0; i--) {
            if (depth < 3 && random.nextInt(5) == 0) {
                canvas.save();
                changeState();
                if (clips != null && depth < 2) {
                    clips.clip(coordinate() / 4, coordinate() / 4, random.nextDouble(20, 150), 90, true);
                }
                group(depth + 1);
                canvas.restore();
            } else if (clips != null && random.nextInt(12) == 0) {
                canvas.fillRect(
                        coordinate(), coordinate(), 70, 50, Paint.of(0xFF608040).withEdges(Edges.HARD));
            } else if (random.nextInt(5) == 0) {
                canvas.fillRect(coordinate(), coordinate(), size(), size(), paint().withEdges(Edges.HARD));
            } else {
                sprite();
            }
        }
    }

    private void changeState() {
        canvas.translate(coordinate() / 4, coordinate() / 4);
        canvas.rotate(angle());
        if (random.nextBoolean()) {
            canvas.concat(random.nextDouble(0.5, 2), 0, random.nextInt(2) * 0.3, random.nextDouble(0.5, 2), 0, 0);
        }
        if (random.nextBoolean()) {
            canvas.clipRect(coordinate() / 2, coordinate() / 2, 3 * size(), 3 * size());
        }
    }

    private void sprite() {
        Image image = IMAGES.get(random.nextInt(IMAGES.size()));
        int width = 1 + random.nextInt(Math.min(100, image.width() - 1));
        double left = random.nextInt(image.width() - width) + random.nextInt(2) * 0.3;
        ImageRegion region = image.region(left, 1, width, image.height() - 2);
        Flip flip = List.of(Flip.values()).get(random.nextInt(8));
        canvas.draw(
                region,
                coordinate(),
                coordinate(),
                size(),
                size(),
                angle(),
                flip,
                random.nextInt() | 0x80808080,
                paint());
    }

    private Paint paint() {
        return Paint.of(random.nextBoolean() ? Color.WHITE : random.nextInt())
                .withSampling(SAMPLINGS.get(random.nextInt(SAMPLINGS.size())))
                .withBlend(random.nextInt(5) == 0 ? Blend.ADDITIVE : Blend.SRC_OVER);
    }

    /** Half are on whole or half pixels, where ties are. */
    private double coordinate() {
        return random.nextBoolean() ? random.nextInt(-80, 400) / 2.0 : random.nextDouble(-40, 200);
    }

    private double size() {
        return random.nextInt(-10, 50);
    }

    private double angle() {
        return random.nextBoolean() ? random.nextDouble(-7, 7) : random.nextInt(-2, 3) * Math.PI / 2;
    }

    private static int wave(int seed, int x, int y) {
        return Color.argb(255 - 12 * ((x + y) % 16), (x * 13 + seed * 50) % 256, y * 8, (x * y + seed * 90) % 256);
    }
}
