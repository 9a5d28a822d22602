package dev.sheaf.scene.particle;

import java.util.Arrays;

/**
 * Fills slots with the particles that the schedule of births calls for. It may fall any time behind: catching up looks at
 * each slot once, and makes only the particles that are still alive.
 *
 * <p>Positions are floats, relative to a point of a coarse grid near the emitter, so that they are as exact far out in a
 * world as at its origin.
 */
final class Population {
    private static final double GRID = 1024;

    final Births births;
    final Particles particles;

    /** What the particles' coordinates are relative to. */
    final Pose origin = new Pose();

    /** For each slot, on the clock of the births. */
    private final double[] nextBirths;

    private final Pose atBirth = new Pose();
    private double bornBefore;
    private double lastDeath;

    Population(Emitter emitter, long seed) {
        births = new Births(emitter, seed);
        particles = new Particles(emitter, seed, births.slots());
        nextBirths = new double[births.slots()];
        clear();
    }

    void clear() {
        particles.clear();
        Arrays.fill(nextBirths, 0);
        bornBefore = 0;
        lastDeath = Double.NEGATIVE_INFINITY;
    }

    /** Tells whether any particle that has been made is alive at a time. */
    boolean isAlive(double time) {
        return lastDeath >= time;
    }

    /**
     * Makes the particles that were born since the last call, while the emitter went evenly between two poses.
     *
     * @param clock the time on the clock of the births, which may have passed their end
     * @param elapsed how far that clock has run since the first pose
     * @param time the time at which the particles are alive
     * @param delay how far that time is ahead of the clock
     */
    void catchUp(double clock, double elapsed, double time, double delay, Pose from, Pose to) {
        double before = Math.min(clock, births.end());
        if (before <= bornBefore) {
            return;
        }
        bornBefore = before;
        follow(to);
        for (int slot = 0; (slot = nextDue(slot, before)) < nextBirths.length; slot++) {
            long generation = births.generationBefore(slot, before);
            double birth = births.birth(slot, generation);
            nextBirths[slot] = births.birth(slot, generation + 1);
            double death = births.death(slot, generation, birth, nextBirths[slot]);
            if (birth < 0 || death <= birth || death + delay < time) {
                particles.kill(slot);
                continue;
            }
            atBirth.setBetween(from, to, elapsed > 0 ? Math.max(0, 1 - (clock - birth) / elapsed) : 1);
            atBirth.x -= origin.x;
            atBirth.y -= origin.y;
            particles.spawn(slot, generation, death - birth, death + delay, atBirth);
            lastDeath = Math.max(lastDeath, death + delay);
        }
    }

    /** A loop of its own, with no call in it, is one that the compiler unrolls. */
    private int nextDue(int first, double before) {
        for (int slot = first; slot < nextBirths.length; slot++) {
            if (nextBirths[slot] < before) {
                return slot;
            }
        }
        return nextBirths.length;
    }

    private void follow(Pose emitter) {
        double x = GRID * Math.rint(emitter.x / GRID);
        double y = GRID * Math.rint(emitter.y / GRID);
        if (x != origin.x || y != origin.y) {
            particles.mover.shift(origin.x - x, origin.y - y);
            origin.x = x;
            origin.y = y;
        }
    }
}
