package dev.sheaf.assets.tiled;

import static dev.sheaf.assets.tiled.SmallMaps.JSON;
import static dev.sheaf.assets.tiled.SmallMaps.tmx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Color;
import dev.sheaf.assets.Asset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PropertyTest {
    private static final String EVERY_TYPE = """
            <properties>
             <property name='title' value='Forêt &amp; lac'/>
             <property name='poem'>two
            lines</property>
             <property name='lives' type='int' value='-2000000000'/>
             <property name='gravity' type='float' value='9.81'/>
             <property name='dark' type='bool' value='true'/>
             <property name='fog' type='color' value='#80102030'/>
             <property name='unset' type='color' value=''/>
             <property name='music' type='file' value='../my tunes/a.ogg'/>
             <property name='exit' type='object' value='7'/>
            </properties>""";

    private static final String NESTED_XML = """
            <properties><property name='ship' type='class' propertytype='Ship'><properties>
              <property name='layers' type='int' value='3'/>
              <property name='hull' type='color' value='#ff0000ff'/>
              <property name='engine' type='class' propertytype='Engine'><properties>
               <property name='thrust' type='float' value='1.5'/><property name='on' type='bool' value='false'/>
              </properties></property>
             </properties></property>
             <property name='loot' type='list'><item value='key'/><item type='list'><item type='int' value='2'/></item></property>
             <property name='bare' type='class' propertytype='Ship'/>
            </properties>""";

    private static final String NESTED_JSON = """
            "properties": [
             {"name": "ship", "type": "class", "propertytype": "Ship",
              "value": {"layers": 3, "hull": "#ff0000ff", "engine": {"thrust": 1.5, "on": false}}},
             {"name": "loot", "type": "list", "value": [
              {"type": "string", "value": "key"}, {"type": "list", "value": [{"type": "int", "value": 2}]}]},
             {"name": "bare", "type": "class", "propertytype": "Ship", "value": {}}], "orientation\"""";

    @TempDir
    Path folder;

    private SmallMaps maps;

    @BeforeEach
    void writeSheet() throws IOException {
        maps = new SmallMaps(folder);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readsEveryTypeOnEveryOwner(boolean asTiledsJson) throws Exception {
        Path file = maps.write("maps/map.tmx", tmx("""
                @<tileset firstgid='1' name='Plain' tilewidth='2' tileheight='2'>@
                 <image source='../sheet.png'/><tile id='1'>@</tile></tileset>
                <group name='g'>@<layer name='t' width='2' height='2'>@<data encoding='csv'>1,2,3,4</data></layer>
                 <imagelayer name='i'>@</imagelayer>
                 <objectgroup name='o'>@<object id='7' name='door'>@</object></objectgroup>
                </group>""".replace("@", EVERY_TYPE)));
        TiledMap map = TiledMap.read(asTiledsJson ? MapPictures.exportJson(file) : file);
        List<TiledProperties> owners = new ArrayList<>(List.of(
                map.properties(),
                map.tileset("Plain").properties(),
                map.tileset("Plain").tile(1).properties(),
                map.object("door").properties()));
        map.allLayers(TiledLayer.class).forEach(layer -> owners.add(layer.properties()));

        assertThat(owners).hasSize(8).allSatisfy(all -> {
            assertThat(Stream.of("title", "lives", "gravity", "dark", "fog", "music", "exit")
                            .map(name -> all.get(name).type()))
                    .containsExactly(
                            TiledProperty.Type.STRING,
                            TiledProperty.Type.INT,
                            TiledProperty.Type.FLOAT,
                            TiledProperty.Type.BOOL,
                            TiledProperty.Type.COLOR,
                            TiledProperty.Type.FILE,
                            TiledProperty.Type.OBJECT);
            assertThat(all.getString("title", "")).isEqualTo("Forêt & lac");
            assertThat(all.getString("poem", "")).isEqualTo("two\nlines");
            assertThat(all.getInt("lives", 0)).isEqualTo(-2_000_000_000);
            assertThat(all.getDouble("gravity", 0)).isEqualTo(9.81);
            assertThat(all.getBoolean("dark", false)).isTrue();
            assertThat(all.getColor("fog", 0)).isEqualTo(0x80102030);
            assertThat(all.getColor("unset", 1)).isEqualTo(Color.TRANSPARENT);
            assertThat(all.get("music").asFile()).contains(Asset.of(folder.resolve("my tunes/a.ogg")));
            assertThat(map.findObject(all.get("exit").asInt())).containsSame(map.object("door"));
            assertThat(all.getInt("absent", 5)).isEqualTo(5);
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readsClassesAndLists(boolean json) throws IOException {
        Path file = json
                ? maps.write("map.tmj", JSON.replace("\"orientation\"", NESTED_JSON))
                : maps.write("map.tmx", tmx(NESTED_XML));
        TiledProperties all = TiledMap.read(file).properties();
        TiledProperties ship = all.get("ship").members();

        assertThat(all)
                .hasToString(
                        "{ship={layers=3, hull=#ff0000ff, engine={thrust=1.5, on=false}}, loot=[key, [2]], bare={}}");
        assertThat(all.get("ship").customType()).isEqualTo("Ship");
        assertThat(ship.getColor("hull", 0)).isEqualTo(0xFF0000FF);
        assertThat(ship.get("layers").type()).isEqualTo(TiledProperty.Type.INT);
        assertThat(ship.get("engine").members().get("thrust").type()).isEqualTo(TiledProperty.Type.FLOAT);
        assertThat(ship.get("engine").members().get("on").type()).isEqualTo(TiledProperty.Type.BOOL);
        assertThat(all.get("loot").items().get(1).items().get(0).asInt()).isEqualTo(2);
    }

    @Test
    void readsTheJsonOfBeforeTiled12() throws IOException {
        String map =
                "\"properties\": {\"fog\": \"#ff102030\", \"n\": \"4\"}, \"propertytypes\": {\"fog\": \"color\"}, ";
        String tiles =
                "\"tileproperties\": {\"2\": {\"cost\": 3}}, \"tilepropertytypes\": {\"2\": {\"cost\": \"float\"}}, ";

        TiledMap old = TiledMap.read(maps.write(
                "old.json", JSON.replace("\"layers\"", map + "\"layers\"").replace("\"image\"", tiles + "\"image\"")));

        assertThat(old.properties().get("fog").type()).isEqualTo(TiledProperty.Type.COLOR);
        assertThat(old.properties().getInt("n", 0)).isEqualTo(4);
        assertThat(old.tileset("Plain").tile(2).properties().get("cost").type()).isEqualTo(TiledProperty.Type.FLOAT);
        assertThat(old.tileset("Plain").tile(2).properties().getDouble("cost", 0))
                .isEqualTo(3);
    }

    @Test
    void inheritsFromTheTemplateAndThenFromTheTile() throws IOException {
        maps.write("sets/plain.tsx", """
                <tileset name='Plain' tilewidth='2' tileheight='2'><image source='../sheet.png'/>
                 <tile id='0' type='Chest'><properties><property name='a' value='tile'/><property name='b' value='tile'/>
                  <property name='c' value='tile'/></properties></tile></tileset>""");
        maps.write("sets/chest.tx", """
                <template><tileset firstgid='1' source='plain.tsx'/><object name='chest' gid='1'><properties>
                 <property name='b' value='template'/><property name='c' type='file' value='open.wav'/>
                </properties></object></template>""");

        TiledMap map = TiledMap.read(maps.write("map.tmx", tmx("""
                <tileset firstgid='5' source='sets/plain.tsx'/><objectgroup>
                 <object template='sets/chest.tx'/>
                 <object template='sets/chest.tx' name='mimic' class='Enemy'>
                  <properties><property name='c' value='own'/></properties></object>
                 <object template='sets/chest.tx' name='other' gid='6'/></objectgroup>""")));

        assertThat(map.objects().stream().map(o -> o.name() + " " + o.className() + " " + o.properties()))
                .containsExactly(
                        "chest Chest {a=tile, b=template, c=open.wav}",
                        "mimic Enemy {a=tile, b=template, c=own}",
                        "other  {b=template, c=open.wav}");
        assertThat(map.object("chest").properties().get("c").asFile())
                .contains(Asset.of(folder.resolve("sets/open.wav")));
        assertThat(map.object("chest").cell())
                .contains(TiledCell.of(map.tileset("Plain").tile(0)));
    }

    @Test
    void namesAPropertyThatIsMissingOrDoesNotFit() throws IOException {
        TiledProperties all =
                TiledMap.read(maps.write("map.tmx", tmx(EVERY_TYPE))).properties();

        assertThatIllegalStateException()
                .isThrownBy(() -> all.getInt("gravity", 0))
                .withMessageEndingWith("map.tmx:7: the property \"gravity\" is \"9.81\", which is not an int");
        assertThatIllegalStateException().isThrownBy(() -> all.getBoolean("title", true));
        assertThatIllegalStateException().isThrownBy(() -> all.get("title").members());
        assertThatThrownBy(() -> all.get("Title"))
                .hasMessageStartingWith("It has no property \"Title\"; it has \"title\", ");
    }
}
