package dev.sheaf.cli;

import static dev.sheaf.cli.TwoSquares.SKIN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderModelTest {
    @TempDir
    Path folder;

    private final Terminal terminal = new Terminal();
    private Path model;

    @BeforeEach
    void writeModel() throws IOException {
        model = TwoSquares.write(folder);
    }

    @Test
    void framesAllOfAModelInAPictureOfAnyShape() throws IOException {
        model = Path.of("..", "samples", "lighthouse.gltf");
        Image tall = terminal.render(model, folder, "--size=60x120", "--stats=" + folder.resolve("stats.json"));

        int[] columns = IntStream.range(0, 60)
                .filter(x -> IntStream.range(0, 120).anyMatch(y -> tall.argb(x, y) != Color.TRANSPARENT))
                .toArray();
        assertThat(tall).hasToString("Image[60 x 120]");
        assertThat(columns).hasSizeGreaterThan(36).doesNotContain(0, 59);
        assertThat(folder.resolve("stats.json")).content().contains("\"instances\":31", "\"visibleInstances\":31");
    }

    /** At this distance a field of view of 45 degrees is 4 high, so the square fills the middle half of the usual 768 rows. */
    @Test
    void aRegionOfTheUsualPictureIsSeenFromTheGivenEye() throws IOException {
        String camera = "--camera=0,0," + 2 / Math.tan(Math.PI / 8) + ",0,0,0";
        Path stats = folder.resolve("stats.json");

        Image picture = terminal.render(
                model,
                folder,
                camera,
                "--region=128,192,576,384",
                "--scale=0.0625",
                "--filter=nearest",
                "--background=navy",
                "--stats=" + stats);

        Image expected = Pictures.generate(36, 24, (x, y) -> x < 12 ? 0xFF000080 : SKIN.argb(x / 12 - 1, y / 12));
        Pictures.assertClose("model-region", picture, expected, 1, 0);
        assertThat(stats).content().contains("\"instances\":2", "\"visibleInstances\":1");
    }

    @Test
    void aFilesOwnCameraShowsTheSameWithoutCulling() throws IOException {
        Path stats = folder.resolve("stats.json");

        Image picture = terminal.render(
                model, folder, "--camera=Plan", "--size=8x8", "--filter=nearest", "--disable=all", "--stats=" + stats);

        Pictures.assertClose("model-camera", picture, Pictures.generate(8, 8, (x, y) -> SKIN.argb(x / 4, y / 4)), 1, 0);
        assertThat(stats).content().contains("\"visibleInstances\":2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --camera=1,2,3          | expected six numbers, X,Y,Z,TX,TY,TZ
            --camera=1,2,3,4,5,NaN  | expected six numbers
            --camera=1e-99,2,3,0,2,3 | expected an eye that is not at its target
            --camera=Side           | has no camera "Side"; it has "Plan"
            --frame=walk            | --frame is for sprite sheets
            """)
    void refusesAWrongCall(String option, String message) {
        assertThat(terminal.run("render", model.toString(), "-o=" + folder.resolve("out.png"), option))
                .isEqualTo(2);
        assertThat(terminal.err()).contains(message);
    }

    @Test
    void keepsTheModelsTextureAndNamesWhatItCannotRead() throws IOException {
        String skin = "-o=" + folder.resolve("skin.png");

        assertThat(terminal.run("render", model.toString(), skin)).isEqualTo(2);
        assertThat(terminal.run("render", "town.tmx", skin, "--camera=0,0,1,0,0,0"))
                .isEqualTo(2);
        Files.writeString(
                model, "{\"asset\": {\"version\": \"2.0\"}, \"extensionsRequired\": [\"KHR_texture_basisu\"]}");
        assertThat(terminal.run("render", model.toString(), skin)).isEqualTo(1);

        assertThat(terminal.err())
                .contains("would replace", "--camera is for glTF models", "requires \"KHR_texture_basisu\"");
        assertThat(Image.read(folder.resolve("skin.png")).toArgb()).isEqualTo(SKIN.toArgb());
    }
}
