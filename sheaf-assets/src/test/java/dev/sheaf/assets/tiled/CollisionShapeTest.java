package dev.sheaf.assets.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Rect;
import dev.sheaf.gpu.Backend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A tile that is opaque exactly inside its shape shows, wherever it is drawn, where the shape has to be. */
@ExtendWith(Gpu.Check.class)
class CollisionShapeTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "orthogonal, fillmode='stretch'",
                "isometric, objectalignment='center'",
                "staggered, tilerendersize='grid'",
                "hexagonal, tilerendersize='grid' fillmode='preserve-aspect-fit'"
            })
    void shapesLieWhereTheirTilesAreDrawn(String orientation, String options) throws IOException {
        Pictures.generate(24, 16, (x, y) -> (y < 4 && x < 20) || (x < 6 && y < 12) ? Color.WHITE : 0)
                .write(folder.resolve("corner.png"));
        int[] gids = IntStream.range(0, 16).map(flags -> flags << 28 | 1).toArray();
        String objects = IntStream.range(0, 4)
                .mapToObj(i -> "<object gid='%d' x='%d' y='40' width='36' height='20' rotation='%d'/>"
                        .formatted(i << 30 | 1, 20 + 25 * i, 35 * i))
                .collect(Collectors.joining());
        TiledMap map = TiledMap.read(Files.writeString(
                folder.resolve("map.tmx"), """
                <map orientation='%s' width='4' height='4' tilewidth='40' tileheight='32' hexsidelength='12'>
                 <tileset firstgid='1' tilewidth='24' tileheight='16' %s><tileoffset x='3' y='-2'/>
                  <image source='corner.png'/><tile id='0'><objectgroup>
                   <object x='20' y='0' rotation='90'><polygon points='0,0 4,0 4,14 12,14 12,20 0,20'/></object>
                  </objectgroup></tile></tileset>
                 <group offsetx='5' offsety='7'><layer name='Tiles' width='4' height='4'>%s</layer>
                  <objectgroup>%s</objectgroup></group>
                </map>""".formatted(orientation, options, Encoding.CSV.data(gids), objects)));
        List<TiledObject> shapes = new ArrayList<>(map.tileLayer("Tiles").collisionShapes(Rect.of(-99, -99, 999, 999)));
        map.objects().forEach(object -> shapes.addAll(object.collisionShapes()));

        Image drawn = MapPictures.sheaf(Gpu.of(Backend.VULKAN).shared(), map, 1, 0);

        // The nudge decides a pixel whose centre is on an edge as Tiled's sampling does.
        Image expected = Pictures.generate(
                drawn.width(),
                drawn.height(),
                (x, y) -> shapes.stream().anyMatch(shape -> shape.contains(x + 0.4999, y + 0.4999)) ? Color.WHITE : 0);
        assertThat(shapes).hasSize(20);
        Pictures.assertClose("shapes-" + orientation, drawn, expected, 0, 0.001);
    }
}
