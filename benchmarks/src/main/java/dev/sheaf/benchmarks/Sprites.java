package dev.sheaf.benchmarks;

import dev.sheaf.Color;
import dev.sheaf.Image;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Moving, turning, translucent sprites. Where they are follows from the frame's number, so contenders can compare. */
final class Sprites {
    static final int BACKGROUND = 0xFF101820;
    static final int TEXTURE_SIZE = 32;

    /** How far a sprite strays from its starting point, in pixels. */
    private static final int RANGE = 20;

    final int count;
    final float size;
    final Image[] textures;
    final int[] texture;
    final int[] tint;

    private final float[] x;
    private final float[] y;
    private final float[] speedX;
    private final float[] speedY;
    private final float[] spin;

    Sprites(Scene scene, int count, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        this.count = count;
        size = scene.spriteSize;
        textures = new Image[scene.textures];
        Arrays.setAll(textures, i -> disc(random.nextInt()));
        texture = random.ints(count, 0, textures.length).toArray();
        // libGDX's packed colours drop the lowest bit of alpha.
        tint = random.ints(count)
                .map(color -> (color | 0x80808080) & 0xFEFFFFFF)
                .toArray();
        x = floats(random, count, RANGE, Scene.WIDTH - RANGE - size);
        y = floats(random, count, RANGE, Scene.HEIGHT - RANGE - size);
        speedX = floats(random, count, -RANGE, RANGE);
        speedY = floats(random, count, -RANGE, RANGE);
        spin = floats(random, count, -Math.PI, Math.PI);
    }

    /** Returns the moment of a frame, which swings between -1 and 1. */
    static float time(int frame) {
        return (float) Math.cos(frame / 60.0);
    }

    float x(int sprite, float time) {
        return x[sprite] + speedX[sprite] * time;
    }

    float y(int sprite, float time) {
        return y[sprite] + speedY[sprite] * time;
    }

    float radians(int sprite, float time) {
        return spin[sprite] * (time + 2);
    }

    /** A soft-edged disc that is lit from one side, so that a wrong turn shows. */
    private static Image disc(int hue) {
        int[] argb = new int[TEXTURE_SIZE * TEXTURE_SIZE];
        double radius = TEXTURE_SIZE / 2.0;
        Arrays.setAll(argb, i -> {
            int column = i % TEXTURE_SIZE;
            int row = i / TEXTURE_SIZE;
            double inside = radius - Math.hypot(column + 0.5 - radius, row + 0.5 - radius);
            int light = 255 - 5 * column;
            int color = Color.multiply(hue | 0xFF606060, Color.rgb(light, light, light));
            return Color.withOpacity(color, Math.max(0, Math.min(1, inside / 4)));
        });
        return Image.ofArgb(TEXTURE_SIZE, TEXTURE_SIZE, argb);
    }

    private static float[] floats(SplittableRandom random, int count, double from, double to) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = (float) random.nextDouble(from, to);
        }
        return values;
    }
}
