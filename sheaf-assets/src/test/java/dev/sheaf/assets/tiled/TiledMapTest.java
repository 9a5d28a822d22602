package dev.sheaf.assets.tiled;

import static dev.sheaf.assets.tiled.SmallMaps.BLUE;
import static dev.sheaf.assets.tiled.SmallMaps.GOOD;
import static dev.sheaf.assets.tiled.SmallMaps.GREEN;
import static dev.sheaf.assets.tiled.SmallMaps.JSON;
import static dev.sheaf.assets.tiled.SmallMaps.LAYER;
import static dev.sheaf.assets.tiled.SmallMaps.RED;
import static dev.sheaf.assets.tiled.SmallMaps.TILESET;
import static dev.sheaf.assets.tiled.SmallMaps.layer;
import static dev.sheaf.assets.tiled.SmallMaps.tmx;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sheaf.Blend;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What tmxrasterizer 1.8 cannot check: templates, older and newer formats, and files as people save them. */
@ExtendWith(Gpu.Check.class)
class TiledMapTest {
    private static final String ALL_FOUR = "RRGG RRGG BBWW BBWW";

    private static final String FIRST_CELL = layer("<data encoding='csv'>1,0,0,0</data>");

    @TempDir
    Path folder;

    private SmallMaps maps;

    @BeforeEach
    void writeNeighbours() throws IOException {
        maps = new SmallMaps(folder);
        maps.write("my sets/plain.tsx", TILESET.replace("sheet.png", "../sheet.png"));
        maps.write("my sets/plain.TSJ", "{\"tilewidth\": 2, \"tileheight\": 2, \"image\": \"..\\\\sheet.png\"}");
        maps.write(
                "my sets/wide.tx",
                "<template><tileset firstgid='7' source='plain.TSJ'/><object gid='8' width='4' height='1'/></template>");
        maps.write("my sets/wide.tj", """
                {"type": "template", "tileset": {"firstgid": 7, "source": "plain.tsx"},
                 "object": {"gid": 8, "width": 4, "height": 1}}""");
    }

    @Test
    void gameCodeCanAskWhatTheMapSays() throws IOException {
        String tileset = TILESET.replace("</tileset>", "<tile id='0' probability='0.25'/></tileset>");
        TiledMap map = TiledMap.read(maps.write(
                "asked.tmx",
                "<map orientation='orthogonal' width='2' height='2' tilewidth='3' tileheight='5' backgroundcolor='#102030'>"
                        + tileset + LAYER + "</map>"));

        assertThat(map.backgroundColor()).isEqualTo(0xFF102030);
        assertThat(List.of(map.cellWidth(), map.cellHeight()))
                .map(Number::intValue)
                .containsExactly(3, 5);
        assertThat(map.findLayer("Ground")).contains(map.tileLayer("Ground"));
        assertThat(map.findLayer("Sky")).isEmpty();
        assertThat(map.tileLayer("Ground").cellBounds(1, 1)).isEqualTo(Rect.of(3, 5, 3, 5));
        assertThat(map.tilesets().get(0).tile(0).probability()).isEqualTo(0.25);
        assertThat(map.isInfinite()).isFalse();
        assertThat(TiledMap.read(maps.write("endless.tmx", tmx("").replace("<map", "<map infinite='1'")))
                        .isInfinite())
                .isTrue();
    }

    static Stream<Arguments> sameMaps() throws IOException {
        return Stream.of(
                arguments("CRLF.TMX", GOOD.replace("\n", "\r\n")),
                arguments("bom.tmx", "\uFEFF<?xml version='1.0' encoding='UTF-8'?>" + GOOD),
                arguments("doctype.tmx", "<!DOCTYPE map SYSTEM 'absent.dtd'>" + GOOD),
                arguments("comment.tmx", GOOD.replace("3,4", "<!-- south --><![CDATA[3, 4]]>,")),
                arguments("decimals.tmx", GOOD.replace("'2'", "'2.0'")),
                arguments("backslash.tmx", tmx("<tileset firstgid='1' source='my sets\\plain.tsx'/>" + LAYER)),
                arguments("json-tileset.tmx", tmx("<tileset firstgid='1' source='my sets/plain.TSJ'/>" + LAYER)),
                arguments("tileset-last.tmx", tmx(LAYER + TILESET)),
                arguments("signed.tmx", GOOD.replace("3,4", "3,-2147483644")),
                arguments(
                        "wrapped.tmx",
                        tmx(TILESET + layer(Encoding.BASE64.data(1, 2, 3, 4).replace("AAAA", "AA\n  AA")))),
                arguments(
                        "shapes.tmx",
                        tmx(
                                TILESET + LAYER
                                        + "<objectgroup><object width='3' height='3'><ellipse/></object></objectgroup><imagelayer/>")),
                arguments(
                        "hidden.tmx",
                        tmx(TILESET + LAYER
                                + "<group visible='0'><imagelayer><image source='gone.png'/></imagelayer></group>")),
                arguments("plain.json", JSON),
                arguments("decimals.json", JSON.replace("3, 4]", "3.0, 4e0]")),
                arguments("BOM.TMJ", "\uFEFF" + JSON.replace("\n", "\r\n")),
                arguments(
                        "properties.tmj",
                        JSON.replace(
                                "\"layers\"",
                                "\"properties\": [{\"value\": {\"layers\": [{}], \"a\": [[1]]}}], \"layers\"")),
                arguments(
                        "xml-tileset.tmj", JSON.replace("\"name\": \"Plain\"", "\"source\": \"my sets\\/plain.tsx\"")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("sameMaps")
    void readsFilesAsTheyAreSaved(String name, String text) throws IOException {
        assertThat(colors(maps.write(name, text))).isEqualTo(ALL_FOUR);
    }

    @Test
    void readsOtherCharacterEncodings() throws IOException {
        String latin = "<?xml version='1.0' encoding='ISO-8859-1'?>" + GOOD.replace("Ground", "Forêt");

        assertThat(colors(Files.writeString(folder.resolve("latin.tmx"), latin, ISO_8859_1)))
                .isEqualTo(ALL_FOUR);
        assertThat(colors(Files.writeString(folder.resolve("wide.tmx"), GOOD, UTF_16)))
                .isEqualTo(ALL_FOUR);
        assertThat(colors(Files.writeString(folder.resolve("wide.tmj"), JSON, UTF_16)))
                .isEqualTo(ALL_FOUR);
    }

    @Test
    void readsFromAZipFile() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("maps.zip"), Map.of("create", "true"))) {
            assertThat(colors(new SmallMaps(zip.getPath("/")).write("map.tmx", GOOD)))
                    .isEqualTo(ALL_FOUR);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            template='my sets/wide.tx' y='1'                       | GGGG .... .... ....
            template='my sets/wide.tj' y='1'                       | GGGG .... .... ....
            template='my sets/wide.tx' y='1' gid='3'               | BBBB .... .... ....
            template='my sets/wide.tx' y='2' width='1' height='2'  | G... G... .... ....
            template='my sets/wide.tx' x='1' rotation='90'         | .G.. .G.. .G.. .G..
            template='my sets/wide.tx' y='1' visible='0'           | .... .... .... ....
            gid='1' y='2'                                          | RR.. RR.. .... ....
            gid='1' x='0.5' y='2.5'                                | .... .RR. .RR. ....
            gid='1' x='0.4999999' y='2.499'                        | RR.. RR.. .... ....
            gid='1' y='2' opacity='0'                              | .... .... .... ....
            """)
    void placesObjects(String attributes, String expected) throws IOException {
        assertThat(colorsOf(TILESET + "<objectgroup><object " + attributes + "/></objectgroup>"))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                                                   | x='3' width='3' height='2' | GBB. GBB. .... ....
            tilerendersize='grid'                                | x='2' width='6' height='1' | GW.. GW.. .... ....
            tilerendersize='grid' fillmode='preserve-aspect-fit' | x='4' width='1' height='2' | .B.. .B.. .... ....
            """)
    void cutsAndFitsTilesOfACollection(String tileset, String tile, String expected) throws IOException {
        String collection = "<tileset firstgid='1' " + tileset + "><tile id='0' " + tile
                + "><image source='sheet.png'/></tile></tileset>";

        assertThat(colorsOf(collection + FIRST_CELL)).isEqualTo(expected);
    }

    @Test
    void addsALayerInAddMode() throws IOException {
        String cyanLight = layer("<data encoding='csv'>2,0,0,0</data>") + layer("<data encoding='csv'>3,0,0,0</data>");

        assertThat(colorsOf(TILESET + LAYER + cyanLight.replace("<layer", "<layer mode='add'")))
                .isEqualTo("WWGG WWGG BBWW BBWW");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            normal, SRC_OVER
            add, PLUS
            multiply, MULTIPLY
            screen, SCREEN
            overlay, OVERLAY
            darken, DARKEN
            lighten, LIGHTEN
            color-dodge, COLOR_DODGE
            color-burn, COLOR_BURN
            hard-light, HARD_LIGHT
            soft-light, SOFT_LIGHT
            difference, DIFFERENCE
            exclusion, EXCLUSION
            """)
    void blendsALayerAsItsGroupSays(String mode, Blend blend) throws IOException {
        String white = layer("<data encoding='csv'>4,4,4,4</data>");
        String under = white.replace("<layer", "<layer opacity='0.8' tintcolor='#c06030'");
        String over = "<group mode='" + mode + "' tintcolor='#40a0e0'>" + white + "</group>";
        Renderer renderer = Gpu.of(Backend.VULKAN).shared();

        Image picture = MapPictures.sheaf(renderer, maps.write("map.tmx", tmx(TILESET + under + over)));

        Image expected = renderer.render(4, 4, canvas -> {
            canvas.clear(0xCCC06030);
            canvas.fill(Paint.of(0xFF40A0E0).withBlend(blend));
        });
        Pictures.assertClose("mode-" + mode, picture, expected, 1, 0);
    }

    @Test
    void readsOldForms() throws IOException {
        String keyedTiles = "\"tiles\": {\"0\": {\"animation\": [{\"tileid\": 2, \"duration\": 9}]}}, \"image\"";

        assertThat(colors(maps.write("old.json", JSON.replace("\"image\"", keyedTiles))))
                .isEqualTo("BBGG BBGG BBWW BBWW");
        assertThat(colorsOf(TILESET + FIRST_CELL.replace("<layer", "<layer x='1' y='1'")))
                .isEqualTo(".... .... ..RR ..RR");
        assertThat(colorsOf("<imagelayer x='0' y='1'><image source='sheet.png'/></imagelayer>"))
                .isEqualTo(".... RRGG RRGG .... ....");
    }

    private String colorsOf(String content) throws IOException {
        return colors(maps.write("map.tmx", tmx(content)));
    }

    /** Spells the picture with a letter for each pixel, and a space between rows. */
    private static String colors(Path file) throws IOException {
        Image picture = MapPictures.sheaf(Gpu.of(Backend.VULKAN).shared(), file);
        Map<Integer, String> letters =
                Map.of(RED, "R", GREEN, "G", BLUE, "B", Color.WHITE, "W", Color.TRANSPARENT, ".");
        return IntStream.range(0, picture.height())
                .mapToObj(y -> IntStream.range(0, picture.width())
                        .mapToObj(x -> letters.getOrDefault(picture.argb(x, y), "?"))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }
}
