package dev.sheaf.scene.particle;

import dev.sheaf.scene.internal.Extent;

/** Motion in radius mode, where the angle and the radius both change evenly. */
final class Orbiting extends Framed {
    private static final int ANGLE = OWN;
    private static final int TURN = OWN + 1;
    private static final int RADIUS = OWN + 2;
    private static final int GROWTH = OWN + 3;
    private static final int ROW = OWN + 4;

    private final Motion.Radius motion;

    Orbiting(Emitter emitter, Motion.Radius motion, int slots) {
        super(emitter, slots, ROW);
        this.motion = motion;
    }

    @Override
    double launch(int slot, Dice dice, double life, Pose pose) {
        int at = slot * ROW;
        setOrigin(at, pose, dice.roll(emitter.x()), dice.roll(emitter.y()));
        setAxes(at, pose);
        double radius = dice.roll(motion.startRadius());
        Spread end = motion.endRadius();
        rows[at + ANGLE] = (float) dice.roll(emitter.direction());
        rows[at + TURN] = (float) (dice.roll(motion.angularSpeed()) * life);
        rows[at + RADIUS] = (float) radius;
        rows[at + GROWTH] = end == null ? 0 : (float) (dice.roll(end) - radius);
        return rows[at + ANGLE] + Math.copySign(Math.PI / 2, rows[at + TURN] * radius);
    }

    @Override
    void place(Sprites sprites) {
        for (int i = 0; i < sprites.count; i++) {
            int at = sprites.slots[i] * ROW;
            float u = sprites.progress[i];
            double angle = rows[at + ANGLE] + u * rows[at + TURN];
            float radius = rows[at + RADIUS] + u * rows[at + GROWTH];
            centre(sprites, i, at, radius * (float) Sines.cos(angle), radius * (float) Sines.sin(angle));
        }
    }

    @Override
    Extent reach() {
        Spread end = motion.endRadius();
        double radius = Math.max(motion.startRadius().magnitude(), end == null ? 0 : end.magnitude());
        Extent reach = new Extent();
        reach.addAround(
                emitter.x().mean(),
                emitter.y().mean(),
                emitter.x().variance() + radius,
                emitter.y().variance() + radius);
        return reach;
    }
}
