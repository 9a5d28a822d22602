package dev.sheaf.assets.tiled;

import dev.sheaf.Image;
import dev.sheaf.assets.tiled.RandomMap.Kind;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Generated maps against Tiled itself. */
@ExtendWith(Gpu.Check.class)
class TmxrasterizerTest {
    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(0, 32);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void matchesOnHalfPixels(int seed) throws Exception {
        compare(Kind.UPRIGHT, seed, 1, 0.001);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void matchesWithFlips(int seed) throws Exception {
        compare(Kind.FLIPPED, seed, 1 + seed % 3, 0.001);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void matchesWithFlipsOnHalfPixels(int seed) throws Exception {
        compare(Kind.TIED, seed, 1, 0.001);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void matchesWithScaledAndTurnedTiles(int seed) throws Exception {
        compare(Kind.RESAMPLED, seed, List.of(1.0, 1.0, 0.73).get(seed % 3), 0.01);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void matchesAtAFractionalScale(int seed) throws Exception {
        compare(Kind.UPRIGHT, seed, List.of(0.25, 0.5, 1.5).get(seed % 3), 0.01);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void matchesWithFlipsWhenShrunk(int seed) throws Exception {
        compare(Kind.FLIPPED, seed, seed % 2 == 0 ? 0.25 : 0.5, 0.01);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void drawsTiledsJsonAsItsTmx(int seed) throws Exception {
        Path tmx = RandomMap.write(folder, seed, Kind.FLIPPED);

        Image fromJson = MapPictures.sheaf(renderer(seed), MapPictures.exportJson(tmx));

        Pictures.assertIdentical("json-" + seed, fromJson, MapPictures.sheaf(renderer(seed), tmx));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.49", "0.495", "0.499", "0.4999", "0.5", "0.5001", "0.501", "0.505", "0.999", "0.001"})
    void matchesNextToATie(String fraction) throws Exception {
        Pictures.noise(8, 8, 1).write(folder.resolve("noise.png"));
        Path file = Files.writeString(folder.resolve("near.tmx"), """
                <map orientation='orthogonal' width='5' height='3' tilewidth='8' tileheight='8'>
                 <tileset firstgid='1' name='n' tilewidth='8' tileheight='8'><image source='noise.png'/></tileset>
                 <imagelayer name='i' offsetx='F' offsety='F'><image source='noise.png'/></imagelayer>
                 <objectgroup name='a'>
                  <object gid='1' x='1F' y='1F' width='8' height='8'/>
                  <object gid='3221225473' x='2F' y='1F' width='8' height='8'/>
                 </objectgroup>
                 <objectgroup name='b' offsetx='F' offsety='F'><object gid='1' x='30' y='20' width='8' height='8'/></objectgroup>
                </map>""".replace("F", fraction));

        Pictures.assertIdentical(
                "near-" + fraction, MapPictures.sheaf(renderer(0), file), MapPictures.tmxrasterizer(file, 1, 0));
    }

    private void compare(Kind kind, int seed, double scale, double fraction) throws Exception {
        Path file = RandomMap.write(folder, seed, kind);
        String name = kind + "-" + seed + "-x" + scale;
        int millis = seed % 7 * 50;
        Image actual = MapPictures.sheaf(renderer(seed), TiledMap.read(file), scale, millis / 1000.0);
        Pictures.assertClose(name, actual, MapPictures.tmxrasterizer(file, scale, millis), 3, fraction);
    }

    private static Renderer renderer(int seed) {
        return Gpu.all().toList().get(seed / 4 % 3).shared();
    }
}
