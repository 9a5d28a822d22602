package dev.sheaf.benchmarks.ui;

import dev.sheaf.Color;
import dev.sheaf.Image;
import java.util.SplittableRandom;

/** Seeded colours and images, made without any of the contenders. */
final class Artwork {
    private static final int RIDGES = 4;

    private Artwork() {}

    static int vivid(SplittableRandom random) {
        double hue = random.nextDouble(2 * Math.PI);
        return Color.rgb(wave(hue), wave(hue + 2 * Math.PI / 3), wave(hue - 2 * Math.PI / 3));
    }

    static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            mixed |= (int) Math.round((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share) << shift;
        }
        return mixed;
    }

    /** Returns opaque ridges under a sky. */
    static Image landscape(int width, int height, SplittableRandom random) {
        int zenith = vivid(random);
        int haze = mix(vivid(random), Color.WHITE, 0.6);
        int rock = mix(zenith, Color.BLACK, 0.75);
        double[] phases = random.doubles(RIDGES, 0, 100).toArray();
        int[] pixels = new int[width * height];
        double[] crests = new double[RIDGES];
        for (int x = 0; x < width; x++) {
            for (int ridge = 0; ridge < RIDGES; ridge++) {
                double along = phases[ridge] + 7.0 * x / width;
                crests[ridge] = height * (0.45 + 0.13 * ridge + 0.06 * Math.sin(along) + 0.02 * Math.sin(3.3 * along));
            }
            for (int y = 0; y < height; y++) {
                int color = mix(zenith, haze, Math.min(1, 2.0 * y / height));
                for (int ridge = 0; ridge < RIDGES && y > crests[ridge]; ridge++) {
                    color = mix(color, rock, 0.4 * Math.min(1, y - crests[ridge]));
                }
                pixels[y * width + x] = color;
            }
        }
        return Image.ofArgb(width, height, pixels);
    }

    /** Returns a rosette on a transparent ground. */
    static Image icon(int size, SplittableRandom random) {
        int rim = vivid(random);
        int petals = random.nextInt(5, 10);
        double half = size / 2.0;
        int[] pixels = new int[size * size];
        for (int at = 0; at < pixels.length; at++) {
            int row = at / size;
            double x = at % size + 0.5 - half;
            double y = row + 0.5 - half;
            double distance = Math.hypot(x, y);
            double reach = (half - 1) * (0.92 + 0.08 * Math.cos(petals * Math.atan2(y, x)));
            pixels[at] = Color.withOpacity(
                    mix(Color.WHITE, rim, Math.min(1, 2 * distance / half)),
                    Math.max(0, Math.min(1, reach - distance)));
        }
        return Image.ofArgb(size, size, pixels);
    }

    private static int wave(double angle) {
        return (int) (135 + 85 * Math.cos(angle));
    }
}
