package dev.sheaf.scene.particle;

/** Sines and cosines to seven digits from a small table, several times as fast as the JDK's and the same on every JVM. */
final class Sines {
    private static final int STEPS = 512;
    private static final double STEP = 2 * Math.PI / STEPS;
    private static final double[] TABLE = new double[STEPS];

    static {
        for (int i = 0; i < STEPS; i++) {
            TABLE[i] = StrictMath.sin(i * STEP);
        }
    }

    private Sines() {}

    static double sin(double radians) {
        return shifted(radians, 0);
    }

    static double cos(double radians) {
        return shifted(radians, STEPS / 4);
    }

    /** Takes three terms of the Taylor series about the nearest entry. */
    private static double shifted(double radians, int steps) {
        double nearest = Math.rint(radians * (1 / STEP));
        double rest = radians - nearest * STEP;
        int at = (int) (long) nearest + steps;
        double sine = TABLE[at & (STEPS - 1)];
        return sine + rest * (TABLE[(at + STEPS / 4) & (STEPS - 1)] - rest * 0.5 * sine);
    }
}
