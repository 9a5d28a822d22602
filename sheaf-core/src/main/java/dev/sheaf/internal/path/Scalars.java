package dev.sheaf.internal.path;

/** The functions of {@link Math} that geometry needs to be quicker. */
final class Scalars {
    static final double QUARTER_TURN = Math.PI / 2;

    private Scalars() {}

    /** Returns a vector's length, and pays for {@link Math#hypot} only where the squares leave a double's range. */
    static double length(double x, double y) {
        double squared = x * x + y * y;
        boolean safe = (squared > 1e-290 && squared < 1e290) || (x == 0 && y == 0);
        return safe ? Math.sqrt(squared) : Math.hypot(x, y);
    }

    /** Rounds a positive value down to a power of two. */
    static double powerOfTwoBelow(double value) {
        return Math.scalb(1.0, Math.getExponent(value));
    }
}
