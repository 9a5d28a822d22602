package dev.sheaf.assets.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Image;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.gpu.Backend;
import dev.sheaf.scene.Scene;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Gpu.Check.class)
class WorldTest {
    private static final String WORLD = """
            {"type": "world", "maps": [{"fileName": "town.tmx", "x": 1, "y": 2}, {"fileName": "far/cave.tmx", "x": -9}],
             "patterns": [{"regexp": "land_(-?\\\\d+)_0*(\\\\d{1,3})\\\\.tm[xj]", "multiplierX": 4, "multiplierY": -5, "offsetY": 3}]}""";

    @TempDir
    Path folder;

    private SmallMaps maps;

    @BeforeEach
    void writeMaps() throws IOException {
        maps = new SmallMaps(folder);
        maps.write("town.tmx", SmallMaps.GOOD);
        maps.write("far/cave.tmx", SmallMaps.GOOD.replace("sheet.png", "../sheet.png"));
        maps.write("land_0_00.tmx", SmallMaps.GOOD.replace("1,2,", "4,0,"));
        maps.write("land_-1_02.tmx", SmallMaps.GOOD.replace("1,2,", "3,3,"));
    }

    @Test
    void listedMapsComeBeforeThoseThatPatternsMatch() throws IOException {
        maps.write("._land_0_00.tmx", "what macOS adds to a copy");

        TiledWorld world = TiledWorld.read(maps.write("a.world", WORLD));

        assertThat(world.places())
                .extracting(place -> place.file().fileName() + " " + place.x() + " " + place.y())
                .containsExactly("town.tmx 1 2", "cave.tmx -9 0", "land_-1_02.tmx -4 -7", "land_0_00.tmx 0 3");
        assertThat(world.bounds()).isEqualTo(new TiledMap.Bounds(-9, -7, 14, 14));
    }

    @Test
    void itLooksAsInTiled() throws Exception {
        Path file = maps.write("a.world", WORLD);
        Scene scene = new Scene();
        scene.add(TiledWorld.read(file).node()).setPosition(9, 7);

        Image picture = Gpu.of(Backend.VULKAN).shared().render(14, 14, scene::draw);

        Pictures.assertIdentical("world", picture, MapPictures.tmxrasterizer(file, 1, 0));
    }

    @Test
    void itsMapsShareTheirImages() throws IOException {
        TiledWorld world = TiledWorld.read(maps.write("a.world", WORLD));

        assertThat(world.places().stream()
                        .map(place ->
                                place.map().tilesets().get(0).tile(0).image().image())
                        .distinct())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            'maps': []                                                               ; lists no maps
            'maps': [{'x': 1}]                                                       ; the map has no fileName
            'maps': [{'fileName': 'lost.tmx'}]                                       ; lost.tmx: no such file
            'maps': [{'fileName': 'town.tmx', 'x': 'left'}]                          ; the map's x is "left"
            'maps': [{'fileName': 'a.world'}]                                        ; but this is a world
            'maps': [{'fileName': 'town.tmx'}, {'fileName': './town.tmx', 'x': 4}]   ; is in two places
            'patterns': [{'regexp': 'land_(.)'}]                                     ; must capture two numbers
            'patterns': [{'regexp': 'land_(.)(.'}]                                   ; is not valid: Unclosed group
            'patterns': [{'regexp': '(t)(o)wn'}]                                     ; takes "t" from "town.tmx"
            'patterns': [{'regexp': '((){999}){999}'}]                               ; groups that are not repeated
            'patterns': [{'regexp': '(|||)(|||)'}]                                   ; 200 characters or 4 bars
            'patterns': [{'regexp': '(.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.*)(!)'}]; more steps than the limit
            """)
    void aBrokenOneIsRefused(String content, String message) throws IOException {
        Path file = maps.write("a.world", "{" + content.replace('\'', '"') + "}");

        assertThatThrownBy(() -> TiledWorld.read(file))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(message);
    }

    @Test
    void onTheClassPathItHasToListItsMaps() throws IOException {
        maps.write("patterns.world", WORLD);
        maps.write("listed.world", WORLD.replace("patterns", "unused"));

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            assertThat(TiledWorld.read(Asset.resource(loader, "listed.world")).places())
                    .hasSize(2);
            assertThatThrownBy(() -> TiledWorld.read(Asset.resource(loader, "patterns.world")))
                    .hasMessageContaining("patterns cannot search the class path");
        }
    }
}
