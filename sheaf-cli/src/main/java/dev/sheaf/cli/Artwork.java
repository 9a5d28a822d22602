package dev.sheaf.cli;

import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.Demo;
import dev.sheaf.gpu.Renderer;
import java.util.function.Function;

/**
 * What a file or a demo shows, whatever its kind, with its top left corner at the origin.
 *
 * @param length the seconds after which it has nothing more to show, or infinity
 * @param roundsUp whether its picture includes a last pixel that it only partly covers
 * @param start makes its animation, which may use the renderer for images of its own
 */
record Artwork(double width, double height, double length, boolean roundsUp, Function<Renderer, Animation> start) {
    Artwork(double width, double height, double length, Animation animation) {
        this(width, height, length, false, renderer -> animation);
    }

    Artwork(double width, double height, Animation animation) {
        this(width, height, Double.POSITIVE_INFINITY, animation);
    }

    static Artwork of(Demo demo) {
        return new Artwork(demo.width(), demo.height(), Double.POSITIVE_INFINITY, false, demo.start());
    }

    /** Returns the animation, played again whenever it has ended. */
    Animation repeating(Renderer renderer) {
        Animation once = start.apply(renderer);
        return Double.isInfinite(length) ? once : (canvas, seconds) -> once.draw(canvas, seconds % length);
    }
}
