package dev.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Image;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenderSheetTest {
    private static final Image PAGE = Pictures.noise(8, 4, 3);

    @TempDir
    Path folder;

    private final Terminal terminal = new Terminal();
    private String sheet = "";

    @BeforeEach
    void writeSheet() throws IOException {
        PAGE.write(folder.resolve("hero.png"));
        sheet = Files.writeString(folder.resolve("hero.json"), """
                {"frames": {
                  "stand": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 100},
                  "step": {"frame": {"x": 4, "y": 0, "w": 4, "h": 4}, "duration": 100,
                           "spriteSourceSize": {"x": 1, "y": 0}, "sourceSize": {"w": 5, "h": 4}}},
                 "meta": {"image": "hero.png", "frameTags": [{"name": "walk", "from": 0, "to": 1},
                                                             {"name": "stand", "from": 1, "to": 1}]}}
                """).toString();
    }

    @Test
    void drawsAllFramesOnOnePage() throws IOException {
        Image expected = Pictures.generate(11, 4, (x, y) -> x < 4 ? PAGE.argb(x, y) : x < 7 ? 0 : PAGE.argb(x - 3, y));

        assertThat(run(sheet)).isZero();
        Pictures.assertIdentical("sheet page", Image.read(folder.resolve("out.png")), expected);
    }

    @Test
    void drawsTheFrameOfAnAnimationAtATime() throws IOException {
        Image expected = Pictures.generate(10, 8, (x, y) -> x < 2 ? 0 : PAGE.argb(x / 2 + 3, y / 2));

        assertThat(run(sheet, "--frame", "walk", "--time", "0.3", "--scale", "2"))
                .isZero();
        Pictures.assertIdentical("sheet frame", Image.read(folder.resolve("out.png")), expected);
    }

    @Test
    void aFrameComesBeforeAnAnimationOfTheSameName() throws IOException {
        assertThat(run(sheet, "--frame", "stand")).isZero();
        Pictures.assertIdentical("stand", Image.read(folder.resolve("out.png")), Pictures.generate(4, 4, PAGE::argb));
    }

    @Test
    void refusesAFrameThatIsNotThere() {
        assertThat(run(sheet, "--frame", "stepp")).isEqualTo(2);
        assertThat(run(SampleFiles.ISLAND, "--frame", "step")).isEqualTo(2);

        assertThat(terminal.err())
                .contains("has no frame \"stepp\"; it has \"step\", \"stand\"", "--frame is for sprite sheets");
    }

    @Test
    void keepsTheSheetsOwnImage() throws IOException {
        Path page = folder.resolve("hero.png");

        assertThat(terminal.run("render", sheet, "-o", page.toString())).isEqualTo(2);
        Pictures.assertIdentical("kept page", Image.read(page), PAGE);
    }

    private int run(String file, String... options) {
        return terminal.runRender(file, folder.resolve("out.png"), options);
    }
}
