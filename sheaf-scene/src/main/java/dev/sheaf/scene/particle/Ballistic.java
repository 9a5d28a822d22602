package dev.sheaf.scene.particle;

import dev.sheaf.scene.internal.Extent;

/** Motion under gravity alone. A path is a parabola in the particle's progress, and so it is under any pose. */
final class Ballistic extends Mover {
    private static final int LINEAR = 2;
    private static final int SQUARE = 4;
    private static final int ROW = 6;

    private final Motion.Gravity motion;

    Ballistic(Emitter emitter, Motion.Gravity motion, int slots) {
        super(emitter, slots, ROW);
        this.motion = motion;
    }

    @Override
    double launch(int slot, Dice dice, double life, Pose pose) {
        int at = slot * ROW;
        setOrigin(at, pose, dice.roll(emitter.x()), dice.roll(emitter.y()));
        double direction = dice.roll(emitter.direction());
        double distance = dice.roll(motion.speed()) * life;
        setVector(at + LINEAR, pose, distance * Sines.cos(direction), distance * Sines.sin(direction));
        double fall = life * life / 2;
        setVector(
                at + SQUARE,
                pose,
                fall * motion.gravity().x(),
                fall * motion.gravity().y());
        return heading(direction, distance);
    }

    @Override
    void place(Sprites sprites) {
        float[] rows = this.rows;
        float[] places = sprites.places;
        float[] progress = sprites.progress;
        int[] slots = sprites.slots;
        for (int i = 0, count = sprites.count; i < count; i++) {
            int at = slots[i] * ROW;
            float u = progress[i];
            Sprites.centre(
                    places,
                    i,
                    rows[at + X] + u * (rows[at + LINEAR] + u * rows[at + SQUARE]),
                    rows[at + Y] + u * (rows[at + LINEAR + 1] + u * rows[at + SQUARE + 1]));
        }
    }

    @Override
    Extent reach() {
        Extent reach = new Extent();
        reach.add(
                emitter.x().min() - furthest(Math.PI, -motion.gravity().x()),
                emitter.y().min() - furthest(-Math.PI / 2, -motion.gravity().y()),
                emitter.x().max() + furthest(0, motion.gravity().x()),
                emitter.y().max() + furthest(Math.PI / 2, motion.gravity().y()));
        return reach;
    }

    /** Returns how far a particle can get towards an angle, given the acceleration that way. */
    private double furthest(double angle, double acceleration) {
        double speed = Math.max(
                fastest(angle, motion.speed().min()),
                fastest(angle, motion.speed().max()));
        double life = emitter.life().max();
        double time = acceleration < 0 ? Math.max(0, Math.min(life, -speed / acceleration)) : life;
        return Math.max(0, time * (speed + time * acceleration / 2));
    }

    /** Returns the most of a speed that any of the emitter's directions puts towards an angle. */
    private double fastest(double angle, double speed) {
        Spread direction = emitter.direction();
        double apart = Math.abs(Math.IEEEremainder(heading(direction.mean(), speed) - angle, 2 * Math.PI));
        return Math.abs(speed) * Math.cos(Math.max(0, apart - direction.variance()));
    }
}
