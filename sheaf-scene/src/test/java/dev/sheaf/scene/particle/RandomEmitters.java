package dev.sheaf.scene.particle;

import dev.sheaf.Transform;
import java.util.SplittableRandom;

/** Emitters of every mode and every kind of schedule. */
final class RandomEmitters {
    private RandomEmitters() {}

    static EmitterBuilder of(SplittableRandom random) {
        double life = random.nextDouble(0.2, 2);
        int limit = random.nextInt(1, 40);
        EmitterBuilder emitter = Drawn.dots()
                .life(life, pick(random, 0, life, random.nextDouble(life)))
                .rate(pick(random, limit / life, random.nextDouble(5, 60), Double.POSITIVE_INFINITY))
                .duration(pick(random, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, random.nextDouble(3)))
                .maxParticles(limit)
                .area(pick(random, 0, 30), pick(random, 0, 10))
                .direction(random.nextDouble(-7, 7), pick(random, 0, 0.5, 4))
                .speed(random.nextDouble(-50, 100), pick(random, 0, 60))
                .gravity(random.nextDouble(-80, 80), random.nextDouble(-80, 80))
                .aligned(random.nextBoolean())
                .startSize(8, 4)
                .endSize(12, 11)
                .aspect(pick(random, 1, 2))
                .startRotation(0, 3)
                .endRotation(1, 9)
                .startColor(random.nextInt(), random.nextInt())
                .endColor(random.nextInt(), random.nextInt());
        return switch (random.nextInt(3)) {
            case 0 -> emitter;
            case 1 ->
                emitter.radialAcceleration(random.nextDouble(-400, 100), pick(random, 0, 50))
                        .tangentialAcceleration(pick(random, 0, random.nextDouble(-50, 50)), pick(random, 0, 20));
            default -> emitter.motion(new Motion.Radius(Spread.of(40, 60), Spread.of(10, 5), Spread.of(2, 4)));
        };
    }

    /** Returns a transform that turns, moves, scales evenly and perhaps mirrors. */
    static Transform similarity(SplittableRandom random) {
        double scale = random.nextDouble(0.3, 2);
        return Transform.scaling(pick(random, scale, -scale), scale)
                .then(Transform.rotation(random.nextDouble(7)))
                .then(Transform.translation(random.nextDouble(-900, 900), random.nextDouble(-900, 900)));
    }

    static double pick(SplittableRandom random, double... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
