package dev.sheaf.scene.particle;

import static java.util.Objects.requireNonNull;

import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import org.jspecify.annotations.Nullable;

/**
 * The description of a particle effect, which any number of {@link ParticleSystem}s can play at once.
 *
 * <pre>{@code
 * Emitter sparks = Emitter.builder(dot.region())
 *         .rate(200)
 *         .life(1, 0.3)
 *         .direction(-Math.PI / 2, 0.4)
 *         .speed(220, 60)
 *         .gravity(0, 400)
 *         .startColor(0xFFFFD060)
 *         .endColor(0x00FF3000)
 *         .blend(Blend.ADDITIVE)
 *         .build();
 * }</pre>
 *
 * <p>Size, rotation and colour change evenly from their start values at birth to their end values at death. Times are in
 * seconds, and angles in radians, clockwise. {@link EmitterBuilder} explains each part.
 */
public record Emitter(
        ImageRegion image,
        Paint paint,
        PositionMode positionMode,
        double rate,
        double duration,
        int maxParticles,
        Spread life,
        Spread x,
        Spread y,
        Spread direction,
        Motion motion,
        Spread startSize,
        @Nullable Spread endSize,
        double aspect,
        Spread startRotation,
        @Nullable Spread endRotation,
        ColorSpread startColor,
        @Nullable ColorSpread endColor) {

    /** The most particles that one emitter can have alive. */
    public static final int MAX_PARTICLES = 1 << 20;

    /** The least mean life, in seconds. */
    public static final double MIN_LIFE = 1e-6;

    public Emitter {
        requireNonNull(image, "image");
        requireNonNull(paint, "paint");
        requireNonNull(positionMode, "positionMode");
        requireNonNull(x, "x");
        requireNonNull(y, "y");
        requireNonNull(direction, "direction");
        requireNonNull(motion, "motion");
        requireNonNull(startSize, "startSize");
        requireNonNull(startRotation, "startRotation");
        requireNonNull(startColor, "startColor");
        check(rate >= 0, "The rate must not be negative", rate);
        check(duration >= 0, "The duration must not be negative; for no end, use infinity", duration);
        check(
                maxParticles >= 0 && maxParticles <= MAX_PARTICLES,
                "maxParticles runs from 0 to " + MAX_PARTICLES,
                maxParticles);
        check(life.mean() >= MIN_LIFE && life.min() >= 0, "Life must be positive, and at least its variance", life);
        check(aspect > 0 && Double.isFinite(aspect), "The aspect must be positive and finite", aspect);
    }

    /** Starts with 10 white particles a second, for ever, each of which stands still for a second at the image's size. */
    public static EmitterBuilder builder(ImageRegion image) {
        return new EmitterBuilder(image);
    }

    /** Starts a variant of this emitter. */
    public EmitterBuilder toBuilder() {
        return new EmitterBuilder(this);
    }

    private static void check(boolean holds, String rule, Object value) {
        if (!holds) {
            throw new IllegalArgumentException(rule + ", but got " + value);
        }
    }
}
