package dev.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectTest {
    @TempDir
    Path folder;

    private final Terminal terminal = new Terminal();

    @Test
    void aFileTakesTheOptionsOfRender() throws IOException {
        Path drawing = Files.writeString(
                folder.resolve("<b>.svg"),
                "<svg xmlns='http://www.w3.org/2000/svg' width='20' height='10'><rect width='5' height='5'/></svg>");
        Path stats = folder.resolve("stats.json");

        assertThat(inspect(drawing.toString(), "--scale=2", "--disable=merge", "--stats=" + stats))
                .as(terminal::err)
                .isZero();

        assertThat(page())
                .content()
                .startsWith("<!DOCTYPE html>")
                .contains("\"width\":40,\"height\":20", "\"disabled\":[\"MERGE\"]", "\\u003cb\\u003e.svg")
                .doesNotContain("<b>", "http:", "https:");
        assertThat(stats).content().contains("\"drawCalls\":1");
        assertThat(terminal.out() + terminal.err()).isEmpty();
    }

    @Test
    void aDemoGoesByItsName() {
        assertThat(inspect("dashboard", "--region=0,0,40,30")).as(terminal::err).isZero();

        assertThat(page()).content().contains("\"title\":\"dashboard\"", "\"width\":40,\"height\":30");
    }

    @Test
    void aFailureLeavesTheOldPage() throws IOException {
        Files.writeString(page(), "old");

        assertThat(inspect(folder.resolve("missing.tmx").toString())).isEqualTo(1);
        assertThat(inspect("dashboard", "--filter=linear")).isEqualTo(2);
        assertThat(terminal.run("inspect", "dashboard")).isEqualTo(2);
        assertThat(terminal.run("inspect", "dashboard", "-o=" + folder.resolve("out.png")))
                .isEqualTo(2);

        assertThat(page()).hasContent("old");
        assertThat(terminal.err())
                .contains("missing.tmx", "dashboard is a demo", "--output", "end its name with .html");
    }

    private int inspect(String... arguments) {
        return terminal.run(Stream.concat(Stream.of("inspect", "-o=" + page(), "--backend=gl"), Stream.of(arguments))
                .toArray(String[]::new));
    }

    private Path page() {
        return folder.resolve("out.html");
    }
}
