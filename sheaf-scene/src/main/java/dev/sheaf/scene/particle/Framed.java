package dev.sheaf.scene.particle;

/** Motion that has to be worked out in the emitter's coordinates, so that each particle keeps the axes of its birth. */
abstract sealed class Framed extends Mover permits Orbiting, Steered {
    private static final int X_AXIS = 2;
    private static final int Y_AXIS = 4;

    /** Where a subclass's part of a row starts. */
    static final int OWN = 6;

    Framed(Emitter emitter, int slots, int rowLength) {
        super(emitter, slots, rowLength);
    }

    final void setAxes(int at, Pose pose) {
        setVector(at + X_AXIS, pose, 1, 0);
        setVector(at + Y_AXIS, pose, 0, 1);
    }

    /** Centres a sprite on a point that is given along a row's axes. */
    final void centre(Sprites sprites, int sprite, int at, float x, float y) {
        Sprites.centre(
                sprites.places,
                sprite,
                rows[at + X] + x * rows[at + X_AXIS] + y * rows[at + Y_AXIS],
                rows[at + Y] + x * rows[at + X_AXIS + 1] + y * rows[at + Y_AXIS + 1]);
    }
}
