package dev.sheaf.scene.particle;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Point;
import org.jspecify.annotations.Nullable;

/** How particles move, in the emitter's coordinates. Times are in seconds, and angles in radians, clockwise. */
public sealed interface Motion {
    /**
     * Particles are thrown in the emitter's direction, and then pushed.
     *
     * @param radialAcceleration away from the emitter
     * @param tangentialAcceleration clockwise around the emitter
     * @param aligned whether a particle starts with its image's x axis along its velocity. It then turns by the
     *     difference of its start and end rotations
     */
    record Gravity(
            Spread speed, Point gravity, Spread radialAcceleration, Spread tangentialAcceleration, boolean aligned)
            implements Motion {
        static final Gravity STILL = new Gravity(Spread.ZERO, new Point(0, 0), Spread.ZERO, Spread.ZERO, false);

        public Gravity {
            requireNonNull(speed, "speed");
            requireNonNull(radialAcceleration, "radialAcceleration");
            requireNonNull(tangentialAcceleration, "tangentialAcceleration");
            if (!Double.isFinite(gravity.x() + gravity.y())) {
                throw new IllegalArgumentException("Gravity must be finite, but got " + gravity);
            }
        }
    }

    /**
     * Particles circle the point where they were born, starting in the emitter's direction from it.
     *
     * @param endRadius the radius at death, or null if each keeps its first
     * @param angularSpeed radians a second
     */
    record Radius(Spread startRadius, @Nullable Spread endRadius, Spread angularSpeed) implements Motion {
        public Radius {
            requireNonNull(startRadius, "startRadius");
            requireNonNull(angularSpeed, "angularSpeed");
        }
    }
}
