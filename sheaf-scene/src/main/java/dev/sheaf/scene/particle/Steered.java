package dev.sheaf.scene.particle;

import dev.sheaf.scene.internal.Extent;

/**
 * Motion under radial or tangential acceleration, which has no closed form. Each particle takes leapfrog steps of a fixed
 * length, counted from its own birth, and goes straight between them. So frames only decide when the steps are taken.
 */
final class Steered extends Framed {
    /** The frame that effects are designed at. */
    private static final double STEP = 1.0 / 60;

    /** Lives of more than a minute take longer steps, which bounds the cost of a jump in time. */
    private static final int MOST_STEPS = 4096;

    private static final int POSITION = OWN;

    /** The velocity in the step that starts at the position. */
    private static final int VELOCITY = OWN + 2;

    private static final int RADIAL = OWN + 4;
    private static final int TANGENTIAL = OWN + 5;
    private static final int STEPS_TAKEN = OWN + 6;
    private static final int STEPS_IN_LIFE = OWN + 7;
    private static final int ROW = OWN + 8;

    private final Motion.Gravity motion;
    private final float step;
    private final float gravityX;
    private final float gravityY;
    private final float radius;

    Steered(Emitter emitter, Motion.Gravity motion, int slots) {
        super(emitter, slots, ROW);
        this.motion = motion;
        step = (float) Math.max(STEP, emitter.life().max() / MOST_STEPS);
        gravityX = (float) motion.gravity().x();
        gravityY = (float) motion.gravity().y();
        radius = (float) furthest();
    }

    @Override
    double launch(int slot, Dice dice, double life, Pose pose) {
        int at = slot * ROW;
        setOrigin(at, pose, 0, 0);
        setAxes(at, pose);
        rows[at + POSITION] = (float) dice.roll(emitter.x());
        rows[at + POSITION + 1] = (float) dice.roll(emitter.y());
        double direction = dice.roll(emitter.direction());
        double speed = dice.roll(motion.speed());
        rows[at + VELOCITY] = (float) (speed * Sines.cos(direction));
        rows[at + VELOCITY + 1] = (float) (speed * Sines.sin(direction));
        rows[at + RADIAL] = (float) dice.roll(motion.radialAcceleration());
        rows[at + TANGENTIAL] = (float) dice.roll(motion.tangentialAcceleration());
        rows[at + STEPS_TAKEN] = 0;
        rows[at + STEPS_IN_LIFE] = (float) (life / step);
        // On the emitter itself, outward is the way that the particle leaves.
        boolean centred = rows[at + POSITION] == 0 && rows[at + POSITION + 1] == 0;
        accelerate(at, at + (centred ? VELOCITY : POSITION), step / 2);
        return heading(direction, speed);
    }

    @Override
    void place(Sprites sprites) {
        for (int i = 0; i < sprites.count; i++) {
            int at = sprites.slots[i] * ROW;
            float steps = sprites.progress[i] * rows[at + STEPS_IN_LIFE];
            while (rows[at + STEPS_TAKEN] + 1 <= steps) {
                rows[at + POSITION] += step * rows[at + VELOCITY];
                rows[at + POSITION + 1] += step * rows[at + VELOCITY + 1];
                rows[at + STEPS_TAKEN]++;
                accelerate(at, at + POSITION, step);
            }
            float rest = (steps - rows[at + STEPS_TAKEN]) * step;
            float x = rows[at + POSITION] + rest * rows[at + VELOCITY];
            float y = rows[at + POSITION + 1] + rest * rows[at + VELOCITY + 1];
            centre(sprites, i, at, withinReach(x), withinReach(y));
        }
    }

    @Override
    Extent reach() {
        Extent reach = new Extent();
        reach.addAround(0, 0, radius, radius);
        return reach;
    }

    /** Changes a row's velocity, given where a vector that points outward is. */
    private void accelerate(int at, int outward, float seconds) {
        float x = rows[outward];
        float y = rows[outward + 1];
        float length = (float) Math.sqrt(x * x + y * y);
        float perLength = length > 0 ? 1 / length : 0;
        float radial = rows[at + RADIAL] * perLength;
        float tangential = rows[at + TANGENTIAL] * perLength;
        rows[at + VELOCITY] += seconds * (gravityX + radial * x - tangential * y);
        rows[at + VELOCITY + 1] += seconds * (gravityY + radial * y + tangential * x);
    }

    /** The limit that energy sets is for the true motion. Should the steps' error ever pass it, the bounds still hold. */
    private float withinReach(float coordinate) {
        return Math.abs(coordinate) <= radius ? coordinate : Math.copySign(radius, coordinate);
    }

    /**
     * Returns how far from the emitter a particle can get. An inward pull keeps it much nearer than the sum of the
     * accelerations says: distance then costs energy, which only the other forces can add.
     */
    private double furthest() {
        double start = Math.hypot(emitter.x().magnitude(), emitter.y().magnitude());
        double speed = motion.speed().magnitude();
        double time = emitter.life().max() + step;
        double others =
                Math.hypot(gravityX, gravityY) + motion.tangentialAcceleration().magnitude();
        double radial = motion.radialAcceleration().magnitude();
        double unchecked = start + time * (speed + time * (others + radial) / 2);
        double pull = -motion.radialAcceleration().max();
        if (pull <= 0) {
            return unchecked;
        }
        double topSpeed = Math.sqrt(speed * speed + 2 * pull * start) + others * time + 4 * radial * step;
        return Math.min(unchecked, topSpeed * topSpeed / (2 * pull));
    }
}
