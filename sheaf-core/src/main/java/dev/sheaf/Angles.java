package dev.sheaf;

/**
 * The sine and the cosine that every rotation in Sheaf uses. They are exactly 0, 1 or -1 at a multiple of a quarter turn,
 * though pi is not exact, so that what is turned that far keeps its edges on the pixel grid.
 */
public final class Angles {
    /** How many ulps an angle may be from a quarter turn. 360 single degrees sum to 52 from a turn. */
    private static final int ULPS = 64;

    /** Keeps angles so large that they are coarse from all counting as quarter turns. */
    private static final double MOST = 1e-9;

    private Angles() {}

    public static double sin(double radians) {
        return radians == 0 ? 0 : snapped(Math.sin(radians), radians);
    }

    public static double cos(double radians) {
        return radians == 0 ? 1 : snapped(Math.cos(radians), radians);
    }

    /** The other function of the angle has already rounded to 1 or -1. */
    private static double snapped(double value, double radians) {
        return Math.abs(value) <= Math.min(ULPS * Math.ulp(radians), MOST) ? 0 : value;
    }
}
