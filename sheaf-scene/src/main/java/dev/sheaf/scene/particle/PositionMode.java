package dev.sheaf.scene.particle;

/** What particles are attached to once they are born. */
public enum PositionMode {
    /** The world. They stay behind when the emitter or any of its ancestors moves, turns or grows, as smoke does. */
    FREE,
    /** The emitter's parent. They stay behind when the emitter moves, but travel with the parent. */
    RELATIVE,
    /** The emitter. They move, turn and grow with it. */
    GROUPED
}
