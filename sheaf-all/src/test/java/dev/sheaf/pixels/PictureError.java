package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Image;
import dev.sheaf.internal.recording.Insides;
import dev.sheaf.testing.Pictures;

/** How far a picture is from its reference, in premultiplied channels from 0 to 255. */
final class PictureError {
    private PictureError() {}

    /** Asserts that the mean error is under 0.5, and that at most 0.1% of the pixels are off by more than 32. */
    static void assertAgrees(String name, Image actual, Image expected) {
        Pictures.assertClose(name, actual, expected, 32, 0.001);
        assertThat(mean(actual, expected)).as("mean error of " + name).isLessThan(0.5);
    }

    /** Returns the mean over all pixels, for the channel in which that is greatest. */
    static double mean(Image actual, Image expected) {
        int[] got = Insides.bitmap(actual).pixels();
        int[] wanted = Insides.bitmap(expected).pixels();
        long worst = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            long sum = 0;
            for (int i = 0; i < got.length; i++) {
                sum += Math.abs((got[i] >> shift & 0xFF) - (wanted[i] >> shift & 0xFF));
            }
            worst = Math.max(worst, sum);
        }
        return (double) worst / got.length;
    }
}
