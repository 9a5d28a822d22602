package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SharedDataTest {
    @Test
    void drawingThousandsOfPathsAgainAddsNoCells() {
        List<VectorPath> paths = IntStream.range(0, 5000)
                .mapToObj(i -> VectorPath.builder()
                        .polygon(0, 0, 9, 1, 3, 5 + i / 1000.0)
                        .build())
                .toList();
        Batch batch = new Batch(64, 64);
        int once = 0;
        // A path's cells are kept from its third draw on.
        for (int frame = 0; frame < 5; frame++) {
            once = rowsFor(batch, paths, 1);
        }

        assertThat(rowsFor(batch, paths, 10)).isLessThan(once + once / 10);
    }

    private static int rowsFor(Batch batch, List<VectorPath> paths, int times) {
        batch.clear();
        IntStream.range(0, times)
                .forEach(i -> paths.forEach(path -> batch.canvas().fill(path, Color.WHITE)));
        batch.recording().finish();
        return batch.recording().data().rows().rows();
    }
}
