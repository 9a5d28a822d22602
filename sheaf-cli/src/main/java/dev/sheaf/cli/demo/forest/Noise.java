package dev.sheaf.cli.demo.forest;

import java.util.SplittableRandom;

/** Smooth random values, and the blending that goes with them. */
final class Noise {
    private Noise() {}

    /** Returns a value from -1 to 1, which changes over distances of about one. */
    static double at(double x, double y) {
        return tiled(x, y, Integer.MAX_VALUE);
    }

    /** Returns such a value that repeats along both axes. */
    static double tiled(double x, double y, int period) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        double across = ease(x - left);
        return mix(
                mix(corner(left, top, period), corner(left + 1, top, period), across),
                mix(corner(left, top + 1, period), corner(left + 1, top + 1, period), across),
                ease(y - top));
    }

    /** Rises from 0 to 1 between those two, and is level at both. */
    static double ease(double share) {
        double t = Math.max(0, Math.min(1, share));
        return t * t * (3 - 2 * t);
    }

    static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }

    private static double corner(int x, int y, int period) {
        return new SplittableRandom((long) Math.floorMod(x, period) << 32 | Math.floorMod(y, period)).nextDouble(-1, 1);
    }
}
