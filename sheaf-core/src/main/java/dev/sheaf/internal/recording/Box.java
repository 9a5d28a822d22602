package dev.sheaf.internal.recording;

/** A reusable box in the picture's pixels, and the one test that decides whether a quad can show in it. */
public final class Box {
    /** Bounds are taken this much larger than they are, which covers the rounding of floats on the GPU. */
    private static final double GROWTH = 1 + 1e-6;

    /** Pixel centres lie half a pixel inside a box, so a quad that enters it by less than this covers none. */
    private static final double MARGIN = 0.25;

    /** Past this many pixels, the vertex shader's products would overflow a float. */
    private static final double MAX_REACH = 1e19;

    public double left;
    public double top;
    public double right;
    public double bottom;

    public void set(double left, double top, double right, double bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    public void set(Box other) {
        set(other.left, other.top, other.right, other.bottom);
    }

    /** Becomes the box in which every finite quad may show. */
    public void setEverywhere() {
        set(-MAX_REACH, -MAX_REACH, MAX_REACH, MAX_REACH);
    }

    /** Becomes the box in which no quad may show. */
    public void setNowhere() {
        set(Double.POSITIVE_INFINITY, 0, Double.NEGATIVE_INFINITY, 0);
    }

    /** Becomes the bounds of a quad, which if {@code turned} may have any rotation about its centre. */
    public void setBounds(Matrix matrix, double x0, double y0, double x1, double y1, boolean turned) {
        double x = matrix.mapX((x0 + x1) / 2, (y0 + y1) / 2);
        double y = matrix.mapY((x0 + x1) / 2, (y0 + y1) / 2);
        double halfWidth = half(x1 - x0, y1 - y0, turned);
        double halfHeight = half(y1 - y0, x1 - x0, turned);
        double reachX = matrix.reachX(halfWidth, halfHeight);
        double reachY = matrix.reachY(halfWidth, halfHeight);
        set(x - reachX, y - reachY, x + reachX, y + reachY);
    }

    /** Tells whether something with these bounds may cover a pixel here. NaN in the bounds gives false. */
    public boolean mayShow(Box bounds) {
        return bounds.right > left + MARGIN
                && bounds.left < right - MARGIN
                && bounds.bottom > top + MARGIN
                && bounds.top < bottom - MARGIN
                && bounds.width() + bounds.height() < MAX_REACH;
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    public double centreX() {
        return (left + right) / 2;
    }

    public double centreY() {
        return (top + bottom) / 2;
    }

    public boolean isEmpty() {
        return !(left < right && top < bottom);
    }

    /** Half the sum of the sides bounds a turned quad, and needs neither a sine nor a square root. */
    private static double half(double side, double otherSide, boolean turned) {
        return (turned ? Math.abs(side) + Math.abs(otherSide) : side) * (GROWTH / 2);
    }
}
