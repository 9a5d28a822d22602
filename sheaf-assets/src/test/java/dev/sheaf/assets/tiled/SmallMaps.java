package dev.sheaf.assets.tiled;

import dev.sheaf.Color;
import dev.sheaf.Image;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Writes maps of 2 x 2 cells of 2 x 2 pixels, beside a sheet of four plain tiles. */
final class SmallMaps {
    static final int RED = 0xFFFF0000;
    static final int GREEN = 0xFF00FF00;
    static final int BLUE = 0xFF0000FF;

    static final String TILESET =
            "<tileset firstgid='1' name='Plain' tilewidth='2' tileheight='2'><image source='sheet.png'/></tileset>";
    static final String LAYER = layer("<data encoding='csv'>\n1,2,\n3,4\n</data>");

    static final String GOOD = tmx(TILESET + LAYER);
    static final String JSON = """
            {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 2, "tileheight": 2,
             "tilesets": [{"firstgid": 1, "name": "Plain", "tilewidth": 2, "tileheight": 2, "image": "sheet.png"}],
             "layers": [{"name": "Ground", "width": 2, "height": 2, "data": [1, 2, 3, 4], "type": "tilelayer"}]}
            """;

    private final Path folder;

    SmallMaps(Path folder) throws IOException {
        this.folder = folder;
        int[] row = {RED, RED, GREEN, GREEN, BLUE, BLUE, Color.WHITE, Color.WHITE};
        Image.ofArgb(8, 2, IntStream.range(0, 16).map(i -> row[i % 8]).toArray())
                .write(folder.resolve("sheet.png"));
    }

    static String tmx(String content) {
        return "<map orientation='orthogonal' width='2' height='2' tilewidth='2' tileheight='2'>\n" + content
                + "\n</map>\n";
    }

    static String layer(String data) {
        return "\n<layer name='Ground' width='2' height='2'>" + data + "</layer>";
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
