package dev.sheaf.cli;

import static dev.sheaf.cli.SampleFiles.ISLAND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.testing.Programs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How the command line answers a wrong call or a failure, and what it tells of the machine. */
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
        assertThat(terminal.runRender(ISLAND, output, options.split(" ", -1))).isEqualTo(2);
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

        assertThat(terminal.runRender(broken.toString(), output)).isOne();
        assertThat(terminal.err()).hasLineCount(1).startsWith("sheaf: " + broken + ":2: ");
        assertThat(terminal.runRender(ISLAND, output, "--scale", "1000")).isOne();
        assertThat(terminal.runRender(
                        ISLAND,
                        output,
                        "--stats",
                        folder.resolve("gone/stats.json").toString()))
                .isOne();
        assertThat(terminal.err())
                .hasLineCount(3)
                .contains("1024000 x 572000", "stats.json: its folder does not exist");
        assertThat(output).hasContent("earlier");
    }

    @Test
    void refusesToWriteOverItsInput() throws IOException {
        Path map = Files.writeString(folder.resolve("map.tmj"), "{}");

        assertThat(terminal.runRender(map.toString(), output, "--stats", map.toString()))
                .isEqualTo(2);
        assertThat(map).hasContent("{}");
    }

    @Test
    void debugShowsTheStackTrace() {
        assertThat(terminal.runRender("gone.tmx", output, "--debug")).isOne();
        assertThat(terminal.err()).startsWith("sheaf: gone.tmx: no such file").contains("\tat dev.sheaf");
    }

    @Test
    void anUnknownFormatIsRefusedBeforeAnythingIsRead() {
        output = folder.resolve("out.webp");

        assertThat(terminal.runRender("gone.tmx", output)).isEqualTo(2);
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
}
