package dev.sheaf.gpu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.testing.Programs;
import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Opens an inspection's page in headless Chromium, and has a script use it. */
final class Browser {
    /** What a script can call. Its findings take the page's place, and so does any error of the page's. */
    private static final String HARNESS = """
            <script>
            const found = [];
            const tell = (name, value) => found.push(`${name}=${encodeURIComponent(value)}`);
            const idle = () => new Promise(resolve => setTimeout(resolve, 500));
            const press = (bar, value) => document.querySelector(`#${bar} [value=${value}]`).click();
            const key = name => dispatchEvent(new KeyboardEvent('keydown', { key: name }));
            const rowsShown = () => [...document.querySelectorAll('.rows .row')];
            const detailsText = () => document.querySelector('.details').textContent;
            const colorOn = (id, x, y) => [...document.getElementById(id).getContext('2d').getImageData(x, y, 1, 1).data];
            function point(type, x, y) {
              const box = document.getElementById('sheet').getBoundingClientRect();
              const scale = box.width / report.width;
              const at = { clientX: box.left + (x + 0.5) * scale, clientY: box.top + (y + 0.5) * scale };
              document.getElementById('stage').dispatchEvent(new PointerEvent(type, at));
            }
            addEventListener('error', event => tell('error', event.message));
            addEventListener('securitypolicyviolation', event => tell('error', event.blockedURI));
            (async () => { await ready; await idle(); %s })().catch(error => tell('error', error.stack)).finally(() => {
              document.documentElement.textContent = `\\n${found.join('\\n')}\\nfinished=true\\n`;
            });
            </script>
            """;

    private Browser() {}

    /** Returns what the script told, by name. */
    static Map<String, String> visit(Inspection inspection, Path folder, String script)
            throws IOException, InterruptedException {
        Path page = folder.resolve("page.html");
        inspection.write(page);
        Files.writeString(page, HARNESS.formatted(script), StandardOpenOption.APPEND);
        List<String> command = new ArrayList<>(List.of(
                chromium(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--window-size=1400,900",
                "--virtual-time-budget=600000",
                "--dump-dom",
                page.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            // Chromium refuses to start as root with its sandbox.
            command.add(1, "--no-sandbox");
        }
        Path dump = folder.resolve("dump");
        Path log = folder.resolve("log");
        Programs.run(new ProcessBuilder(command).redirectOutput(dump.toFile()).redirectError(log.toFile()), 180);
        Map<String, String> found = Files.readAllLines(dump).stream()
                .filter(line -> line.matches("\\w+=\\S*"))
                .map(line -> line.split("=", 2))
                .collect(Collectors.toMap(
                        pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8), (first, later) -> first));
        assertThat(found).as(Files.readString(log)).containsKey("finished").doesNotContainKey("error");
        return found;
    }

    private static String chromium() {
        return Stream.of("chromium-headless-shell", "chromium")
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(
                        () -> new AssertionError("This test needs chromium or chromium-headless-shell on the PATH"))
                .toString();
    }
}
