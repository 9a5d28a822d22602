package dev.sheaf.assets.tiled;

import static dev.sheaf.assets.tiled.SmallMaps.GOOD;
import static dev.sheaf.assets.tiled.SmallMaps.JSON;
import static dev.sheaf.assets.tiled.SmallMaps.LAYER;
import static dev.sheaf.assets.tiled.SmallMaps.TILESET;
import static dev.sheaf.assets.tiled.SmallMaps.layer;
import static dev.sheaf.assets.tiled.SmallMaps.tmx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sheaf.Batch;
import dev.sheaf.assets.AssetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BrokenMapTest {
    @TempDir
    Path folder;

    private SmallMaps maps;

    @BeforeEach
    void writeNeighbours() throws IOException {
        maps = new SmallMaps(folder);
        maps.write("text.png", "not a picture");
        maps.write("loop.tsx", "<tileset source='loop.tsx'/>");
        maps.write("loop.tx", "<template><object template='loop.tx'/></template>");
        maps.write("secret.txt", "1,2,3,4");
    }

    static Stream<Arguments> brokenXml() throws IOException {
        String zlib = Encoding.ZLIB.text(1, 2, 3, 4);
        return Stream.of(
                arguments("", "map.tmx:1: not valid XML"),
                arguments(GOOD.replace("</layer>", ""), "map.tmx:7: not valid XML"),
                arguments(TILESET, "map.tmx:1: expected a Tiled map, but found \"tileset\""),
                arguments(GOOD.replace("orthogonal", "oblique"), "map.tmx:1: the map's orientation is \"oblique\""),
                arguments(GOOD.replaceFirst("tilewidth='2'", ""), "map.tmx:1: the map has no tilewidth"),
                arguments(
                        GOOD.replaceFirst("width='2'", "width='-2'"),
                        "width is \"-2\", but must be a whole number from 1"),
                arguments(GOOD.replace("<layer", "<layer opacity='0,5'"), "map.tmx:3: the layer's opacity is \"0,5\""),
                arguments(GOOD.replace("<layer", "<layer offsetx='NaN'"), "offsetx is \"NaN\""),
                arguments(GOOD.replace("<layer", "<layer tintcolor='#12'"), "must be a colour"),
                arguments(
                        GOOD.replace("<layer", "<layer mode='hue'"),
                        "mode is \"hue\", but must be one of add, color-burn, color-dodge, darken"),
                arguments(GOOD.replace("sheet.png", "gone.png"), "gone.png: no such file"),
                arguments(GOOD.replace("sheet.png", "text.png"), "text.png: not an image"),
                arguments(GOOD.replace("sheet.png", "."), "it is a folder"),
                arguments(GOOD.replace("sheet.png", "https://example.invalid/a.png"), "is not a local file"),
                arguments(GOOD.replace("sheet.png", "\\\\example.invalid\\a.png"), "is not a local file"),
                arguments(tmx("<tileset firstgid='1' source='gone.tsx'/>"), "map.tmx:2: cannot read the tileset"),
                arguments(tmx("<tileset firstgid='1' source='map.tmx'/>"), "expected a Tiled tileset"),
                arguments(tmx("<tileset firstgid='1' source='loop.tsx'/>"), "loop.tsx:1: a tileset file cannot refer"),
                arguments(tmx("<objectgroup><object template='gone.tx'/></objectgroup>"), "gone.tx: no such file"),
                arguments(
                        tmx("<objectgroup><object template='loop.tx'/></objectgroup>"),
                        "loop.tx:1: a template cannot refer"),
                arguments(
                        tmx("<objectgroup><object><polygon points='0,0 1;1'/></object></objectgroup>"),
                        "map.tmx:2: point 2 of the polygon is \"1;1\""),
                arguments(
                        tmx(TILESET.replace("sheet.png", "lost.png")
                                + "<objectgroup><object gid='1' visible='0'/><object gid='1'/></objectgroup>"),
                        "lost.png: no such file"),
                arguments(tmx(LAYER), "cell 0, 0 of the layer \"Ground\" has gid 1, which belongs to no tileset"),
                arguments(
                        GOOD.replace("3,4", "3,5"),
                        "cell 1, 1 of the layer \"Ground\" has gid 5, but the tileset \"Plain\" has no tile 4"),
                arguments(GOOD.replace("3,4", "3"), "it needs 2 x 2 cells, but has 3"),
                arguments(GOOD.replace("3,4", "3,4,1"), "it needs 2 x 2 cells, but has more"),
                arguments(GOOD.replace("3,4", "3;4"), "entry 3 is \"3;4\", not a gid"),
                arguments(GOOD.replace("3,4", "3,4294967297"), "entry 4 is \"4294967297\""),
                arguments(GOOD.replace("'csv'", "'hex'"), "encoding is \"hex\", but must be one of base64, csv"),
                arguments(withData("lzma", zlib), "must be one of gzip, zlib, zstd"),
                arguments(withData("zlib", "*" + zlib), "it is not valid base64"),
                arguments(withData("zlib", zlib.substring(0, 12)), "the tile data of the layer \"Ground\" is broken"),
                arguments(withData("gzip", zlib), "Not in GZIP format"),
                arguments(withData("zstd", zlib), "the tile data of the layer \"Ground\" is broken"),
                arguments(withData("zstd", Encoding.ZSTD.text(new int[1 << 22])), "but has more"),
                arguments(
                        GOOD.replace("'Ground' width='2' height='2'", "'' width='9000' height='9000'"),
                        "more cells than the limit"),
                arguments(tmx("<group>".repeat(5000) + "</group>".repeat(5000)), "nested deeper than the limit of 100"),
                arguments("<!DOCTYPE map [<!ENTITY a 'aaaa'>]>" + GOOD, "entities are not allowed"),
                arguments(
                        "<!DOCTYPE map [<!ENTITY a SYSTEM 'secret.txt'>]>" + GOOD.replace("1,2,\n3,4", "&a;"),
                        "entities are not allowed"),
                arguments(
                        GOOD.replace(
                                "</tileset>",
                                "<tile id='0'><animation><frame tileid='9'/></animation></tile></tileset>"),
                        "an animation shows tile 9"),
                arguments(
                        GOOD.replace(
                                "<image source='sheet.png'/>",
                                "<tile id='0' x='7' width='2' height='2'><image source='sheet.png'/></tile>"),
                        "outside its image of 8 x 2"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("brokenXml")
    void namesTheFaultInXml(String text, String message) throws IOException {
        assertRefused(maps.write("map.tmx", text), message);
    }

    static Stream<Arguments> brokenJson() {
        return Stream.of(
                arguments("", "the file must be one object"),
                arguments(JSON.replace("}]}", "}]"), "map.tmj:4:1: not valid JSON"),
                arguments(JSON.replace("3, 4]", "3, 4,]"), "map.tmj:3:"),
                arguments(JSON + JSON, "there is more after the closing }"),
                arguments("{\"type\": \"tileset\"}", "expected a Tiled map, but found \"tileset\""),
                arguments(
                        JSON.replace("3, 4]", "3, null]"),
                        "map.tmj:3: the tile data of the layer \"Ground\" is broken: entry 4 is \"null\""),
                arguments(JSON.replace("[1, 2, 3, 4]", "[[1, 2], [3, 4]]"), "entry 1 is \"[\""),
                arguments(JSON.replace("tilelayer", "tiles"), "map.tmj:3: the layer's type is \"tiles\""),
                arguments(JSON.replace("sheet.png", "gone.png"), "map.tmj:2: cannot read the image"),
                arguments("{\"a\":".repeat(5000), "nested deeper than the limit"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("brokenJson")
    void namesTheFaultInJson(String text, String message) throws IOException {
        assertRefused(maps.write("map.tmj", text), message);
    }

    @Test
    void namesAMissingMap() {
        assertRefused(folder.resolve("gone.tmx"), "gone.tmx: no such file");
    }

    @Test
    void endsEveryMutationInAMapOrItsOwnError() throws IOException {
        Path original = RandomMap.write(folder, 7, RandomMap.Kind.FLIPPED);
        List<String> texts = List.of(Files.readString(original), JSON);
        List<String> values = List.of("0", "-1", "16777216", "99999999999", "1e9", "0.5", "", "{}", "[]", "null", "<");
        Random random = new Random(1);
        int drawn = 0;
        for (int i = 0; i < 600; i++) {
            String text = texts.get(i % 2);
            var places = Pattern.compile("(?<=[' ])-?\\d+|\"\\w+\"")
                    .matcher(text)
                    .results()
                    .toList();
            var place = places.get(random.nextInt(places.size()));
            String mutant = text.substring(0, place.start())
                    + values.get(random.nextInt(values.size()))
                    + text.substring(place.end());
            try {
                MapPictures.scene(TiledMap.read(maps.write(i % 2 == 0 ? "mutant.tmx" : "mutant.tmj", mutant)))
                        .draw(new Batch(64, 64).canvas());
                drawn++;
            } catch (AssetException e) {
                assertThat(e.getMessage()).startsWith(folder.toString()).hasLineCount(1);
            }
        }
        assertThat(drawn).isBetween(50, 550);
    }

    private static String withData(String compression, String base64) {
        return tmx(TILESET + layer("<data encoding='base64' compression='" + compression + "'>" + base64 + "</data>"));
    }

    private void assertRefused(Path file, String message) {
        assertThatThrownBy(() -> TiledMap.read(file))
                .isInstanceOf(AssetException.class)
                .message()
                .startsWith(folder.toString())
                .contains(message)
                .hasLineCount(1);
    }
}
