package dev.sheaf.internal.recording;

/** A reusable affine transform, with its parts named as in {@link dev.sheaf.Transform}. */
public final class Matrix {
    public double a;
    public double b;
    public double c;
    public double d;
    public double tx;
    public double ty;

    public void set(double a, double b, double c, double d, double tx, double ty) {
        this.a = a;
        this.b = b;
        this.c = c;
        this.d = d;
        this.tx = tx;
        this.ty = ty;
    }

    public void set(Matrix other) {
        set(other.a, other.b, other.c, other.d, other.tx, other.ty);
    }

    /** Makes this the transform that applies the given one first. */
    public void concat(double a2, double b2, double c2, double d2, double x, double y) {
        set(a * a2 + c * b2, b * a2 + d * b2, a * c2 + c * d2, b * c2 + d * d2, mapX(x, y), mapY(x, y));
    }

    public double mapX(double x, double y) {
        return a * x + c * y + tx;
    }

    public double mapY(double x, double y) {
        return b * x + d * y + ty;
    }

    /** Returns how far a box with these half sizes reaches from its centre along x, once transformed. */
    public double reachX(double halfWidth, double halfHeight) {
        return Math.abs(a * halfWidth) + Math.abs(c * halfHeight);
    }

    /** Returns how far a box with these half sizes reaches from its centre along y, once transformed. */
    public double reachY(double halfWidth, double halfHeight) {
        return Math.abs(b * halfWidth) + Math.abs(d * halfHeight);
    }

    public double determinant() {
        return a * d - b * c;
    }

    /** Tells whether the sides of a rectangle stay parallel to the axes. */
    public boolean keepsAxes() {
        return (b == 0 && c == 0) || (a == 0 && d == 0);
    }
}
