package dev.sheaf.cli;

import static dev.sheaf.cli.SampleFiles.ISLAND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Image;
import dev.sheaf.testing.Pictures;
import dev.sheaf.testing.Programs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    @TempDir
    Path folder;

    private Path output;
    private final Terminal terminal = new Terminal();

    @BeforeEach
    void nameOutput() {
        output = folder.resolve("out.png");
    }

    @ParameterizedTest
    @ValueSource(strings = {"vulkan", "gl", "gles"})
    void drawsTheSameWithEverythingDisabled(String backend) throws IOException {
        Path stats = folder.resolve("stats.json");

        Image fast = render("--backend", backend, "--stats", stats.toString());
        assertThat(stats)
                .content()
                .contains(
                        "\"backend\" : \"" + backend + "\"",
                        "\"drawCalls\" : 1,",
                        "\"device\"",
                        "\"primitives\"",
                        "\"culled\"",
                        "\"occluded\"",
                        "\"pipelineBinds\"",
                        "\"uploadedBytes\"");
        Image slow = render("--backend", backend, "--stats", stats.toString(), "--disable", "all");

        assertThat(stats).content().doesNotContain("\"drawCalls\" : 1,");
        Pictures.assertIdentical("island " + backend, slow, fast);
    }

    @ParameterizedTest
    @ValueSource(strings = {"vulkan", "gl", "gles"})
    void countsTheTilesThatAnOpaqueLayerHides(String backend) throws IOException {
        Pictures.generate(512, 256, (x, y) -> 0xFF000000 | x << 8 | y).write(folder.resolve("tiles.png"));
        String map = Files.writeString(folder.resolve("roofs.tmx"), """
                <map orientation="orthogonal" width="3" height="2" tilewidth="256" tileheight="256">
                  <tileset firstgid="1" name="tiles" tilewidth="256" tileheight="256" tilecount="2" columns="2">
                    <image source="tiles.png" width="512" height="256"/>
                  </tileset>
                  <layer name="ground" width="3" height="2"><data encoding="csv">1,1,1,1,1,1</data></layer>
                  <layer name="roofs" width="3" height="2"><data encoding="csv">2,2,0,2,2,0</data></layer>
                </map>
                """).toString();
        Path stats = folder.resolve("stats.json");

        assertThat(runRender(map, "--backend=" + backend, "--stats=" + stats))
                .as(terminal::err)
                .isZero();
        Image occluded = Image.read(output);
        assertThat(stats).content().contains("\"primitives\" : 10,", "\"occluded\" : 4,");
        assertThat(runRender(map, "--backend=" + backend, "--stats=" + stats, "--disable=occlusion"))
                .isZero();

        assertThat(stats).content().contains("\"primitives\" : 10,", "\"occluded\" : 0,");
        Pictures.assertIdentical("roofs " + backend, occluded, Image.read(output));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --disable merge,occlusion,retain   | 1024 | 572
            --scale 0.3                        | 307  | 171
            --scale 1e-9                       | 1    | 1
            --region=-5.5,3,100,40 --scale 1.15 | 115 | 46
            --region -5,-5,10,10               | 10   | 10
            --size 300x500                     | 300  | 500
            """)
    void sizesThePicture(String options, int width, int height) throws IOException {
        Image picture = render(options.split(" ", -1));

        assertThat(List.of(picture.width(), picture.height())).containsExactly(width, height);
    }

    @Test
    void aRegionIsThatPartOfThePicture() throws IOException {
        Image whole = render("--scale", "2");

        Image part = render("--scale", "2", "--region", "400.5,150,200,100");

        Pictures.assertIdentical("region", part, Pictures.generate(400, 200, (x, y) -> whole.argb(801 + x, 300 + y)));
    }

    @Test
    void aSizeCentresTheRegionOnTheBackground() throws IOException {
        Image part = render("--region", "450,200,100,100", "--scale", "2");

        Image fitted = render("--region", "450,200,100,100", "--size", "300x200", "--background", "#f00");

        Pictures.assertIdentical(
                "size",
                fitted,
                Pictures.generate(300, 200, (x, y) -> x < 50 || x >= 250 ? 0xFFFF0000 : part.argb(x - 50, y)));
    }

    @Test
    void timeAndFilterChangeThePicture() throws IOException {
        int[] plain = render("--scale", "0.7").toArgb();

        assertThat(Arrays.equals(render("--scale", "0.7", "--time", "1.3").toArgb(), plain))
                .as("a full loop later")
                .isTrue();
        assertThat(Arrays.equals(render("--scale", "0.7", "--time", "0.5").toArgb(), plain))
                .as("the next frame")
                .isFalse();
        assertThat(Arrays.equals(render("--scale", "0.7", "--filter", "linear").toArgb(), plain))
                .as("linear")
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"White, ffffffff", "transparent, 0", "#1a2, ff11aa22", "102030, ff102030", "'#10203080', 80102030"})
    void readsColours(String text, String argb) {
        assertThat(Integer.toHexString(new CssColor().convert(text))).isEqualTo(argb);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--scale=0",
                "--scale=NaN",
                "--scale=1,5",
                "--time=-1",
                "--region=1,2,3",
                "--region=0,0,0,5",
                "--size=80",
                "--filter=cubic",
                "--backend=metal",
                "--disable=cull,speed",
                "--background=#12345",
                "--scale=2 --size=8x8",
                "--bogus"
            })
    void aWrongCallExitsWithTwo(String options) {
        assertThat(runRender(ISLAND, options.split(" ", -1))).isEqualTo(2);
        assertThat(terminal.err()).hasLineCount(2).contains(options.split("=", -1)[0], "sheaf render --help");
        assertThat(output).doesNotExist();
    }

    @Test
    void noSubcommandIsAWrongCall() {
        assertThat(terminal.run()).isEqualTo(2);
    }

    @Test
    void aFailureIsOneLineAndKeepsTheOutput() throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.tmx"), "<map>\n<layer>");
        Files.writeString(output, "earlier");

        assertThat(runRender(broken.toString())).isOne();
        assertThat(terminal.err()).hasLineCount(1).startsWith("sheaf: " + broken + ":2: ");
        assertThat(runRender(ISLAND, "--scale", "1000")).isOne();
        assertThat(runRender(
                        ISLAND, "--stats", folder.resolve("gone/stats.json").toString()))
                .isOne();
        assertThat(terminal.err())
                .hasLineCount(3)
                .contains("1024000 x 572000", "stats.json: its folder does not exist");
        assertThat(output).hasContent("earlier");
    }

    @Test
    void refusesToWriteOverItsInput() throws IOException {
        Path map = Files.writeString(folder.resolve("map.tmj"), "{}");

        assertThat(runRender(map.toString(), "--stats", map.toString())).isEqualTo(2);
        assertThat(map).hasContent("{}");
    }

    @Test
    void debugShowsTheStackTrace() {
        assertThat(runRender("gone.tmx", "--debug")).isOne();
        assertThat(terminal.err()).startsWith("sheaf: gone.tmx: no such file").contains("\tat dev.sheaf");
    }

    @Test
    void anUnknownFormatIsRefusedBeforeAnythingIsRead() {
        output = folder.resolve("out.webp");

        assertThat(runRender("gone.tmx")).isEqualTo(2);
        assertThat(terminal.err()).hasLineCount(2).contains("out.webp: cannot write the image format 'webp'");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            render map.tmx                          | -o OUT.png
            demo gallery --stats stats.json         | --stats needs -o
            demo -o out.png                         | Name the demo
            demo galery -o out.png                  | gallery
            demo gallery -o out                     | image format
            demo gallery -o out.png --stats out.png | would replace
            """)
    void aWrongCallSaysWhatIsNeeded(String call, String hint) {
        assertThat(terminal.run(call.split(" ", -1))).isEqualTo(2);
        assertThat(terminal.err()).hasLineCount(2).contains(hint);
    }

    /** Its one object is a dictionary whose length is not an integer, which dd-plist remarks on. */
    @Test
    void aDamagedBinaryPropertyListGetsOnlySheafsMessage() throws Exception {
        Path file = Files.write(
                folder.resolve("bad.plist"),
                ByteBuffer.allocate(44)
                        .put("bplist00".getBytes(StandardCharsets.US_ASCII))
                        .put(new byte[] {(byte) 0xDF, 0x20, 0x7F, 8, 0, 0, 0, 0, 0, 0, 1, 1})
                        .putLong(1)
                        .putLong(0)
                        .putLong(11)
                        .array());
        List<String> command = Programs.java(Main.class);
        command.addAll(List.of("render", file.toString(), "-o=" + folder.resolve("out.png")));
        Process process = new ProcessBuilder(command).start();

        assertThat(process.errorReader().lines().filter(line -> !line.startsWith("Picked up ")))
                .containsExactly("sheaf: " + file + ": the binary property list is damaged");
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @Test
    void infoListsEveryBackend() {
        assertThat(terminal.run("info")).isZero();
        assertThat(terminal.out().lines().map(line -> line.split(" ", -1)[0])).contains("vulkan", "gl", "gles");
    }

    private Image render(String... options) throws IOException {
        assertThat(runRender(ISLAND, options)).as(terminal::err).isZero();
        assertThat(terminal.out() + terminal.err()).isEmpty();
        return Image.read(output);
    }

    private int runRender(String file, String... options) {
        return terminal.run(Stream.concat(Stream.of("render", file, "-o", output.toString()), Stream.of(options))
                .toArray(String[]::new));
    }
}
