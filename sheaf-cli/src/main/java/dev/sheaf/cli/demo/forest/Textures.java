package dev.sheaf.cli.demo.forest;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.cli.demo.page.Palette;
import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;

/** The demo's images, each a formula of the position in it. All are grey, and take their colour from a mesh or a tint. */
final class Textures {
    private static final int SIZE = 128;

    private Textures() {}

    static Image grain() {
        return paint((u, v) -> 0.92 + 0.04 * Noise.tiled(8 * u, 8 * v, 8) + 0.04 * Noise.tiled(48 * u, 48 * v, 48));
    }

    static Image ripples() {
        return paint((u, v) -> 0.84
                + 0.16 * Math.pow(1 - Math.abs(Noise.tiled(12 * u + Noise.tiled(4 * u, 4 * v, 4), 24 * v, 12)), 6));
    }

    static Image birchBark() {
        return paint((u, v) -> Noise.tiled(4 * u, 32 * v, 4 * 8) > 0.55 ? 0.25 : 0.95);
    }

    /** A round spray of leaves, which thins out towards its edge. */
    static Image leaves() {
        return paint((u, v) -> {
            double leaf = Noise.at(15 * u, 15 * v);
            return leaf > 4.4 * Math.hypot(u - 0.5, v - 0.5) - 1.3 ? 0.86 + 0.14 * Noise.at(11 * u + 40, 11 * v) : -1;
        });
    }

    /** Blades that taper and fan out from the bottom. */
    static Image reeds() {
        return paint((u, v) -> {
            double across = 9 * (u - 0.5) / (1 - 0.5 * v);
            double blade = Math.rint(across);
            double tip = 0.2 + 0.2 * Noise.at(3 * blade, 0);
            return Math.abs(blade) < 4 && Math.abs(across - blade) < 0.6 * (v - tip) ? 1 - 0.35 * v : -1;
        });
    }

    /** The formula gives a shade from 0 to 1, or a negative number for a hole. */
    private static Image paint(DoubleBinaryOperator formula) {
        int[] pixels = new int[SIZE * SIZE];
        Arrays.setAll(pixels, at -> {
            int row = at / SIZE;
            double shade = formula.applyAsDouble((at % SIZE + 0.5) / SIZE, (row + 0.5) / SIZE);
            return shade < 0 ? Color.TRANSPARENT : Palette.along(shade, Color.BLACK, Color.WHITE);
        });
        return Image.ofArgb(SIZE, SIZE, pixels);
    }
}
