package dev.sheaf.scene3d;

import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Refuses bad arguments, and returns good ones. */
final class Arguments {
    private Arguments() {}

    static double positive(String what, double value) {
        if (!(value > 0 && value < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException(what + " must be positive and finite, but got " + value);
        }
        return value;
    }

    static double notNegative(String what, double value) {
        if (!(value >= 0 && value < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException(what + " must be finite and not negative, but got " + value);
        }
        return value;
    }

    static double within(String what, double value, int least, int most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException("%s runs from %d to %d, but got %s".formatted(what, least, most, value));
        }
        return value;
    }

    static int within(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException("%s runs from %d to %d, but got %d".formatted(what, least, most, value));
        }
        return value;
    }

    static void finite(String what, double x, double y, double z) {
        if (!(Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z))) {
            throw new IllegalArgumentException("%s must be finite, but got (%s, %s, %s)".formatted(what, x, y, z));
        }
    }

    /** Sets a vector to the direction of three numbers. */
    static void direction(String what, double x, double y, double z, Vector3d unit) {
        finite(what, x, y, z);
        double longest = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
        if (longest == 0) {
            throw new IllegalArgumentException(what + " cannot be (0, 0, 0)");
        }
        unit.set(x / longest, y / longest, z / longest).normalize();
    }

    /** A matrix that holds a NaN passes, since it only hides what it places. */
    static Matrix4dc affine(Matrix4dc matrix) {
        double error = Math.abs(matrix.m03()) + Math.abs(matrix.m13()) + Math.abs(matrix.m23());
        if (error + Math.abs(matrix.m33() - 1) > 1e-6) {
            throw new IllegalArgumentException(
                    "A transform must be affine, with a last row of 0, 0, 0, 1, but got %s, %s, %s, %s"
                            .formatted(matrix.m03(), matrix.m13(), matrix.m23(), matrix.m33()));
        }
        return matrix;
    }
}
