package dev.sheaf;

import java.util.Optional;

/** An affine transform, which takes (x, y) to (a x + c y + tx, b x + d y + ty), as in SVG and the HTML canvas. */
public record Transform(double a, double b, double c, double d, double tx, double ty) {
    public static final Transform IDENTITY = new Transform(1, 0, 0, 1, 0, 0);

    public static Transform translation(double x, double y) {
        return new Transform(1, 0, 0, 1, x, y);
    }

    public static Transform scaling(double scale) {
        return scaling(scale, scale);
    }

    public static Transform scaling(double x, double y) {
        return new Transform(x, 0, 0, y, 0, 0);
    }

    /** Returns a clockwise rotation about the origin, which is exact at multiples of a quarter turn. */
    public static Transform rotation(double radians) {
        double sin = Angles.sin(radians);
        double cos = Angles.cos(radians);
        return of(cos, sin, -sin, cos, 0, 0);
    }

    /** Returns the transform that applies this one first, and then the other. */
    public Transform then(Transform other) {
        return of(
                other.a * a + other.c * b,
                other.b * a + other.d * b,
                other.a * c + other.c * d,
                other.b * c + other.d * d,
                other.mapX(tx, ty),
                other.mapY(tx, ty));
    }

    /** Returns the transform that undoes this one, or nothing if this one flattens the plane or is not finite. */
    public Optional<Transform> inverse() {
        double det = a * d - b * c;
        Transform inverse = of(d / det, -b / det, -c / det, a / det, (c * ty - d * tx) / det, (b * tx - a * ty) / det);
        double sum = det + inverse.a + inverse.b + inverse.c + inverse.d + inverse.tx + inverse.ty;
        return Double.isFinite(sum) ? Optional.of(inverse) : Optional.empty();
    }

    /** Returns the x to which this transform takes a point. */
    public double mapX(double x, double y) {
        return a * x + c * y + tx;
    }

    /** Returns the y to which this transform takes a point. */
    public double mapY(double x, double y) {
        return b * x + d * y + ty;
    }

    /** Adding zero turns -0 into 0, which a record's {@code equals} would tell apart. */
    private static Transform of(double a, double b, double c, double d, double tx, double ty) {
        return new Transform(a + 0.0, b + 0.0, c + 0.0, d + 0.0, tx + 0.0, ty + 0.0);
    }
}
