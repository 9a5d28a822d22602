package dev.sheaf.benchmarks.sprites;

import dev.sheaf.Image;
import dev.sheaf.benchmarks.race.Scene;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Moving, turning, translucent sprites. Where they are follows from the time alone, so pictures can be compared. */
final class Sprites {
    static final int BACKGROUND = 0xFF101820;

    /** The floats of {@link #motion} for each sprite: x and y, their speeds, and the spin. */
    private static final int MOTION = 5;

    /** How far a sprite strays from its starting point, in pixels. */
    private static final int RANGE = 20;

    final float size;
    final Image[] textures;
    final int[] texture;
    final int[] tint;
    final float[] motion;

    Sprites(int spriteSize, int textureCount, int count, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        size = spriteSize;
        textures = new Image[textureCount];
        Arrays.setAll(textures, i -> Discs.of(random.nextInt()));
        texture = random.ints(count, 0, textures.length).toArray();
        // libGDX's packed colours drop the lowest bit of alpha.
        tint = random.ints(count)
                .map(color -> (color | 0x80808080) & 0xFEFFFFFF)
                .toArray();
        motion = new float[MOTION * count];
        for (int at = 0; at < motion.length; at += MOTION) {
            motion[at] = random.nextFloat(RANGE, Scene.WIDTH - RANGE - size);
            motion[at + 1] = random.nextFloat(RANGE, Scene.HEIGHT - RANGE - size);
            motion[at + 2] = random.nextFloat(-RANGE, RANGE);
            motion[at + 3] = random.nextFloat(-RANGE, RANGE);
            motion[at + 4] = random.nextFloat(1, 3);
        }
    }

    /** Returns the time of a frame, which swings between -1 and 1. */
    static float time(int frame) {
        return (float) Math.cos(frame / 60.0);
    }

    static float x(float[] motion, int sprite, float time) {
        return motion[MOTION * sprite] + motion[MOTION * sprite + 2] * time;
    }

    static float y(float[] motion, int sprite, float time) {
        return motion[MOTION * sprite + 1] + motion[MOTION * sprite + 3] * time;
    }

    static float radians(float[] motion, int sprite, float time) {
        return motion[MOTION * sprite + 4] * (time + 2);
    }
}
