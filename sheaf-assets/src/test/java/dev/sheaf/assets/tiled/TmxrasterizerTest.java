package dev.sheaf.assets.tiled;

import dev.sheaf.Image;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Generated maps against Tiled itself. {@code -Dsheaf.maps=1000} tries more of them. */
@ExtendWith(Gpu.Check.class)
class TmxrasterizerTest {
    private static final int MAPS = Integer.getInteger("sheaf.maps", 48);

    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(0, MAPS);
    }

    static IntStream fewerSeeds() {
        return IntStream.range(0, MAPS / 3);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void matchesAtFullSize(int seed) throws Exception {
        compare("full-" + seed, RandomMap.write(folder, seed, false), seed, 1, 0.001);
    }

    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void matchesWithScaledAndTurnedTiles(int seed) throws Exception {
        compare("turned-" + seed, RandomMap.write(folder, seed, true), seed, 1, 0.01);
    }

    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void matchesAtAnotherScale(int seed) throws Exception {
        double scale = List.of(2.0, 0.5, 1.5, 0.73, 3.0).get(seed % 5);
        compare("scaled-" + seed, RandomMap.write(folder, seed, true), seed, scale, 0.01);
    }

    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void drawsTiledsJsonAsItsTmx(int seed) throws Exception {
        Path tmx = RandomMap.write(folder, seed, false);

        Image fromJson = MapPictures.sheaf(renderer(seed), MapPictures.exportJson(tmx));

        Pictures.assertIdentical("json-" + seed, fromJson, MapPictures.sheaf(renderer(seed), tmx));
    }

    private static void compare(String name, Path file, int seed, double scale, double fraction) throws Exception {
        int millis = seed % 7 * 50;
        Image actual = MapPictures.sheaf(renderer(seed), TiledMap.read(file), scale, millis / 1000.0);
        Pictures.assertClose(name, actual, MapPictures.tmxrasterizer(file, scale, millis), 3, fraction);
    }

    private static Renderer renderer(int seed) {
        return Gpu.all().toList().get(seed % 3).shared();
    }
}
