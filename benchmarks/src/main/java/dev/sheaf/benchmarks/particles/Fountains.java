package dev.sheaf.benchmarks.particles;

import dev.sheaf.Image;
import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.sprites.Discs;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Fountains of sparks that are thrown, fall, spin, shrink, change colour and fade. They use only what both libraries
 * simulate by the same law, and hardly a spark leaves the picture.
 */
record Fountains(Image texture, int each, List<Fountain> all) {
    static final int BACKGROUND = 0xFF101820;

    /** libGDX counts in whole milliseconds. */
    static final float FRAME = 0.016f;

    static final float LIFE = 2;
    static final float AREA = 160;
    static final float SLOWEST = 30;
    static final float FASTEST = 110;
    static final float HALF_ANGLE = 1.2f;
    static final float GRAVITY = 40;
    static final float START_SIZE = 5;
    static final float END_SIZE = 3;
    static final float MOST_SPIN = 6;
    static final int START_ALPHA = 160;
    static final int END_ALPHA = 40;

    private static final int COUNT = 50;
    private static final float MARGIN = 200;

    record Fountain(float x, float y, float direction, int startRgb, int endRgb, long seed) {}

    static Fountains of(int particles, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return new Fountains(
                Discs.of(-1),
                Math.max(1, particles / COUNT),
                Stream.generate(() -> new Fountain(
                                random.nextFloat(MARGIN, Scene.WIDTH - MARGIN),
                                random.nextFloat(MARGIN, Scene.HEIGHT - MARGIN),
                                random.nextFloat(2 * (float) Math.PI),
                                random.nextInt(1 << 24),
                                random.nextInt(1 << 24),
                                random.nextLong()))
                        .limit(COUNT)
                        .toList());
    }
}
