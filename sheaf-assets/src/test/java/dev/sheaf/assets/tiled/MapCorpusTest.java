package dev.sheaf.assets.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import dev.sheaf.Image;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.scene.Node;
import dev.sheaf.testing.Corpus;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Real maps against the pictures that Tiled made of them. */
@Corpus.Required
class MapCorpusTest {
    @EachBackend
    void matchesTiledWithAndWithoutOptimizations(Gpu gpu) throws IOException {
        Path folder = Corpus.path("maps");
        List<String> index = Files.readAllLines(folder.resolve("INDEX.tsv"));
        Renderer plain = gpu.open(Optimization.values());

        assertThat(index).hasSizeGreaterThan(20);
        assertAll(index.stream().skip(1).map(line -> line.split("\t", -1)).map(row -> () -> {
            String name = gpu + " " + row[0];
            boolean turnsTiles = row[4].contains("tile-object-rotation") || row[4].contains("hex-rotate");
            TiledMap map = TiledMap.read(folder.resolve(row[0]));
            if (row[5].contains("tile-objects-only")) {
                map.objects().forEach(object -> object.label().ifPresent(Node::remove));
            }
            Image picture = MapPictures.sheaf(gpu.shared(), map, 1, 0);

            Pictures.assertClose(name, picture, Image.read(folder.resolve(row[1])), 3, turnsTiles ? 0.01 : 0.001);
            Pictures.assertIdentical(name + " plain", MapPictures.sheaf(plain, map.setRetained(false), 1, 0), picture);
        }));
    }
}
