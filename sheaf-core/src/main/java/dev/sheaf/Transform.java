package dev.sheaf;

/** An affine transform, which takes (x, y) to (a x + c y + tx, b x + d y + ty), as in SVG and the HTML canvas. */
public record Transform(double a, double b, double c, double d, double tx, double ty) {
    public static final Transform IDENTITY = new Transform(1, 0, 0, 1, 0, 0);

    /** Returns the x to which this transform takes a point. */
    public double mapX(double x, double y) {
        return a * x + c * y + tx;
    }

    /** Returns the y to which this transform takes a point. */
    public double mapY(double x, double y) {
        return b * x + d * y + ty;
    }
}
