package dev.sheaf.internal.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OpacityTest {
    private static final int WIDTH = 70;
    private static final int HEIGHT = 50;

    private final Bitmap bitmap = new Bitmap(WIDTH, HEIGHT);

    /** An edit may put a true answer off once, but never makes a false one. */
    @Test
    void agreesWithThePixelsThroughRandomEdits() {
        SplittableRandom random = new SplittableRandom(1);
        int opaque = 0;
        for (int step = 0; step < 20_000; step++) {
            if (step % 5 == 0) {
                boolean hole = random.nextInt(3) == 0;
                fill(randomArea(random, hole ? 2 : WIDTH), hole ? 0xFEFEFEFE : 0xFF000000);
            }
            Area area = randomArea(random, 40);
            boolean truth = IntStream.range(0, (int) area.pixels())
                    .map(i -> (area.top + i / area.width()) * WIDTH + area.left + i % area.width())
                    .allMatch(at -> bitmap.pixels()[at] >>> 24 == 0xFF);

            assertThat(bitmap.isOpaque(area) && !truth).as("the first answer").isFalse();
            assertThat(bitmap.isOpaque(area)).as("the second answer").isEqualTo(truth);
            opaque += truth ? 1 : 0;
        }
        assertThat(opaque).isBetween(2000, 18_000);
    }

    @Test
    void anImageThatChangesInEveryFrameIsNeverLookedAt() {
        Area whole = area(0, 0, WIDTH, HEIGHT);
        bitmap.isOpaque(whole);
        for (int frame = 0; frame < 3; frame++) {
            fill(whole, -1);
            assertThat(bitmap.isOpaque(whole)).isFalse();
        }
        assertThat(bitmap.isOpaque(whole)).isTrue();
    }

    /** Changing a pixel with no word to the bitmap shows whether its block is read again. */
    @Test
    void aSmallEditCostsOnlyASmallLook() {
        Area whole = area(0, 0, WIDTH, HEIGHT);
        fill(whole, -1);
        assertThat(bitmap.isOpaque(whole)).isTrue();

        fill(area(0, 0, 1, 1), -1);
        bitmap.pixels()[WIDTH * HEIGHT - 1] = 0;

        assertThat(bitmap.isOpaque(whole)).isFalse();
        assertThat(bitmap.isOpaque(whole)).isTrue();
    }

    private void fill(Area area, int pixel) {
        int[] pixels = bitmap.edit(area.left, area.top, area.width(), area.height());
        for (int y = area.top; y < area.bottom; y++) {
            Arrays.fill(pixels, y * WIDTH + area.left, y * WIDTH + area.right, pixel);
        }
    }

    private static Area randomArea(SplittableRandom random, int side) {
        int left = random.nextInt(WIDTH);
        int top = random.nextInt(HEIGHT);
        return area(
                left,
                top,
                Math.min(WIDTH, left + 1 + random.nextInt(side)),
                Math.min(HEIGHT, top + 1 + random.nextInt(side)));
    }

    private static Area area(int left, int top, int right, int bottom) {
        Area area = new Area();
        area.set(left, top, right, bottom);
        return area;
    }
}
