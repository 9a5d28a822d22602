package dev.sheaf.scene.particle;

import dev.sheaf.scene.internal.Extent;

/** Keeps the motion of each slot's particle, as a row of floats that starts with the point that it is relative to. */
abstract sealed class Mover permits Ballistic, Framed {
    static final int X = 0;
    static final int Y = 1;

    final Emitter emitter;
    final float[] rows;
    private final int rowLength;

    Mover(Emitter emitter, int slots, int rowLength) {
        this.emitter = emitter;
        this.rows = new float[slots * rowLength];
        this.rowLength = rowLength;
    }

    static Mover of(Emitter emitter, int slots) {
        if (emitter.motion() instanceof Motion.Gravity gravity) {
            boolean constant = gravity.radialAcceleration().equals(Spread.ZERO)
                    && gravity.tangentialAcceleration().equals(Spread.ZERO);
            return constant ? new Ballistic(emitter, gravity, slots) : new Steered(emitter, gravity, slots);
        }
        return new Orbiting(emitter, (Motion.Radius) emitter.motion(), slots);
    }

    /** Starts a particle from an emitter's pose, and returns the angle of its velocity in the emitter's coordinates. */
    abstract double launch(int slot, Dice dice, double life, Pose pose);

    /** Centres sprites where their particles are. A particle's progress must not be less than at an earlier call. */
    abstract void place(Sprites sprites);

    /** Returns a box, in the emitter's coordinates, that no particle's centre leaves. */
    abstract Extent reach();

    /** Moves every particle. */
    final void shift(double dx, double dy) {
        for (int at = 0; at < rows.length; at += rowLength) {
            rows[at + X] = (float) (rows[at + X] + dx);
            rows[at + Y] = (float) (rows[at + Y] + dy);
        }
    }

    /** Stores a point of the emitter's as the one that a row is relative to. */
    final void setOrigin(int at, Pose pose, double x, double y) {
        rows[at + X] = (float) (pose.x + pose.alongX(x, y));
        rows[at + Y] = (float) (pose.y + pose.alongY(x, y));
    }

    /** Stores a vector of the emitter's in two floats. */
    final void setVector(int at, Pose pose, double dx, double dy) {
        rows[at] = (float) pose.alongX(dx, dy);
        rows[at + 1] = (float) pose.alongY(dx, dy);
    }

    static double heading(double direction, double speed) {
        return speed < 0 ? direction + Math.PI : direction;
    }
}
