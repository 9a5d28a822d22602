package dev.sheaf.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sheaf.Image;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save them give the pictures of clean ones, in every format. */
@ExtendWith(Gpu.Check.class)
class SavedFilesTest {
    private static final Map<String, Image> CLEAN = new HashMap<>();

    private final SampleFiles samples = new SampleFiles();

    @TempDir
    Path folder;

    @BeforeAll
    static void drawCleanFiles(@TempDir Path clean) throws IOException {
        SampleFiles.write(clean);
        for (String name : SampleFiles.NAMES) {
            CLEAN.put(name, new SampleFiles().draw(clean.resolve(name)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", " \t\n"})
    void withOtherLineEnds(String end) throws IOException {
        assertSame(name -> name, (name, text) -> text.replace("\n", end).getBytes(UTF_8));
    }

    @Test
    void withAByteOrderMark() throws IOException {
        assertSame(name -> name, (name, text) -> ("\uFEFF" + text).getBytes(UTF_8));
    }

    @Test
    void inUtf16() throws IOException {
        for (Charset charset : List.of(UTF_16LE, UTF_16BE)) {
            assertSame(
                    name -> name,
                    (name, text) -> ("\uFEFF" + text.replace("UTF-8", "UTF-16"))
                            .getBytes(name.endsWith(".css") ? UTF_8 : charset));
        }
    }

    @Test
    void inTheCodePageThatTheirXmlDeclares() throws IOException {
        assertSame(
                name -> name,
                (name, text) ->
                        text.replace("UTF-8", "windows-1252").getBytes(text.startsWith("<") ? ISO_8859_1 : UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"map.tmx", "drawing.svg"})
    void inAnotherEncodingThanTheirXmlDeclaresTheyAreRefusedForThat(String name) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "\uFEFF" + SampleFiles.text(name), UTF_16LE);

        assertThatIOException()
                .isThrownBy(() -> samples.draw(file))
                .withMessageEndingWith("the encoding that it declares.");
    }

    @Test
    void withBackslashes() throws IOException {
        assertSame(name -> name, (name, text) -> {
            String slash = text.startsWith("{") ? "\\\\" : "\\";
            return text.replace("../", ".." + slash)
                    .replace("art/", "." + slash + "art" + slash)
                    .getBytes(UTF_8);
        });
    }

    @Test
    void withNamesInAnotherCase() throws IOException {
        assertSame(name -> name.toUpperCase(Locale.ROOT), (name, text) -> text.getBytes(UTF_8));
    }

    /** Files that come from macOS have each accent as a character of its own, and the references in them do not. */
    @ParameterizedTest
    @ValueSource(strings = {"NFC", "NFD"})
    void withSpacesSignsAndAccentsInPaths(Normalizer.Form form) throws IOException {
        assumeTrue("UTF-8".equals(System.getProperty("native.encoding")), "Java can name files with accents");
        String art = "my décor (100% + 1)/";
        assertSame(
                name -> name.replace("art/", Normalizer.normalize(art, form)),
                (name, text) -> (name.equals("drawing.svg")
                                ? text.replace("\"art/look", "\"" + art.replace(")", "%29") + "look")
                                : text)
                        .replace("art/", art)
                        .getBytes(UTF_8));
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void noneOpensAnAddressOrAnExternalEntity() throws IOException {
        try (ServerSocketChannel server =
                ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            String url = "http://localhost:" + server.socket().getLocalPort() + "/";
            assertSame(name -> name, (name, text) -> doctype(text, "SYSTEM '" + url + "a.dtd'"));

            // Batik's own ways out are tested with the drawings.
            List<String> names = SampleFiles.NAMES.stream()
                    .filter(name -> !name.endsWith(".svg"))
                    .toList();
            SampleFiles.write(
                    folder, name -> name, (name, text) -> doctype(text, "[<!ENTITY % a SYSTEM '" + url + "'>%a;]"));
            for (String name : List.of("map.tmx", "cocos.plist", "xml.fnt", "fire.pex")) {
                assertThatIOException()
                        .isThrownBy(() -> samples.draw(folder.resolve(name)))
                        .withMessageContaining("entities are not allowed");
            }
            for (String scheme : List.of(url, "jar:" + url + "a.jar!/")) {
                SampleFiles.write(
                        folder,
                        name -> name,
                        (name, text) -> text.replace("art/", scheme).getBytes(UTF_8));
                for (String name : names) {
                    assertThatIOException()
                            .as(name)
                            .isThrownBy(() -> samples.draw(folder.resolve(name)))
                            .withMessageStartingWith(folder.resolve(name) + ":");
                }
            }
            server.configureBlocking(false);
            assertThat(server.accept()).isNull();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"map.tmx", "map.tmj", "gdx.atlas", "fire.pex", "model.gltf", "drawing.svg"})
    void theCommandDoesNotWriteOverTheirImage(String name) throws IOException {
        SampleFiles.write(folder);
        Path tiles = folder.resolve("art/tiles.png");
        Terminal terminal = new Terminal();

        assertThat(terminal.run("render", folder.resolve(name).toString(), "-o=" + tiles))
                .isEqualTo(2);
        assertThat(terminal.err()).contains("would replace");
        Pictures.assertIdentical(name, Image.read(tiles), SampleFiles.TILES);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.world | {"maps": []} | the world lists no maps
            a.tsx   | <tileset/>   | expected a Tiled map, but found "tileset"
            a.obj   | v 0 0 0      | It was taken for a map. Sheaf draws svg,
            """)
    void theCommandSaysWhatItCannotDraw(String name, String text, String message) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        Terminal terminal = new Terminal();

        assertThat(terminal.run("render", file.toString(), "-o=" + folder.resolve("out.png")))
                .isOne();
        assertThat(terminal.err()).startsWith("sheaf: " + file).contains(message);
        assertThat(terminal.err().lines()).hasSizeBetween(1, 2);
    }

    private static byte[] doctype(String text, String content) {
        return text.replaceFirst("\\?>\n(<!DOCTYPE.*)?", "?><!DOCTYPE any " + content + ">")
                .getBytes(UTF_8);
    }

    private void assertSame(UnaryOperator<String> rename, BiFunction<String, String, byte[]> save) throws IOException {
        SampleFiles.write(folder, rename, save);
        for (String name : SampleFiles.NAMES) {
            Pictures.assertIdentical(
                    name, samples.draw(folder.resolve(rename.apply(name))), Objects.requireNonNull(CLEAN.get(name)));
        }
        assertThat(samples.warnings()).isEmpty();
    }
}
