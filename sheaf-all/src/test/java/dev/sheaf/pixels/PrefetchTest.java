package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.scene.tile.Cell;
import dev.sheaf.scene.tile.Tile;
import dev.sheaf.scene.tile.TileGrid;
import dev.sheaf.scene.tile.TileLayer;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.stream.IntStream;

/** Lists that are uploaded before they show. */
class PrefetchTest {
    private static final int RED = 0xFFFF0000;
    private static final int ENTRIES = 1000;
    private static final int ENTRY_BYTES = 32;

    @EachBackend
    void aPrefetchedListShowsNothingUntilItIsDrawnAndThenOnlyItsChangesAreUploaded(Gpu gpu) {
        Renderer renderer = gpu.shared();
        QuadList list = new QuadList().resize(ENTRIES);
        IntStream.range(0, ENTRIES).forEach(i -> setPixel(list, i, Color.WHITE));

        Image before = renderer.render(100, 10, canvas -> {
            canvas.clear(RED);
            canvas.prefetch(list);
        });
        assertThat(renderer.stats().uploadedBytes()).isGreaterThan(ENTRIES * ENTRY_BYTES);
        setPixel(list, 7, Color.BLACK);
        Image after = renderer.render(100, 10, canvas -> canvas.draw(list));

        assertThat(renderer.stats().uploadedBytes()).isLessThan(ENTRIES);
        assertIdentical(gpu + "-prefetched", before, Pictures.generate(100, 10, (x, y) -> RED));
        assertIdentical(
                gpu + "-drawn",
                after,
                Pictures.generate(100, 10, (x, y) -> x == 7 && y == 0 ? Color.BLACK : Color.WHITE));
    }

    /** A column of patches comes into view every 64 frames. Only a heap that starts again may upload several patches at once. */
    @AnyBackend
    void aPanningMapUploadsItsPatchesOneAtATime(Gpu gpu) {
        Renderer renderer = gpu.open();
        TileLayer layer = new TileLayer(TileGrid.orthogonal(1, 1));
        Cell cell = Cell.of(Tile.of(Pictures.noise(1, 1, 1).region()));
        IntStream.range(0, 1024 * 128).forEach(i -> layer.set(i % 1024, i / 1024, cell));
        long patchBytes = 64 * 32 * ENTRY_BYTES;

        long[] crowded = IntStream.range(0, 400)
                .mapToLong(frame -> {
                    renderer.render(128, 128, canvas -> {
                        canvas.translate(-frame, 0);
                        layer.draw(canvas, 0, Paint.DEFAULT);
                    });
                    return renderer.stats().uploadedBytes();
                })
                .filter(bytes -> bytes > 2 * patchBytes)
                .toArray();

        assertThat(crowded).hasSizeBetween(1, 4);
    }

    private static void setPixel(QuadList list, int index, int color) {
        list.setRoundRect(index, index % 100, Math.floorDiv(index, 100), 1, 1, 0, color, Paint.DEFAULT);
    }
}
