package dev.sheaf.internal.recording;

/** How large, how hollow and how sheared the shapes of a list are at most, so that a draw seldom has to look at each. */
public final class BoxExtremes {
    private double side;
    private double hollow;

    /** The square of one over the sine of the angle between a box's sides, or zero while all are upright. */
    private double shear;

    /** Returns the longest side of any box's bounds. */
    public double side() {
        return side;
    }

    /** Returns the largest area that any border surrounds. */
    public double hollow() {
        return hollow;
    }

    /** Returns at least the {@linkplain Matrix#fringeX() fringe} of any box, when the list is drawn under a transform. */
    public double fringe(Matrix outer) {
        if (shear == 0) {
            return Math.max(outer.fringeX(), outer.fringeY());
        }
        // A fringe is at most 1.5 over that sine, which a transform divides by at most the ratio of its two stretches.
        double mean = (square(outer.a, outer.b) + square(outer.c, outer.d)) / Math.abs(2 * outer.determinant());
        return 1.5 * Math.sqrt(shear) * (mean + Math.sqrt(Math.max(mean * mean - 1, 0)));
    }

    void include(Matrix own, Box bounds, double ownHollow) {
        hollow = Math.max(hollow, ownHollow * Math.abs(own.determinant()));
        side = Math.max(side, Math.max(bounds.width(), bounds.height()));
        if (!own.keepsAxes()) {
            double determinant = own.determinant();
            shear = Math.max(shear, square(own.a, own.b) * square(own.c, own.d) / (determinant * determinant));
        }
    }

    void set(BoxExtremes other) {
        side = other.side;
        hollow = other.hollow;
        shear = other.shear;
    }

    void clear() {
        side = 0;
        hollow = 0;
        shear = 0;
    }

    private static double square(double x, double y) {
        return x * x + y * y;
    }
}
