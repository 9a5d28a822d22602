package dev.sheaf.cli;

import dev.sheaf.Canvas;
import dev.sheaf.cli.demo.Animation;

/**
 * What a file shows, whatever its kind, with its top left corner at the origin.
 *
 * @param length the seconds after which it has nothing more to show, or infinity
 */
record Artwork(double width, double height, double length, Animation animation) {
    Artwork(double width, double height, Animation animation) {
        this(width, height, Double.POSITIVE_INFINITY, animation);
    }

    /** Returns the animation, played again whenever it has ended. */
    Animation repeating() {
        return Double.isInfinite(length) ? animation : (canvas, seconds) -> draw(canvas, seconds % length);
    }

    void draw(Canvas canvas, double seconds) {
        animation.draw(canvas, seconds);
    }
}
