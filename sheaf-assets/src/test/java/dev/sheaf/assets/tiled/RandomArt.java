package dev.sheaf.assets.tiled;

import dev.sheaf.Color;
import dev.sheaf.Image;
import java.util.Random;

/** Makes pictures in which any flip or misplacement shows. */
final class RandomArt {
    static final int KEY = 0xFFFF00FF;

    private final Random random;
    private final boolean smooth;

    /** Art that will be resampled is smooth, so that a sample a hair to one side is not a mismatch. Other art is noise. */
    RandomArt(Random random, boolean smooth) {
        this.random = random;
        this.smooth = smooth;
    }

    /** Returns a picture with clear, translucent and colour-keyed patches. */
    Image make(int width, int height) {
        int[] argb = new int[width * height];
        int red = random.nextInt(100);
        int green = random.nextInt(100);
        int blue = random.nextInt(256);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int color = smooth
                        ? Color.rgb(red + Math.abs(2 * x % 300 - 150), green + Math.abs(2 * y % 300 - 150), blue)
                        : random.nextInt() | Color.BLACK;
                int patch = smooth ? (x / 23 + 3 * (y / 19)) % 9 : random.nextInt(9);
                argb[y * width + x] = switch (patch) {
                    case 1 -> Color.TRANSPARENT;
                    case 4 -> KEY;
                    case 6 -> Color.withOpacity(color, 0.75);
                    default -> color;
                };
            }
        }
        return Image.ofArgb(width, height, argb);
    }
}
