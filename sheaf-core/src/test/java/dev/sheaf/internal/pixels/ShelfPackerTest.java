package dev.sheaf.internal.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShelfPackerTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void placesNeverOverlapAndAllComeBack(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        ShelfPacker packer = new ShelfPacker(256);
        List<Area> taken = new ArrayList<>();
        for (int step = 0; step < 3000; step++) {
            Area place = new Area();
            int width = 1 + random.nextInt(20 * seed);
            int height = 1 + random.nextInt(20 * seed);
            if (packer.allocate(width, height, place)) {
                assertThat(new int[] {place.width(), place.height()}).containsExactly(width, height);
                assertThat(Math.max(place.right, place.bottom)).isLessThanOrEqualTo(256);
                assertThat(taken.stream().anyMatch(place::overlaps)).isFalse();
                taken.add(place);
            } else {
                packer.free(taken.remove(random.nextInt(taken.size())));
            }
        }
        taken.forEach(packer::free);

        assertThat(packer.allocate(256, 256, new Area())).isTrue();
    }

    @Test
    void equalTilesFillAPage() {
        ShelfPacker packer = new ShelfPacker(256);
        int placed = 0;
        while (packer.allocate(16, 16, new Area())) {
            placed++;
        }

        assertThat(placed).isEqualTo(256);
    }
}
