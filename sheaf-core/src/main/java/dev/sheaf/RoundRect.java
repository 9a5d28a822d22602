package dev.sheaf;

/**
 * A rectangle with a radius for each corner.
 *
 * <p>Negative sizes are normalised, and the radii name the corners as they then appear. If two radii do not fit along a
 * side, all four shrink in proportion, as in CSS, so an infinite radius makes a pill.
 */
public record RoundRect(
        double x,
        double y,
        double width,
        double height,
        double topLeft,
        double topRight,
        double bottomRight,
        double bottomLeft) {
    /** Stands in for infinity: its sums are finite, and as a power of two it scales exactly. */
    private static final double HUGE_RADIUS = 0x1p500;

    /** Makes the rectangle, and refuses a radius that is negative or NaN. */
    public RoundRect {
        x += Math.min(width, 0);
        y += Math.min(height, 0);
        width = Math.abs(width);
        height = Math.abs(height);
        topLeft = checkRadius(topLeft);
        topRight = checkRadius(topRight);
        bottomRight = checkRadius(bottomRight);
        bottomLeft = checkRadius(bottomLeft);
        double scale = Math.min(
                fit(width, Math.max(topLeft + topRight, bottomLeft + bottomRight)),
                fit(height, Math.max(topLeft + bottomLeft, topRight + bottomRight)));
        topLeft *= scale;
        topRight *= scale;
        bottomRight *= scale;
        bottomLeft *= scale;
    }

    /** Returns one whose four corners have the same radius. */
    public static RoundRect of(double x, double y, double width, double height, double radius) {
        return new RoundRect(x, y, width, height, radius, radius, radius, radius);
    }

    /** Returns the radius that {@link #of} would give, for callers that must not allocate. */
    static double fitRadius(double width, double height, double radius) {
        return Math.min(checkRadius(radius), Math.min(Math.abs(width), Math.abs(height)) / 2);
    }

    boolean hasLikeCorners() {
        return topRight == topLeft && bottomRight == topLeft && bottomLeft == topLeft;
    }

    private static double checkRadius(double radius) {
        if (!(radius >= 0)) {
            throw new IllegalArgumentException("A corner's radius must be 0 or more, but was " + radius + ".");
        }
        return Math.min(radius, HUGE_RADIUS);
    }

    private static double fit(double side, double radii) {
        return radii > side ? side / radii : 1;
    }
}
