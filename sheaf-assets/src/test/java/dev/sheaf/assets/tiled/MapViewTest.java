package dev.sheaf.assets.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Sampling;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Maps under a moving camera. */
class MapViewTest {
    @TempDir
    Path folder;

    @EachBackend
    void cullingChangesNoPixel(Gpu gpu) throws IOException {
        Renderer unculled = gpu.open(Optimization.CULL);
        Random random = new Random(5);
        for (int seed = 0; seed < 24; seed++) {
            TiledMap map = TiledMap.read(RandomMap.write(folder, seed, RandomMap.Kind.RESAMPLED));
            TiledMap.Bounds bounds = map.bounds();
            double angle = seed % 3 == 0 ? Math.PI / 4 : random.nextDouble(7) * (seed % 2);
            double zoom = random.nextDouble(0.5, 2);
            Consumer<Canvas> view = canvas -> {
                canvas.clear(Color.BLACK);
                canvas.translate(80, 45);
                canvas.rotate(angle);
                canvas.scale(zoom);
                canvas.translate(-(bounds.x() + bounds.width() / 2.0), -(bounds.y() + bounds.height() / 2.0));
                map.draw(canvas);
            };

            Pictures.assertIdentical(
                    gpu + " culling " + seed, gpu.shared().render(160, 90, view), unculled.render(160, 90, view));
        }
    }

    /** The tile is green between red and blue ones. At half opacity, a gap, an overlap or a bleed each change a pixel. */
    @EachBackend
    void tilesLeaveNoSeamAtAnyZoomPanOrAngle(Gpu gpu) throws IOException {
        Random random = new Random(9);
        int[] gids =
                random.ints(200 * 200).map(flags -> (flags & 0xE0000000) | 2).toArray();
        String layer = "<layer width='200' height='200' opacity='0.5'>" + Encoding.ZLIB.data(gids) + "</layer>";
        TiledMap map = TiledMap.read(new SmallMaps(folder).write("map.tmx", SmallMaps.tmx(SmallMaps.TILESET + layer)));
        for (int i = 0; i < 60; i++) {
            TiledMap sampled = map.withSampling(i % 2 == 0 ? Sampling.NEAREST : Sampling.LINEAR);
            // Quarters put many edges exactly on the centres of pixels.
            double zoom = i < 20 ? random.nextInt(4, 20) / 4.0 : random.nextDouble(0.9, 9);
            double pan = i < 20 ? random.nextInt(8) / 4.0 : random.nextDouble(2);
            double angle = i < 40 ? 0 : random.nextDouble(7);

            Image picture = gpu.shared().render(128, 96, canvas -> {
                canvas.rotate(angle);
                canvas.scale(zoom);
                canvas.translate(-200 + pan, -200 - pan);
                sampled.draw(canvas);
            });

            Pictures.assertIdentical(gpu + " seams " + i, picture, Pictures.generate(128, 96, (x, y) -> 0x8000FF00));
        }
    }

    @Test
    void aRepeatingImageCostsNoMoreFromVeryFarAway() throws IOException {
        String layer = "<imagelayer repeatx='1' repeaty='1'><image source='sheet.png'/></imagelayer>";
        TiledMap map = TiledMap.read(new SmallMaps(folder).write("map.tmx", SmallMaps.tmx(layer)));
        Batch batch = new Batch(20, 20);
        batch.canvas().scale(1e-9);

        map.draw(batch.canvas());

        assertThat(batch.size() + batch.culled()).isBetween(400L, 42L * 42);
    }

    @Test
    void aSteadyDrawAllocatesNothing() throws IOException {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Batch batch = new Batch(500, 500);
        for (int seed = 0; seed < 8; seed++) {
            TiledMap map = TiledMap.read(RandomMap.write(folder, seed, RandomMap.Kind.RESAMPLED));
            long least = Long.MAX_VALUE;
            for (int frame = 0; frame < 4; frame++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                batch.reset(500, 500);
                map.draw(batch.canvas(), frame);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).as("seed %d", seed).isZero();
        }
    }
}
