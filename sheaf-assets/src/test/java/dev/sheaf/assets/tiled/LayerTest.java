package dev.sheaf.assets.tiled;

import static dev.sheaf.assets.tiled.SmallMaps.LAYER;
import static dev.sheaf.assets.tiled.SmallMaps.TILESET;
import static dev.sheaf.assets.tiled.SmallMaps.layer;
import static dev.sheaf.assets.tiled.SmallMaps.tmx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Flip;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Layers and tiles as game code sees them. */
class LayerTest {
    @TempDir
    Path folder;

    private SmallMaps maps;

    @BeforeEach
    void writeSheet() throws IOException {
        maps = new SmallMaps(folder);
    }

    @Test
    void findsLayersByPathOrName() throws IOException {
        TiledMap map = read(TILESET + """
                <group name='Far' offsetx='3' opacity='0.5' parallaxx='0.5'><imagelayer name='Sky'/>
                 <group name='Hills' id='9' offsetx='4' opacity='0.5' parallaxx='0.5' visible='0'>@</group></group>
                @<objectgroup name='Ground'/>""".replace("@", LAYER));
        TiledTileLayer inner = map.tileLayer("Far/Hills/Ground");

        assertThat(map.allLayers(TiledLayer.class).stream().map(TiledLayer::path))
                .containsExactly("Far", "Far/Sky", "Far/Hills", "Far/Hills/Ground", "Ground", "Ground");
        assertThat(map.layers()).containsExactly(map.group("Far"), map.tileLayer("Ground"), map.objectLayer("Ground"));
        assertThat(map.group("Far").layers())
                .containsExactly(map.imageLayer("Sky"), inner.parent().orElseThrow());
        assertThat(map.group("Hills").id()).isEqualTo(9);
        assertThat(List.of(inner.offset(), inner.parallax(), inner.opacity(), inner.isVisible()))
                .containsExactly(new Point(7, 0), new Point(0.25, 1), 0.25, false);
        assertThatThrownBy(() -> map.tileLayer("Sky"))
                .hasMessage("The map has no tile layer \"Sky\"; it has \"Far/Hills/Ground\", \"Ground\"");
    }

    @Test
    void tellsWhatACellHoldsAndChangesIt() throws IOException {
        String water =
                "<tile id='1' class='Water' probability='0.5'><animation><frame tileid='3' duration='80'/></animation></tile>";
        TiledMap map = read(TILESET.replace("</tileset>", water + "</tileset>")
                + layer("<data encoding='csv'>1,0,0,2684354562</data>").replace("<layer", "<layer offsetx='10'"));
        TiledTileLayer ground = map.tileLayer("Ground");
        Tileset plain = map.tileset("Plain");

        assertThat(ground.cellAt(13.9, 2)).isEqualTo(TiledCell.of(plain.tile(1), Flip.DIAGONAL_HORIZONTAL));
        assertThat(ground.cellAt(14, 2)).isNull();
        assertThat(ground.center(1, 1)).isEqualTo(new Point(13, 3));
        assertThat(plain.tiles()).hasSize(4);
        assertThat(plain.tile(1).className()).isEqualTo("Water");
        assertThat(plain.tile(1).animation()).containsExactly(new TiledTile.Frame(3, 80));
        assertThatThrownBy(() -> plain.tile(4)).hasMessage("The tileset \"Plain\" has no tile 4");

        ground.set(0, 0, null);
        ground.set(-5, 40, TiledCell.of(plain.tile(2)));
        List<String> filled = new ArrayList<>();
        ground.forEach((column, row, cell) ->
                filled.add(column + "," + row + ":" + cell.tile().id()));

        assertThat(filled).containsExactly("1,1:1", "-5,40:2");
    }

    @Test
    void keepsAHiddenLayerWhoseArtIsMissing() throws IOException {
        String solid = "<tile id='0'><objectgroup><object width='1' height='2'/></objectgroup></tile></tileset>";
        TiledMap map = read(TILESET.replace("sheet.png", "gone.png").replace("</tileset>", solid)
                + layer("<data encoding='csv'>0,1,0,0</data>").replace("<layer", "<layer visible='0'"));

        assertThat(map.tileLayer("Ground").collisionShapes(1, 0).get(0).bounds())
                .isEqualTo(Rect.of(2, 0, 1, 2));
        assertThat(map.warnings()).singleElement().asString().endsWith("gone.png: no such file");
    }

    @Test
    void findsTheShapesNearAnArea() throws IOException {
        String solid = "<tile id='0'><objectgroup><object width='1' height='1'/></objectgroup></tile></tileset>";
        TiledMap map = read(TILESET.replace("</tileset>", solid) + layer("<data encoding='csv'>1,1,1,1</data>"));

        assertThat(map.tileLayer("Ground").collisionShapes(Rect.of(0.5, 1.5, 9, 1)).stream()
                        .map(TiledObject::bounds))
                .containsExactly(Rect.of(0, 2, 1, 1), Rect.of(2, 2, 1, 1));
    }

    private TiledMap read(String content) throws IOException {
        return TiledMap.read(maps.write("map.tmx", tmx(content)));
    }
}
