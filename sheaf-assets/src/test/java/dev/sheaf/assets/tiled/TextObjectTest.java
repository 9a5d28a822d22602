package dev.sheaf.assets.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.gpu.Backend;
import dev.sheaf.scene.Scene;
import dev.sheaf.testing.Gpu;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Text objects against Tiled itself. It hints its glyphs, so the boxes of the ink are compared, and its amount. */
@ExtendWith(Gpu.Check.class)
class TextObjectTest {
    private static final int CELL = 160;

    private static final List<String> OBJECTS = List.of(
            "width='130' height='70'><text wrap='1'>Hello World, this wraps in its box and overflows the bottom of it",
            "width='130' height='60'><text halign='center' valign='center' bold='1' pixelsize='20'>Centre&#10;two",
            "width='130' height='60'><text halign='right' valign='bottom' underline='1' strikeout='1'>AVATAR gy",
            "width='100' height='30'><text kerning='0'>AVATAR does not wrap",
            "width='120' height='90' rotation='10'><text wrap='1' halign='justify' italic='1'>justified text that is turned",
            "width='130' height='30'><text wrap='1' fontfamily='No Such Family'>שלום עולם",
            "width='130' height='30'><text fontfamily='DejaVu Serif' color='#80c02020'>a&#9;tab");

    @TempDir
    Path folder;

    @Test
    void textLiesWhereTiledDrawsIt() throws Exception {
        String objects = IntStream.range(0, OBJECTS.size())
                .mapToObj(i -> "<object x='%d' y='10' %s</text></object>".formatted(20 + CELL * i, OBJECTS.get(i)))
                .collect(Collectors.joining());
        Path file = write(objects.replaceAll("<text(?![^>]*fontfamily)", "<text fontfamily='DejaVu Sans'"));

        Image actual = MapPictures.sheaf(Gpu.of(Backend.VULKAN).shared(), file);
        Image expected = MapPictures.tmxrasterizer(file, 1, 0);

        for (int i = 0; i < OBJECTS.size(); i++) {
            assertThat(edges(actual, i)).as(OBJECTS.get(i)).containsExactly(edges(expected, i), within(2.0));
            assertThat(ink(actual, i) / ink(expected, i)).as(OBJECTS.get(i)).isCloseTo(1, within(0.1));
        }
    }

    @Test
    void aLabelLeadsBackToItsObjectAndIsClippedToItsBox() throws IOException {
        TiledMap map = TiledMap.read(write("""
                <object name='sign' x='10' y='10' width='40' height='20'><text>To the harbour</text></object>
                <object x='100' y='10' width='-5' height='0'><text pixelsize='0' wrap='1'>none</text></object>"""));
        Scene scene = MapPictures.scene(map);

        assertThat(scene.nodeAt(20, 20).flatMap(map::findObject)).contains(map.object("sign"));
        assertThat(scene.nodeAt(60, 20)).isEmpty();
    }

    @Test
    void anAbsurdSizeIsRefused() {
        assertThatThrownBy(() -> TiledMap.read(write("<object><text pixelsize='16000000'>a</text></object>")))
                .hasMessageContaining("text.tmx:2: pixelsize is 16000000");
    }

    private Path write(String objects) throws IOException {
        return Files.writeString(folder.resolve("text.tmx"), """
                <map orientation='orthogonal' width='%d' height='1' tilewidth='%d' tileheight='120'>
                 <objectgroup name='words'>%s</objectgroup>
                </map>""".formatted(OBJECTS.size(), CELL, objects));
    }

    private static IntStream pixels(Image image) {
        return IntStream.range(0, CELL * image.height());
    }

    private static int alpha(Image image, int cell, int pixel) {
        return Color.alpha(image.argb(CELL * cell + pixel % CELL, pixel / CELL));
    }

    private static double ink(Image image, int cell) {
        return pixels(image).map(pixel -> alpha(image, cell, pixel)).sum();
    }

    private static double[] edges(Image image, int cell) {
        int[] inked =
                pixels(image).filter(pixel -> alpha(image, cell, pixel) > 48).toArray();
        int[] columns = IntStream.of(inked).map(pixel -> pixel % CELL).sorted().toArray();
        int last = inked.length - 1;
        return IntStream.of(columns[0], inked[0] / CELL, columns[last], inked[last] / CELL)
                .asDoubleStream()
                .toArray();
    }
}
