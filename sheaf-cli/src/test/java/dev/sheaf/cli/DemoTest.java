package dev.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DemoTest {
    private static final String NESTING_CARD = "--region=810,358,238,256";

    @TempDir
    Path folder;

    private final Terminal terminal = new Terminal();

    private record Frame(Image picture, String stats) {
        int drawCalls() {
            return figure("drawCalls");
        }

        int figure(String key) {
            Matcher figure = Pattern.compile("\"" + key + "\":(\\d+)").matcher(stats);
            assertThat(figure.find()).as(stats).isTrue();
            return Integer.parseInt(figure.group(1));
        }
    }

    @Test
    void aloneItListsTheDemos() {
        assertThat(terminal.run("demo")).isZero();
        assertThat(terminal.out().lines().map(line -> line.split(" ", -1)[0]))
                .containsExactly("gallery", "clips", "text", "dashboard", "game", "forest", "plugin");
    }

    /** The picture in the docs, averaged over blocks, shows that no card has gone missing or gone wrong. */
    @ParameterizedTest
    @ValueSource(strings = {"gallery", "clips", "dashboard", "game"})
    void aDemoLooksLikeItsPictureInTheDocs(String name) throws IOException {
        Frame frame = draw(name, "--scale=0.5");

        assertThat(frame.stats()).contains("\"backend\":\"gl\"");
        assertLooksDocumented(name, frame);
        if (name.equals("dashboard")) {
            assertOneDrawCall(frame);
        }
    }

    /** Only the left of the page is compared, since the rest depends on the fonts that are installed. */
    @Test
    void theTextLooksLikeItsPictureInTheDocs() throws IOException {
        Frame frame = draw("text", "--scale=0.5");

        Image actual = averaged(frame.picture(), 10);
        Image documented = averaged(Image.read(Path.of("..", "docs", "text.png")), 20);
        Pictures.assertClose(
                "text",
                Pictures.generate(15, 51, actual::argb),
                Pictures.generate(15, 51, documented::argb),
                24,
                0.002);
        assertOneDrawCall(frame);
    }

    /** A software driver fills the page's ground with a draw call of its own. */
    private static void assertOneDrawCall(Frame frame) {
        assertThat(frame.drawCalls()).isEqualTo(frame.stats().contains("llvmpipe") ? 2 : 1);
    }

    /** The picture in the docs has every tree, and a software driver's has fewer, as its caption says. */
    @Test
    void theForestLooksLikeItsPictureInTheDocs() throws IOException {
        Frame frame = draw("forest", "--region=0,0,960,480", "--scale=0.5");

        Image whole = Image.read(Path.of("..", "docs", "forest.png"));
        Image documented = Image.ofArgb(960, 480, Arrays.copyOf(whole.toArgb(), 960 * 480));
        Pictures.assertClose("forest", averaged(frame.picture(), 10), averaged(documented, 20), 24, 0.002);
    }

    @Test
    void deepClipsAreTheSameWithoutAStencil() throws IOException {
        Frame counted = draw("clips", NESTING_CARD, "--scale=0.25");
        Frame shaded = draw("clips", NESTING_CARD, "--scale=0.25", "--disable=stencil");

        assertThat(counted.drawCalls()).as("a mask for each level").isGreaterThan(255);
        assertThat(shaded.drawCalls()).as("no masks").isLessThan(20);
        Pictures.assertIdentical("deep clips", shaded.picture(), counted.picture());
    }

    @ParameterizedTest
    @ValueSource(strings = {"vulkan", "gl", "gles"})
    void thePlugInDrawsOnEveryBackend(String backend) throws IOException {
        Frame frame = drawOn(backend, "plugin", "--scale=0.5");

        assertLooksDocumented("plugin", frame);
        assertThat(frame.figure("instances")).isEqualTo(60_000);
        assertThat(frame.figure("visibleInstances")).as("a view of 73 degrees").isBetween(12_000, 13_000);
    }

    @Test
    void thePlugInDrawsTheSameWithoutCulling() throws IOException {
        Frame whole = draw("plugin", "--scale=0.25", "--disable=cull");

        assertThat(whole.figure("visibleInstances")).isEqualTo(60_000);
        Pictures.assertIdentical("plug-in", draw("plugin", "--scale=0.25").picture(), whole.picture());
    }

    private static void assertLooksDocumented(String name, Frame frame) throws IOException {
        Image documented = Image.read(Path.of("..", "docs", name + ".png"));
        Pictures.assertClose(name, averaged(frame.picture(), 10), averaged(documented, 20), 24, 0.002);
    }

    private Frame draw(String name, String... options) throws IOException {
        return drawOn("gl", name, options);
    }

    private Frame drawOn(String backend, String name, String... options) throws IOException {
        Path picture = folder.resolve("out.png");
        Path stats = folder.resolve("stats.json");
        Stream<String> call =
                Stream.of("demo", name, "-o", picture.toString(), "--backend=" + backend, "--stats=" + stats);

        int status = terminal.run(Stream.concat(call, Stream.of(options)).toArray(String[]::new));

        assertThat(status).as(terminal::err).isZero();
        return new Frame(Image.read(picture), Files.readString(stats));
    }

    private static Image averaged(Image image, int block) {
        return Pictures.generate(image.width() / block, image.height() / block, (x, y) -> {
            int[] pixels = IntStream.range(0, block * block)
                    .map(i -> image.argb(block * x + i % block, block * y + i / block))
                    .toArray();
            return Color.rgb(
                    IntStream.of(pixels).map(Color::red).sum() / pixels.length,
                    IntStream.of(pixels).map(Color::green).sum() / pixels.length,
                    IntStream.of(pixels).map(Color::blue).sum() / pixels.length);
        });
    }
}
