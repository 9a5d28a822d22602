package dev.sheaf.cli.svg;

import dev.sheaf.ColorFilter;
import java.util.function.IntToDoubleFunction;

/** The matrices of the Filter Effects specification. */
final class ColorMatrices {
    static final ColorFilter LUMINANCE_TO_ALPHA =
            ColorFilter.matrix(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.2125, 0.7154, 0.0721, 0, 0);

    private static final double[] GREY = {0.213, 0.715, 0.072, 0.213, 0.715, 0.072, 0.213, 0.715, 0.072};
    private static final double[] QUARTER_TURN = {-0.213, -0.715, 0.928, 0.143, 0.140, -0.283, -0.787, 0.715, 0.072};
    private static final double[] SEPIA = {0.393, 0.769, 0.189, 0.349, 0.686, 0.168, 0.272, 0.534, 0.131};

    private ColorMatrices() {}

    static ColorFilter saturate(double amount) {
        return ofColors(i -> GREY[i] + amount * (identity(i) - GREY[i]));
    }

    static ColorFilter sepia(double amount) {
        return ofColors(i -> identity(i) + amount * (SEPIA[i] - identity(i)));
    }

    static ColorFilter hueRotate(double degrees) {
        double angle = Math.toRadians(degrees);
        return ofColors(i -> GREY[i] + Math.cos(angle) * (identity(i) - GREY[i]) + Math.sin(angle) * QUARTER_TURN[i]);
    }

    static ColorFilter linear(double slope, double intercept, double alpha) {
        return ColorFilter.matrix(
                slope, 0, 0, 0, intercept, 0, slope, 0, 0, intercept, 0, 0, slope, 0, intercept, 0, 0, 0, alpha, 0);
    }

    private static double identity(int index) {
        return index % 4 == 0 ? 1 : 0;
    }

    /** Takes three rows of three, and leaves alpha alone. */
    private static ColorFilter ofColors(IntToDoubleFunction entry) {
        double[] rows = new double[20];
        for (int i = 0; i < 9; i++) {
            rows[i / 3 * 5 + i % 3] = entry.applyAsDouble(i);
        }
        rows[18] = 1;
        return ColorFilter.matrix(rows);
    }
}
