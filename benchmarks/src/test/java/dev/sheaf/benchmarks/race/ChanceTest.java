package dev.sheaf.benchmarks.race;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ChanceTest {
    private static final int WIDTH = 720;
    private static final int HEIGHT = 360;

    @Test
    void anotherDrawIsAlikeAndATenthFewerIsNot() {
        assertThat(Chance.differing(dots(1, 40_000), dots(2, 40_000))).isZero();
        assertThat(Chance.differing(dots(1, 400), dots(2, 400))).isZero();
        assertThat(Chance.differing(dots(1, 36_000), dots(2, 40_000))).isGreaterThan(0.5);
    }

    private static Image dots(long seed, int count) {
        int[] argb = new int[WIDTH * HEIGHT];
        Arrays.fill(argb, Color.BLACK);
        new SplittableRandom(seed).ints(count, 0, argb.length).forEach(at -> argb[at] += 20);
        return Image.ofArgb(WIDTH, HEIGHT, argb);
    }
}
