package dev.sheaf.benchmarks.sprites;

import dev.sheaf.Color;
import dev.sheaf.Image;
import java.util.Arrays;

/** Makes the textures of sprites and particles. */
public final class Discs {
    private static final int SIZE = 32;

    private Discs() {}

    /** Returns a soft-edged disc that is lit from one side, so that a wrong turn shows. */
    public static Image of(int hue) {
        int[] argb = new int[SIZE * SIZE];
        double radius = SIZE / 2.0;
        Arrays.setAll(argb, i -> {
            int column = i % SIZE;
            int row = i / SIZE;
            double inside = radius - Math.hypot(column + 0.5 - radius, row + 0.5 - radius);
            int light = 255 - 5 * column;
            int color = Color.multiply(hue | 0xFF606060, Color.rgb(light, light, light));
            return Color.withOpacity(color, Math.max(0, Math.min(1, inside / 4)));
        });
        return Image.ofArgb(SIZE, SIZE, argb);
    }
}
