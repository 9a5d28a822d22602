package dev.sheaf.assets.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Point;
import dev.sheaf.Sampling;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.scene.Camera;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.Scene;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Garbage;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Maps under a moving camera. */
@ExtendWith(Gpu.Check.class)
class MapViewTest {
    @TempDir
    Path folder;

    @EachBackend
    void cullingChangesNoPixel(Gpu gpu) throws IOException {
        Renderer unculled = gpu.open(Optimization.CULL);
        Random random = new Random(5);
        for (int seed = 1; seed < 24; seed++) {
            TiledMap map = TiledMap.read(RandomMap.write(folder, seed, RandomMap.Kind.RESAMPLED));
            TiledMap.Bounds bounds = map.bounds();
            Scene scene = MapPictures.scene(map);
            double angle = seed % 3 == 0 ? Math.PI / 4 : random.nextDouble(7) * (seed % 2);
            double zoom = random.nextDouble(0.5, 2);
            Consumer<Canvas> view = canvas -> {
                canvas.translate(80, 45);
                canvas.rotate(angle);
                canvas.scale(zoom);
                canvas.translate(-(bounds.x() + bounds.width() / 2.0), -(bounds.y() + bounds.height() / 2.0));
                scene.draw(canvas);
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
        Scene scene = MapPictures.scene(map);
        for (int i = 0; i < 60; i++) {
            map.setSampling(i % 2 == 0 ? Sampling.NEAREST : Sampling.LINEAR);
            // Quarters put many edges exactly on the centres of pixels.
            double zoom = i < 20 ? random.nextInt(4, 20) / 4.0 : random.nextDouble(0.9, 9);
            double pan = i < 20 ? random.nextInt(8) / 4.0 : random.nextDouble(2);
            double angle = i < 40 ? 0 : random.nextDouble(7);

            Image picture = gpu.shared().render(128, 96, canvas -> {
                canvas.rotate(angle);
                canvas.scale(zoom);
                canvas.translate(-200 + pan, -200 - pan);
                scene.draw(canvas);
            });

            Pictures.assertIdentical(gpu + " seams " + i, picture, Pictures.generate(128, 96, (x, y) -> 0x8000FF00));
        }
    }

    /** Tiled moves a layer by (1 - factor) (centre - origin), with the factors of its groups multiplied in. */
    @Test
    void layersDriftAsInTheEditor() throws IOException {
        String layers =
                "<group parallaxx='0.5' offsetx='6' offsety='2'><group parallaxx='0.5' parallaxy='2' offsetx='3'>"
                        + SmallMaps.LAYER + "</group></group>";
        TiledMap map = TiledMap.read(new SmallMaps(folder)
                .write(
                        "map.tmx",
                        SmallMaps.tmx(SmallMaps.TILESET + layers)
                                .replace("<map", "<map parallaxoriginx='4' parallaxoriginy='-1'")));
        Scene scene = MapPictures.scene(map);
        Camera camera = new Camera(40, 40).setPosition(20, 5);
        Node tiles = map.tileLayer("Ground").node().children().get(0);
        Point corner = camera.toCanvas(9 + 0.75 * (20 - 4), 2 - (5 + 1));

        assertThat(scene.nodeAt(camera, corner.x() + 0.1, corner.y() + 0.1)).contains(tiles);
        assertThat(scene.nodeAt(camera, corner.x() + 3.9, corner.y() + 3.9)).contains(tiles);
        map.setParallax(false);
        assertThat(scene.nodeAt(camera, corner.x() + 0.1, corner.y() + 0.1)).isEmpty();
    }

    @Test
    void showsWhatAGameChanges() throws IOException {
        String more = "<objectgroup><object name='coin' gid='4' x='4' y='2'/></objectgroup>"
                + "<imagelayer name='Sky' offsetx='0' offsety='4' visible='0'><image source='sheet.png'/></imagelayer>";
        TiledMap map = TiledMap.read(
                new SmallMaps(folder).write("map.tmx", SmallMaps.tmx(SmallMaps.TILESET + SmallMaps.LAYER + more)));
        Scene scene = MapPictures.scene(map);
        Renderer renderer = Gpu.of(Backend.VULKAN).shared();
        assertThat(renderer.render(16, 16, scene::draw).argb(4, 0)).isEqualTo(Color.WHITE);
        assertThat(scene.nodeAt(5, 1).flatMap(map::findObject)).contains(map.object("coin"));

        map.object("coin").node().orElseThrow().remove();
        map.imageLayer("Sky").node().setVisible(true);
        map.tileLayer("Ground").set(0, 0, null);
        map.tileLayer("Ground").set(7, 7, TiledCell.of(map.tileset("Plain").tile(2)));

        Image after = renderer.render(16, 16, scene::draw);
        assertThat(List.of(after.argb(4, 0), after.argb(0, 4), after.argb(0, 0), after.argb(15, 15)))
                .containsExactly(Color.TRANSPARENT, SmallMaps.RED, Color.TRANSPARENT, SmallMaps.BLUE);
    }

    @Test
    void aSteadyDrawAllocatesNothing() throws IOException {
        Batch batch = new Batch(500, 500);
        for (int seed = 0; seed < 8; seed++) {
            Scene scene = MapPictures.scene(TiledMap.read(RandomMap.write(folder, seed, RandomMap.Kind.RESAMPLED)));
            long least = Garbage.least(6, frame -> {
                batch.reset(500, 500);
                scene.setTime(frame % 2);
                scene.draw(batch.canvas());
            });
            assertThat(batch.size()).as("seed %d", seed).isPositive();
            assertThat(least).as("seed %d", seed).isZero();
        }
    }
}
