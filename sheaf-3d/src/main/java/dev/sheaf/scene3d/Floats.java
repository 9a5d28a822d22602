package dev.sheaf.scene3d;

import org.joml.Vector3dc;

/** Writes numbers as the words that shaders read. */
final class Floats {
    /** The rounding error that a few steps of float arithmetic stay within, as a part of the largest term. */
    static final double SLACK = 0x1p-20;

    /** The furthest that a whole part goes, so that the difference of two fits an int. */
    private static final int MAX_WHOLE = (1 << 30) - 1;

    private Floats() {}

    static int bits(double value) {
        return Float.floatToRawIntBits((float) value);
    }

    static void putRow(int[] words, int row, double x, double y, double z, double w) {
        words[4 * row] = bits(x);
        words[4 * row + 1] = bits(y);
        words[4 * row + 2] = bits(z);
        words[4 * row + 3] = bits(w);
    }

    static void putRow(int[] words, int row, Vector3dc vector, double w) {
        putRow(words, row, vector.x(), vector.y(), vector.z(), w);
    }

    static void putRow(int[] words, int row, float[] four) {
        putRow(words, row, four[0], four[1], four[2], four[3]);
    }

    /** Writes the whole parts of a point, and one more word. */
    static void putWholes(int[] words, int row, double x, double y, double z, int last) {
        words[4 * row] = whole(x);
        words[4 * row + 1] = whole(y);
        words[4 * row + 2] = whole(z);
        words[4 * row + 3] = last;
    }

    /**
     * Returns the whole part of a coordinate. Shaders subtract whole parts as ints and the remainders as floats, which is
     * exact far from the origin however a compiler orders its sums.
     */
    private static int whole(double coordinate) {
        return (int) Math.max(-MAX_WHOLE, Math.min(MAX_WHOLE, Math.rint(coordinate)));
    }

    static double remainder(double coordinate) {
        return coordinate - whole(coordinate);
    }

    /** Returns the least power of two that is not below a positive number. */
    static double powerOfTwoAbove(double value) {
        return Math.scalb(1.0, Math.getExponent(Math.nextDown(value)) + 1);
    }
}
