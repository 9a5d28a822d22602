package dev.sheaf.scene3d;

/**
 * The layout of a vertex, which {@code mesh.vert} reads as two rows of four words. The first has the position and the
 * normal, which is all that a shadow needs. The second has the texture position, and the colour as four 16-bit fractions.
 */
final class Vertices {
    static final int WORDS = 8;
    static final int NORMAL = 3;
    static final int UV = 4;
    static final int COLOR = 6;

    private static final int SIGNED_ONE = Short.MAX_VALUE;
    private static final int ONE = 0xFFFF;

    private Vertices() {}

    /**
     * Packs a direction as a point of an octahedron whose lower half is folded outward, in two signed 16-bit fractions. One
     * that has no length, or is not finite, points up.
     */
    static int packNormal(double x, double y, double z) {
        double sum = Math.abs(x) + Math.abs(y) + Math.abs(z);
        if (!(sum > 0 && sum < Double.POSITIVE_INFINITY)) {
            return packNormal(0, 1, 0);
        }
        double u = z < 0 ? Math.copySign(1 - Math.abs(y / sum), x) : x / sum;
        double v = z < 0 ? Math.copySign(1 - Math.abs(x / sum), y) : y / sum;
        return ((int) Math.round(u * SIGNED_ONE) & ONE) | (int) Math.round(v * SIGNED_ONE) << 16;
    }

    static int negateNormal(int packed) {
        double u = (short) packed / (double) SIGNED_ONE;
        double v = (packed >> 16) / (double) SIGNED_ONE;
        double z = 1 - Math.abs(u) - Math.abs(v);
        double fold = Math.max(-z, 0);
        return packNormal(Math.copySign(fold, u) - u, Math.copySign(fold, v) - v, -z);
    }

    /** Packs two channels, each clamped to between 0 and 1. */
    static int packChannels(double first, double second) {
        return channel(first) | channel(second) << 16;
    }

    private static int channel(double value) {
        return (int) Math.round(Math.max(0, Math.min(1, value)) * ONE);
    }
}
