package dev.sheaf.assets.tiled;

import static dev.sheaf.assets.tiled.SmallMaps.TILESET;
import static dev.sheaf.assets.tiled.SmallMaps.tmx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.assets.tiled.TiledObject.Kind;
import dev.sheaf.assets.tiled.TiledText.Align;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObjectTest {
    private static final String EVERY_KIND = """
            <group offsetx='100'><objectgroup name='Things' offsety='200'>
             <object id='1' name='box' type='Trigger' x='10' y='20' width='6' height='4' rotation='90'/>
             <object id='2' name='pond' x='10' y='20' width='8' height='4'><ellipse/></object>
             <object id='3' name='start' x='1.5' y='2.5' visible='0'><point/></object>
             <object id='4' name='roof' x='10' y='20'><polygon points='0,0 4,-3 8,0'/></object>
             <object id='5' name='route' x='10' y='20'><polyline points='0,0 4,-3 8,0'/></object>
             <object id='6' name='sign' x='10' y='20' width='30' height='9'>
              <text fontfamily='Serif' pixelsize='9' color='#102030' bold='1' kerning='0' wrap='1' halign='right'
               valign='center'> Keep
            out</text></object>
             <object id='7' name='coin' gid='2147483650' x='10' y='20' width='6' height='4'/>
            </objectgroup></group>""";

    @TempDir
    Path folder;

    private SmallMaps maps;

    @BeforeEach
    void writeSheet() throws IOException {
        maps = new SmallMaps(folder);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readsEveryKind(boolean asTiledsJson) throws Exception {
        Path file = maps.write("map.tmx", tmx(TILESET + EVERY_KIND));
        TiledMap map = TiledMap.read(asTiledsJson ? MapPictures.exportJson(file) : file);
        TiledObjectLayer layer = map.objectLayer("Things");

        assertThat(layer.objects().stream().map(TiledObject::kind))
                .containsExactly(
                        Kind.RECTANGLE, Kind.ELLIPSE, Kind.POINT, Kind.POLYGON, Kind.POLYLINE, Kind.TEXT, Kind.TILE);
        assertThat(layer.objects().stream().map(TiledObject::bounds))
                .containsExactly(
                        Rect.of(106, 220, 4, 6),
                        Rect.of(110, 220, 8, 4),
                        Rect.of(101.5, 202.5, 0, 0),
                        Rect.of(110, 217, 8, 3),
                        Rect.of(110, 217, 8, 3),
                        Rect.of(110, 220, 30, 9),
                        Rect.of(110, 216, 6, 4));
        assertThat(layer.object("box").className()).isEqualTo("Trigger");
        assertThat(layer.object("start").isVisible()).isFalse();
        assertThat(layer.object("route").points()).isEqualTo(points(110, 220, 114, 217, 118, 220));
        assertThat(layer.objectsAt(114, 219).stream().map(TiledObject::name)).containsExactly("roof", "coin");
        assertThat(layer.objectsAt(110.5, 220.5).stream().map(TiledObject::name))
                .containsExactly("sign");
        assertThat(layer.object("coin").cell())
                .contains(TiledCell.of(map.tileset("Plain").tile(1), Flip.HORIZONTAL));
        assertThat(layer.object("sign").text())
                .contains(new TiledText(
                        " Keep\nout",
                        "Serif",
                        9,
                        0xFF102030,
                        true,
                        false,
                        false,
                        false,
                        false,
                        true,
                        Align.END,
                        Align.CENTER));
    }

    /** The map is 2 x 2 cells of 8 x 4, so its top corner is at 8, 0, and a cell is 4 units along either axis. */
    @Test
    void laysShapesOnAnIsometricGroundAndStandsTilesOnIt() throws IOException {
        String objects = "<objectgroup><object x='4' width='4' height='4'/><object gid='1' x='4' y='4'/></objectgroup>";
        String text = tmx(TILESET + objects)
                .replace("orthogonal", "isometric")
                .replaceFirst("tilewidth='2' tileheight='2'", "tilewidth='8' tileheight='4'");

        List<TiledObject> read = TiledMap.read(maps.write("map.tmx", text)).objects();

        assertThat(read.get(0).points()).isEqualTo(points(12, 2, 16, 4, 12, 6, 8, 4));
        assertThat(read.get(0).savedPosition()).isEqualTo(new Point(4, 0));
        assertThat(read.get(1).bounds()).isEqualTo(Rect.of(7, 2, 2, 2));
    }

    @Test
    void takesFromATemplateWhatItDoesNotSay() throws IOException {
        maps.write("pill.tj", """
                {"type": "template", "object": {"name": "pill", "width": 8, "height": 2, "rotation": 90, "capsule": true}}""");

        List<TiledObject> read = TiledMap.read(maps.write("map.tmx", tmx("""
                <objectgroup><object template='pill.tj' x='5'/>
                 <object template='pill.tj' rotation='0' width='4' height='4'><ellipse/></object></objectgroup>"""))).objects();

        assertThat(read.stream().map(TiledObject::kind)).containsExactly(Kind.CAPSULE, Kind.ELLIPSE);
        assertThat(read.stream().map(TiledObject::bounds)).containsExactly(Rect.of(3, 0, 2, 8), Rect.of(0, 0, 4, 4));
        assertThat(read.get(0).contains(3.1, 1.1)).isTrue();
        assertThat(read.get(0).contains(3.1, 0.1)).isFalse();
    }

    @Test
    void placesTheShapesOfAnIsometricTileOnItsGrid() throws IOException {
        Image.blank(8, 10).write(folder.resolve("tower.png"));
        TiledMap map = TiledMap.read(maps.write("map.tmx", tmx("""
                <tileset firstgid='1' name='Towers'><grid orientation='isometric' width='8' height='4'/>
                 <tile id='3'><image source='tower.png'/><objectgroup><object width='4' height='4'/></objectgroup></tile>
                </tileset>""")));

        assertThat(map.tileset("Towers").tiles())
                .singleElement()
                .satisfies(tile ->
                        assertThat(tile.collisionShapes().get(0).points()).isEqualTo(points(4, 6, 8, 8, 4, 10, 0, 8)));
    }

    private static List<Point> points(double... xy) {
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Point(xy[2 * i], xy[2 * i + 1]))
                .toList();
    }
}
