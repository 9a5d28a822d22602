package dev.sheaf.pixels;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A seeded drawing with every kind of draw, paint, clip and layer, partly outside the picture.
 *
 * <p>A software driver takes seconds to compile a shader that has both patterns and many sampler slots. So each surface
 * is either crowded, with many layers and a large image, or varied, with every paint but a single layer. A stencil
 * is as dear, so a surface that has one keeps to the usual blend.
 */
final class RichScene {
    static final int WIDTH = 240;
    static final int HEIGHT = 160;

    private static final List<RandomDraws.Range> RANGES =
            List.of(RandomDraws.Range.CROWDED, RandomDraws.Range.USUAL, RandomDraws.Range.ALL);

    private final SplittableRandom random;
    private final Canvas canvas;
    private final RandomDraws draws;

    private int layersLeft;

    private RichScene(long seed, Batch batch) {
        this.random = new SplittableRandom(seed);
        this.canvas = batch.canvas();
        this.draws = new RandomDraws(random, batch);
    }

    static Batch record(long seed, boolean cull) {
        Batch batch = new Batch(WIDTH, HEIGHT, cull);
        batch.canvas().clear(seed % 2 == 0 ? Color.TRANSPARENT : 0xFF304050);
        new RichScene(seed, batch).surface(0, RANGES.get((int) (seed % RANGES.size())), true);
        return batch;
    }

    private void surface(int depth, RandomDraws.Range range, boolean nests) {
        RandomDraws.Range parentRange = draws.range;
        int parentLayersLeft = layersLeft;
        draws.range = range;
        layersLeft = range == RandomDraws.Range.CROWDED ? Integer.MAX_VALUE : nests ? 1 : 0;
        if (depth == 0) {
            draws.pinVariant();
        }
        if (hasStencil()) {
            hardClip();
        }
        group(depth);
        draws.range = parentRange;
        layersLeft = parentLayersLeft;
    }

    private boolean hasStencil() {
        return draws.range == RandomDraws.Range.USUAL;
    }

    private void hardClip() {
        canvas.save();
        canvas.clip(draws.curve(20, 20, 120, 100), ClipMode.HARD_INTERSECT);
        canvas.fillRect(0, 0, WIDTH, HEIGHT, 0x80FFC040);
        canvas.restore();
    }

    private void group(int depth) {
        for (int i = depth == 0 ? 60 : 3 + random.nextInt(6); i > 0; i--) {
            double x = random.nextDouble(-30, WIDTH);
            double y = random.nextInt(-60, 2 * HEIGHT) / 2.0;
            if (depth < 3 && random.nextInt(6) == 0) {
                canvas.save();
                changeState(depth);
                if (layersLeft > 0 && random.nextInt(3) > 0) {
                    layersLeft--;
                    layer(depth + 1);
                } else {
                    group(depth + 1);
                }
                canvas.restore();
            } else if (random.nextInt(12) == 0) {
                canvas.fillRoundRect(x, y, 2 * size(), 2 * size(), 4, random.nextInt() | Color.BLACK);
            } else {
                draws.draw(x, y, size(), size());
            }
        }
    }

    private void changeState(int depth) {
        canvas.translate(random.nextInt(-20, 20), random.nextDouble(-20, 20));
        if (random.nextBoolean()) {
            canvas.rotate(random.nextDouble(-0.5, 0.5));
            canvas.scale(random.nextDouble(0.6, 1.4), random.nextDouble(0.6, 1.4));
        }
        if (depth < 2 && random.nextInt(4) > 0) {
            draws.clip(random.nextDouble(100), random.nextDouble(60), 4 * size(), 3 * size(), hasStencil());
        }
    }

    private void layer(int depth) {
        int kind = draws.range == RandomDraws.Range.CROWDED ? random.nextInt(5) : random.nextInt(3, 8);
        canvas.saveLayer(draws.layer(kind == 6 && hasStencil() ? 7 : kind));
        surface(depth, RandomDraws.Range.ALL, kind != 3);
        canvas.restore();
    }

    private double size() {
        return random.nextDouble(6, 45);
    }
}
