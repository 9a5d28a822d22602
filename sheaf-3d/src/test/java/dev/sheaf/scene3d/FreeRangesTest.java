package dev.sheaf.scene3d;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FreeRangesTest {
    @Test
    void rangesNeverOverlapAndJoinAgain() {
        SplittableRandom random = new SplittableRandom(2);
        FreeRanges free = new FreeRanges(1000);
        BitSet used = new BitSet();
        List<int[]> taken = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            int length = random.nextInt(1, 60);
            int start = free.take(length);
            if (start == FreeRanges.NONE) {
                assertThat(IntStream.rangeClosed(0, 1000 - length))
                        .noneMatch(at -> used.get(at, at + length).isEmpty());
                int[] range = taken.remove(random.nextInt(taken.size()));
                free.giveBack(range[0], range[1]);
                used.clear(range[0], range[0] + range[1]);
            } else {
                assertThat(used.get(start, start + length).isEmpty() && start + length <= 1000)
                        .isTrue();
                used.set(start, start + length);
                taken.add(new int[] {start, length});
            }
        }
        taken.forEach(range -> free.giveBack(range[0], range[1]));
        assertThat(free.isAllFree()).isTrue();
    }
}
