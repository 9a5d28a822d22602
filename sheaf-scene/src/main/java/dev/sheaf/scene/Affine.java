package dev.sheaf.scene;

import dev.sheaf.Angles;
import dev.sheaf.Canvas;
import dev.sheaf.Point;
import dev.sheaf.Transform;

/** A reusable transform, with its parts named as in {@link Transform}. */
final class Affine {
    double a = 1;
    double b;
    double c;
    double d = 1;
    double tx;
    double ty;

    Affine set(double a, double b, double c, double d, double tx, double ty) {
        this.a = a;
        this.b = b;
        this.c = c;
        this.d = d;
        this.tx = tx;
        this.ty = ty;
        return this;
    }

    Affine set(Affine other) {
        return set(other.a, other.b, other.c, other.d, other.tx, other.ty);
    }

    Affine setIdentity() {
        return set(1, 0, 0, 1, 0, 0);
    }

    /** Becomes the transform that applies the inner one and then the outer. It may be either of them. */
    Affine setProduct(Affine outer, Affine inner) {
        return set(
                outer.a * inner.a + outer.c * inner.b,
                outer.b * inner.a + outer.d * inner.b,
                outer.a * inner.c + outer.c * inner.d,
                outer.b * inner.c + outer.d * inner.d,
                outer.mapX(inner.tx, inner.ty),
                outer.mapY(inner.tx, inner.ty));
    }

    /** Becomes the inverse of another, whose parts are not finite if there is none. */
    Affine setInverse(Affine other) {
        double det = other.a * other.d - other.b * other.c;
        double x = other.tx;
        double y = other.ty;
        return set(other.d / det, -other.b / det, -other.c / det, other.a / det, 0, 0)
                .translate(-x, -y);
    }

    Affine setRotation(double radians) {
        double sin = Angles.sin(radians);
        double cos = Angles.cos(radians);
        return set(cos, sin, -sin, cos, 0, 0);
    }

    /** Moves what it transforms, in that one's own coordinates. */
    Affine translate(double x, double y) {
        return set(a, b, c, d, mapX(x, y), mapY(x, y));
    }

    Affine read(Canvas canvas, double[] scratch) {
        canvas.readTransform(scratch);
        return read(scratch, 0);
    }

    Affine read(double[] parts, int at) {
        return set(parts[at], parts[at + 1], parts[at + 2], parts[at + 3], parts[at + 4], parts[at + 5]);
    }

    void write(double[] parts, int at) {
        parts[at] = a;
        parts[at + 1] = b;
        parts[at + 2] = c;
        parts[at + 3] = d;
        parts[at + 4] = tx;
        parts[at + 5] = ty;
    }

    void applyTo(Canvas canvas) {
        canvas.setTransform(a, b, c, d, tx, ty);
    }

    /** Tells whether what it transforms keeps an area, and a place. */
    boolean isRegular() {
        double det = a * d - b * c;
        return det != 0 && Double.isFinite(det + tx + ty);
    }

    /** Returns the greatest size of the four linear parts. */
    double largestFactor() {
        return Math.max(Math.max(Math.abs(a), Math.abs(b)), Math.max(Math.abs(c), Math.abs(d)));
    }

    double mapX(double x, double y) {
        return a * x + c * y + tx;
    }

    double mapY(double x, double y) {
        return b * x + d * y + ty;
    }

    Point map(double x, double y) {
        return new Point(mapX(x, y), mapY(x, y));
    }

    Transform toTransform() {
        return new Transform(a + 0.0, b + 0.0, c + 0.0, d + 0.0, tx + 0.0, ty + 0.0);
    }
}
