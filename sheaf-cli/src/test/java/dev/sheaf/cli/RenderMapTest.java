package dev.sheaf.cli;

import static dev.sheaf.cli.SampleFiles.ISLAND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Image;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The pictures of maps, and the options that size, place and time any picture. */
class RenderMapTest {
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
                        "\"backend\":\"" + backend + "\"",
                        "\"drawCalls\":1,",
                        "\"device\"",
                        "\"primitives\"",
                        "\"culled\"",
                        "\"occluded\"",
                        "\"pipelineBinds\"",
                        "\"uploadedBytes\"");
        Image slow = render("--backend", backend, "--stats", stats.toString(), "--disable", "all");

        assertThat(stats).content().doesNotContain("\"drawCalls\":1,");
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

        assertThat(terminal.runRender(map, output, "--backend=" + backend, "--stats=" + stats))
                .as(terminal::err)
                .isZero();
        Image occluded = Image.read(output);
        assertThat(stats).content().contains("\"primitives\":10,", "\"occluded\":4,");
        assertThat(terminal.runRender(map, output, "--backend=" + backend, "--stats=" + stats, "--disable=occlusion"))
                .isZero();

        assertThat(stats).content().contains("\"primitives\":10,", "\"occluded\":0,");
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

    private Image render(String... options) throws IOException {
        assertThat(terminal.runRender(ISLAND, output, options))
                .as(terminal::err)
                .isZero();
        assertThat(terminal.out() + terminal.err()).isEmpty();
        return Image.read(output);
    }
}
