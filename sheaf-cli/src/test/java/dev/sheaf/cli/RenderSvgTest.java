package dev.sheaf.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.gpu.Backend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(Gpu.Check.class)
class RenderSvgTest {
    private static final int BLUE = 0xFF0000FF;
    private static final String SQUARE = "<rect width='10' height='10' fill='blue'/>";

    private final Terminal terminal = new Terminal();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            width='1in' height='36pt'                       | 96 x 48
            width='10.3' height='10.7'                      | 11 x 11
            width='100%' height='100%' viewBox='0 0 40 20'  | 40 x 20
            height='10' viewBox='0,0,40,20' version='2'     | 20 x 10
            width='auto'                                    | 30 x 40
            """)
    void aPictureHasTheSizeThatLibrsvgGivesIt(String attributes, String size) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.SVG"), "<svg " + attributes + "><rect x='-5' width='30' height='40'/></svg>");
        assertThat(Svg.bySheaf(Gpu.of(Backend.OPENGL), file, 1)).hasToString("Image[" + size + "]");
    }

    @Test
    void takesTheOptionsOfRender() throws IOException {
        Path file = Files.write(
                folder.resolve("a.svgz"), Svg.gzip(Svg.of(21, SQUARE).getBytes(UTF_16)));
        assertThat(terminal.render(file, folder, "--scale=0.5")).hasToString("Image[11 x 11]");

        Image part = terminal.render(
                file, folder, "--region=9,9,2,4", "--size=200x400", "--background=white", "--disable=all");
        assertThat(new int[] {part.argb(99, 99), part.argb(100, 99), part.argb(99, 100)})
                .containsExactly(BLUE, Color.WHITE, Color.WHITE);
    }

    @Test
    void expandsEntitiesAsIllustratorWritesThem() throws IOException {
        Path file = Files.writeString(folder.resolve("a.svg"), """
                <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
                  <!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:blue;">
                ]>
                <svg xmlns="&ns_svg;" width="10" height="10"><rect width="10" height="10" style="&st0;"/></svg>
                """);
        assertThat(Svg.bySheaf(Gpu.of(Backend.OPENGL), file, 1).argb(5, 5)).isEqualTo(BLUE);
    }

    @Test
    void loadsFilesBesideTheDrawingAndReportsOthers() throws IOException {
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Image red = Pictures.generate(1, 1, (x, y) -> 0xFFFF0000);
        red.write(inner.resolve("red dot.png"));
        red.write(folder.resolve("outside.png"));
        Files.writeString(inner.resolve("look.css"), "rect { fill: blue }");
        Path file = Svg.write(inner, 30, """
                <style>@import "look.css";</style><rect width='30' height='30'/>
                <image href='red%%20dot.png' width='10'/>
                <image href='data:image/svg+xml;base64,%s' x='10'/>
                <image href='../outside.png' width='30'/>
                <image href='gone.png' width='30'/>
                """.formatted(Base64.getEncoder()
                .encodeToString(Svg.of(10, SQUARE.replace("blue", "lime")).getBytes(UTF_8))));

        Image picture = terminal.render(file, folder);

        assertThat(new int[] {picture.argb(5, 5), picture.argb(15, 5), picture.argb(25, 5)})
                .containsExactly(0xFFFF0000, 0xFF00FF00, BLUE);
        assertThat(terminal.err().lines())
                .containsExactly(
                        "sheaf: warning: " + file
                                + ":5: \"../outside.png\" is left out: it is outside the drawing's folder",
                        "sheaf: warning: " + file + ":6: \"gone.png\" is left out: there is no such file");
        assertThat(terminal.run(
                        "render",
                        file.toString(),
                        "-o",
                        inner.resolve("red dot.png").toString()))
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <flowRoot><flowPara>a</flowPara></flowRoot>      | <flowRoot>
            <g><foreignObject/></g>                          | <foreignObject>
            <defs><meshgradient/></defs>                     | <meshgradient>
            <g fill='var(--ink)'/>                           | var()
            <style>rect { fill: var(--ink, red) }</style>    | var()
            <rect width='calc(100% - 2px)'/>                 | calc()
            <g style='transform-origin: center'/>            | transform-origin
            <g transform-origin='0 0'/>                      |
            <switch><foreignObject/><g/></switch>            |
            """)
    void warnsOnceOfWhatItDoesNotDraw(String body, String leftOut) throws IOException {
        terminal.render(Svg.write(folder, 10, body + body + SQUARE), folder);

        assertThat(terminal.err().lines())
                .hasSize(leftOut == null ? 0 : 1)
                .allMatch(line -> line.contains('"' + leftOut + "\" is left out"));
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void opensNoAddressAndNoExternalEntity() throws IOException {
        Path red = Files.writeString(folder.resolve("red.xml"), SQUARE.replace("blue", "red"));
        try (ServerSocketChannel server =
                ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            String body = """
                    <style>@import url(URL); @font-face { font-family: f; src: url(URL) } rect { cursor: url(URL), auto }</style>
                    <script href='URL'/><color-profile name='p' href='URL'/><font-face font-family='f'><font-face-src><font-face-uri href='URL'/></font-face-src></font-face>
                    <image href='URL'/><image href='jar:URL!/a'/><image xml:base='URL' href='a.png'/><use href='URL#a'/>
                    <linearGradient id='g' href='URL#a'/><pattern id='p' href='URL#a'/><filter id='f'><feImage href='URL'/></filter>
                    <text font-family='f' fill='url(#g)' stroke='url(#p)' filter='url(#f)'>a<tref href='URL#a'/><textPath href='URL#a'>b</textPath></text>
                    <path d='M0 0h9' fill='url(URL#a)' mask='url(URL#a)' clip-path='url(URL#a)' filter='url(URL#a)' marker-end='url(URL#a)'/>
                    """ + SQUARE + "&far;&near;";
            String prolog =
                    "<?xml-stylesheet type='text/css' href='URL'?><!DOCTYPE svg SYSTEM 'URL' [<!ENTITY far SYSTEM 'URL'><!ENTITY near SYSTEM '"
                            + red.toUri() + "'><!ENTITY % more SYSTEM 'URL'>%more;]>";
            Path file = Files.writeString(
                    folder.resolve("a.svg"),
                    (prolog + Svg.of(10, body))
                            .replace(
                                    "URL", "http://localhost:" + server.socket().getLocalPort() + "/a"));

            assertThat(terminal.render(file, folder).argb(5, 5)).isEqualTo(BLUE);

            server.configureBlocking(false);
            assertThat(server.accept()).isNull();
            assertThat(terminal.err()).contains("Sheaf opens no network address", "\"&near;\" is left out");
        }
    }

    static Stream<Arguments> refused() {
        String entities = levels(9, "<!ENTITY e%2$d '" + "&e%1$d;".repeat(10) + "'>");
        return Stream.of(
                Arguments.of("", ":1: the XML is broken"),
                Arguments.of(Svg.of(9, "<g>\n"), ":3: the XML is broken"),
                Arguments.of("<html/>", ":1: it is not an SVG drawing: its first element is <html>"),
                Arguments.of("<svg/>", ":1: the drawing has no size"),
                Arguments.of(
                        "<!DOCTYPE svg [<!ENTITY e0 'ha'>" + entities + "]><svg>&e9;</svg>",
                        "its entities expand past the limit"),
                Arguments.of(
                        "<!DOCTYPE svg [" + levels(9000, "<!ENTITY e%2$d '&e%1$d;'>") + "]><svg>&e9000;</svg>",
                        "more entities refer to others than the limit"),
                Arguments.of(
                        Svg.of(9, "<g>".repeat(50_000)),
                        ":2: elements and references are nested deeper than the limit of 256"),
                Arguments.of(
                        Svg.of(9, levels(300, "<use id='e%2$d' href='#e%1$d'/>")),
                        "nested deeper than the limit of 256"),
                Arguments.of(Svg.of(9, "<g id='a'><use href='#a'/></g>"), ":2: <g id=\"a\"> refers to itself"),
                Arguments.of(
                        Svg.of(9, levels(9, "<g id='e%2$d'>" + "<use href='#e%1$d'/>".repeat(10) + "</g>")),
                        "more elements than the limit of 500000"),
                Arguments.of(
                        Svg.of(
                                9,
                                levels(
                                                9,
                                                "<mask id='e%2$d'>"
                                                        + "<rect width='9' height='9' mask='url(#e%1$d)'/>".repeat(10)
                                                        + "</mask>")
                                        + "<rect width='9' height='9' mask='url(#e9)'/>"),
                        "take more than the limit"));
    }

    /** Writes a part for each level, which is given the number of the level before and its own. */
    private static String levels(int count, String part) {
        return IntStream.range(0, count).mapToObj(i -> part.formatted(i, i + 1)).collect(joining());
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("refused")
    void refusesInOneLineAndKeepsTheOutput(String text, String message) throws IOException {
        assertRefused(Files.writeString(folder.resolve("a.svg"), text), message);
    }

    @Test
    void refusesAGzipBombAndACutArchive() throws IOException {
        assertRefused(Files.write(folder.resolve("a.svgz"), Svg.bomb(2000)), "larger than the limit of 128 MiB");
        assertRefused(Files.write(folder.resolve("b.svgz"), Arrays.copyOf(Svg.bomb(1), 100)), "it cannot be unpacked");
    }

    private void assertRefused(Path file, String message) throws IOException {
        Path output = Files.writeString(folder.resolve("out.png"), "earlier");
        Terminal own = new Terminal();
        assertThat(own.run("render", file.toString(), "-o", output.toString(), "--backend=gl"))
                .isOne();
        assertThat(own.err()).startsWith("sheaf: " + file).contains(message).hasLineCount(1);
        assertThat(output).hasContent("earlier");
    }
}
