package dev.sheaf.gpu.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.Bitmap;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MipmapsTest {
    @ParameterizedTest
    @CsvSource({"2,1", "1,7", "16,16", "37,21", "3,200", "255,5"})
    void everyLevelKeepsTheMeanOfTheSource(int width, int height) {
        Bitmap source = new Bitmap(width, height);
        Arrays.setAll(source.pixels(), i -> i % width == width - 1 || i / width == height - 1 ? 255 : 20);
        Area all = new Area();
        all.set(0, 0, width, height);
        Mipmaps mipmaps = new Mipmaps(width, height);

        mipmaps.generate(source, all, all);

        Area place = new Area();
        for (int level = 1; level <= mipmaps.levels(); level++) {
            mipmaps.locate(level, place);
            double mean =
                    IntStream.of(pixels(mipmaps.bitmap(), place)).average().orElseThrow();
            // Each level rounds once.
            assertThat(mean).isCloseTo(IntStream.of(source.pixels()).average().orElseThrow(), within(0.5 * level));
        }
        assertThat(place.width() * place.height()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"2,1", "1,7", "16,16", "37,21", "3,200", "255,5"})
    void patchingAfterEachChangeEqualsStartingAfresh(int width, int height) {
        SplittableRandom random = new SplittableRandom(width);
        Bitmap source = new Bitmap(width + 3, height + 2);
        Area area = new Area();
        area.set(3, 2, width + 3, height + 2);
        Mipmaps patched = new Mipmaps(width, height);
        Area change = new Area();
        for (int step = 0; step < 200; step++) {
            int x = random.nextInt(area.left, area.right);
            int y = random.nextInt(area.top, area.bottom);
            source.pixels()[y * source.width() + x] = random.nextInt();
            change.set(x, y, x + 1, y + 1);
            patched.generate(source, area, change);

            Mipmaps fresh = new Mipmaps(width, height);
            fresh.generate(source, area, area);
            assertThat(patched.bitmap().pixels()).isEqualTo(fresh.bitmap().pixels());
        }
    }

    private static int[] pixels(Bitmap bitmap, Area area) {
        return IntStream.range(0, area.width() * area.height())
                .map(i ->
                        bitmap.pixels()[(area.top + i / area.width()) * bitmap.width() + area.left + i % area.width()])
                .toArray();
    }
}
