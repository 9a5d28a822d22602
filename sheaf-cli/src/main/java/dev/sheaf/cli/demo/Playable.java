package dev.sheaf.cli.demo;

import dev.sheaf.window.Input;

/** An animation that takes the keys and the pointer when it is in a window. */
public interface Playable extends Animation {
    /** Moves on to a time, which is then drawn. The pointer's position is in the animation's own pixels. */
    void play(Input input, double pointerX, double pointerY, double seconds);
}
