package dev.sheaf.internal.recording;

import dev.sheaf.Transform;

/** A reusable affine transform, with its parts named as in {@link Transform}. */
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

    /** Makes this the transform that applies another one first. */
    public void concat(Matrix first) {
        concat(first.a, first.b, first.c, first.d, first.tx, first.ty);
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

    /** Returns by how many pixels a shader, which has only floats, may misplace a point of a box. */
    public double floatError(Box local) {
        double x = Math.max(-local.left, local.right);
        double y = Math.max(-local.top, local.bottom);
        return 1e-6 * Math.max(reachX(x, y) + Math.abs(tx), reachY(x, y) + Math.abs(ty));
    }

    public double determinant() {
        return a * d - b * c;
    }

    /** Returns by how much a shape's bounds grow along x, when it is grown to hold each pixel centre that it affects. */
    public double fringeX() {
        return reachX(Math.abs(c) + Math.abs(d), Math.abs(a) + Math.abs(b)) / Math.abs(2 * determinant());
    }

    /** Returns the same along y. */
    public double fringeY() {
        return reachY(Math.abs(c) + Math.abs(d), Math.abs(a) + Math.abs(b)) / Math.abs(2 * determinant());
    }

    /** Returns the length of the local x axis, in pixels. */
    public double scaleX() {
        return Math.sqrt(a * a + b * b);
    }

    /** Returns the length of the local y axis, in pixels. */
    public double scaleY() {
        return Math.sqrt(c * c + d * d);
    }

    /** Tells whether circles stay circles. */
    public boolean keepsAngles() {
        double skew = Math.min(Math.abs(a - d) + Math.abs(b + c), Math.abs(a + d) + Math.abs(b - c));
        return skew <= 1e-9 * (Math.abs(a) + Math.abs(b));
    }

    public void setIdentity() {
        set(1, 0, 0, 1, 0, 0);
    }

    /** Becomes the inverse of another matrix, whose parts are not finite if there is none. */
    public void setInverse(Matrix other) {
        double determinant = other.determinant();
        double x = other.tx;
        double y = other.ty;
        set(other.d / determinant, -other.b / determinant, -other.c / determinant, other.a / determinant, 0, 0);
        concat(1, 0, 0, 1, -x, -y);
    }

    public boolean sameAs(Matrix other) {
        return a == other.a && b == other.b && c == other.c && d == other.d && tx == other.tx && ty == other.ty;
    }

    /** Tells whether the sides of a rectangle stay parallel to the axes. */
    public boolean keepsAxes() {
        return (b == 0 && c == 0) || (a == 0 && d == 0);
    }

    /** Adding zero turns -0 into 0, which a record's {@code equals} would tell apart. */
    public Transform toTransform() {
        return new Transform(a + 0.0, b + 0.0, c + 0.0, d + 0.0, tx + 0.0, ty + 0.0);
    }
}
