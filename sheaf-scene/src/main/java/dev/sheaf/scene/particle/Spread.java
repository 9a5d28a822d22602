package dev.sheaf.scene.particle;

/**
 * A number that each particle draws for itself, evenly from {@code mean - variance} to {@code mean + variance}. As in
 * particle editors, the variance is that half-width and not the statistician's, and its sign is ignored.
 */
public record Spread(double mean, double variance) {
    public static final Spread ZERO = new Spread(0, 0);

    public Spread {
        if (!Double.isFinite(mean) || !Double.isFinite(variance)) {
            throw new IllegalArgumentException("A spread must be finite, but got " + mean + " +/- " + variance);
        }
        // Adding zero turns -0 into 0, which a record's equals would tell apart.
        mean += 0.0;
        variance = Math.abs(variance);
    }

    /** Returns the spread that gives every particle one value. */
    public static Spread of(double value) {
        return new Spread(value, 0);
    }

    public static Spread of(double mean, double variance) {
        return new Spread(mean, variance);
    }

    /** Returns the spread that runs from one value to another. */
    public static Spread between(double first, double second) {
        return new Spread((first + second) / 2, (second - first) / 2);
    }

    public double min() {
        return mean - variance;
    }

    public double max() {
        return mean + variance;
    }

    /** Returns the furthest that a value can be from zero. */
    double magnitude() {
        return Math.abs(mean) + variance;
    }
}
