package dev.sheaf.cli;

import dev.sheaf.Canvas;
import dev.sheaf.cli.demo.Animation;

/** What a file shows, whatever its kind, with its top left corner at the origin. */
record Artwork(double width, double height, Animation animation) {
    void draw(Canvas canvas, double seconds) {
        animation.draw(canvas, seconds);
    }
}
