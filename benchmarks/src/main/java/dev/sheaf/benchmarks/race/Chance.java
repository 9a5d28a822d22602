package dev.sheaf.benchmarks.race;

import dev.sheaf.Image;

/**
 * Tells whether two pictures of many small things could be two draws from one distribution. It takes the difference of
 * their light in each small cell. If that is only chance, the differences in a region cancel, and their sum is about the
 * root of the sum of their squares. The test so finds its own scale, whatever the number of things.
 */
final class Chance {
    /** Several times the size of a particle, so that neighbouring cells are nearly independent. */
    private static final int CELL = 12;

    private static final int REGION_WIDTH = 20 * CELL;
    private static final int REGION_HEIGHT = 15 * CELL;
    private static final double MOST_DEVIATIONS = 4;

    private Chance() {}

    /** Returns the fraction of the regions in which a channel differs by more than chance explains. */
    static double differing(Image picture, Image reference) {
        int[] a = picture.toArgb();
        int[] b = reference.toArgb();
        int regions = 0;
        int differing = 0;
        for (int top = 0; top + REGION_HEIGHT <= picture.height(); top += REGION_HEIGHT) {
            for (int left = 0; left + REGION_WIDTH <= picture.width(); left += REGION_WIDTH) {
                boolean differs = false;
                for (int shift = 0; shift < 24; shift += 8) {
                    differs |= differs(a, b, top * picture.width() + left, picture.width(), shift);
                }
                regions++;
                differing += differs ? 1 : 0;
            }
        }
        return (double) differing / regions;
    }

    private static boolean differs(int[] a, int[] b, int corner, int width, int shift) {
        double sum = 0;
        double squares = 0;
        for (int y = 0; y < REGION_HEIGHT; y += CELL) {
            for (int x = 0; x < REGION_WIDTH; x += CELL) {
                double difference = 0;
                for (int pixel = 0; pixel < CELL * CELL; pixel++) {
                    int at = corner + (y + pixel / CELL) * width + x + pixel % CELL;
                    difference += (a[at] >> shift & 0xFF) - (b[at] >> shift & 0xFF);
                }
                sum += difference;
                squares += difference * difference;
            }
        }
        return Math.abs(sum) > MOST_DEVIATIONS * Math.sqrt(squares);
    }
}
