package dev.sheaf.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Image;
import dev.sheaf.assets.tiled.TiledMap;
import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssetTest {
    /** A class to package resources with. */
    static final class Game {}

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"my game.jar", "my classes"})
    void readsAMapFromTheClassPath(String name) throws IOException {
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {packaged(name).toUri().toURL()}, null)) {
            Asset map = Asset.resource(loader, "/maps/town.tmx");

            assertThat(TiledMap.read(map)
                            .imageLayer("Sky")
                            .image()
                            .orElseThrow()
                            .argb(0, 0))
                    .isEqualTo(0xFF102030);
            assertThat(map.resolve("..\\maps/./town.tmx")).isEqualTo(map).hasToString("classpath:/maps/town.tmx");
            assertThat(map.resolve("../My Art/SKY #1.PNG")).hasToString("classpath:/my art/sky #1.png");
            assertThatThrownBy(() -> map.resolve("gone.png").open())
                    .hasMessage("classpath:/maps/gone.png: no such resource");
            assertThatThrownBy(() -> map.resolve("../my art").open()).hasMessage("classpath:/my art: it is a folder");
            assertThatThrownBy(() -> map.resolve("../../a.png")).hasMessageEndingWith("is not a valid file name here");
        }
    }

    @Test
    void readsWhatIsPackagedWithAClassOfANamedModule() throws Exception {
        Configuration modules = ModuleLayer.boot()
                .configuration()
                .resolve(ModuleFinder.of(packaged("game.jar")), ModuleFinder.of(), Set.of("game"));
        Class<?> game = ModuleLayer.boot()
                .defineModulesWithOneLoader(modules, null)
                .findLoader("game")
                .loadClass(Game.class.getName());

        assertThat(Asset.resource(game, "hello.txt").readBytes(5))
                .asString(StandardCharsets.UTF_8)
                .isEqualTo("hello");
        assertThat(TiledMap.read(Asset.resource(game, "/maps/town.tmx"))
                        .imageLayer("Sky")
                        .image())
                .isPresent();
        assertThat(Asset.resource(game, "gone.txt").exists()).isFalse();
    }

    @Test
    void aResourceWithNoOwnerComesFromTheThreadsLoader() throws IOException {
        assertThat(Asset.resource("dev/sheaf/assets/AssetTest$Game.class").readBytes(10_000))
                .startsWith(0xCA, 0xFE, 0xBA, 0xBE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://example.invalid/a",
                "\\\\example.invalid\\a",
                "file://example.invalid/a",
                "data:,a",
                "file:///%2Fexample.invalid/a"
            })
    void refusesToResolveANetworkAddress(String reference) {
        assertThatThrownBy(() -> Asset.of(folder.resolve("a.tmx")).resolve(reference))
                .isInstanceOf(AssetException.class)
                .hasMessageEndingWith("is not a local file");
    }

    @Test
    void takesAnotherSpellingOfANameOnlyIfThereIsJustOne() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
            for (String name : List.of("Tree.png", "tree.png", "Cafe\u0301.png")) {
                Files.createFile(zip.getPath(name));
            }
            Asset map = Asset.of(zip.getPath("town.tmx"));

            assertThat(map.resolve("tree.png")).hasToString("tree.png");
            assertThat(map.resolve("CAF\u00C9.png")).hasToString("Cafe\u0301.png");
            assertThat(map.resolve("Cafe.png").exists()).isFalse();
            assertThatThrownBy(() -> map.resolve("TREE.PNG"))
                    .hasMessage("town.tmx: \"TREE.PNG\" could be \"Tree.png\" or \"tree.png\"; spell it exactly");
        }
    }

    @Test
    void readsTheUrlOfAFile() throws IOException {
        Path file = Files.createFile(folder.resolve("a b+1.png"));

        assertThat(Asset.of(Path.of("town.tmx"))
                        .resolve(file.toUri().toString())
                        .path())
                .contains(file);
    }

    @Test
    void refusesAFilePastTheLimit() throws IOException {
        Asset file = Asset.of(Files.writeString(folder.resolve("Hello.TXT"), "hello"));

        assertThat(file.extension()).isEqualTo("txt");
        assertThatThrownBy(() -> file.readBytes(4)).hasMessage(file + ": the file is larger than the limit of 4 bytes");
    }

    private Path packaged(String name) throws IOException {
        Path place = folder.resolve(name);
        if (name.endsWith(".jar")) {
            try (FileSystem jar = FileSystems.newFileSystem(place, Map.of("create", "true"))) {
                fill(jar.getPath("/"));
            }
        } else {
            fill(place);
        }
        return place;
    }

    private static void fill(Path root) throws IOException {
        Path classes = Files.createDirectories(root.resolve("dev/sheaf/assets"));
        Files.write(
                classes.resolve("AssetTest$Game.class"),
                Asset.resource(Game.class, "AssetTest$Game.class").readBytes(10_000));
        Files.writeString(classes.resolve("hello.txt"), "hello");
        Image.ofArgb(1, 1, new int[] {0xFF102030})
                .write(Files.createDirectories(root.resolve("my art")).resolve("sky #1.png"));
        Files.writeString(Files.createDirectories(root.resolve("maps")).resolve("town.tmx"), """
                <map orientation='orthogonal' width='1' height='1' tilewidth='1' tileheight='1'>
                 <imagelayer name='Sky'><image source='..\\my art\\sky #1.png'/></imagelayer>
                </map>""");
    }
}
