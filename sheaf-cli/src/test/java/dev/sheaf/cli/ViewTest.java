package dev.sheaf.cli;

import static dev.sheaf.cli.SampleFiles.ISLAND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.testing.Desktop;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that open a window, as programs on a desktop, against what render draws. */
class ViewTest {
    @TempDir
    Path folder;

    private final Terminal terminal = new Terminal();

    @Test
    void aViewPansZoomsAboutThePointerPausesAndQuits() throws IOException {
        Path map = Files.writeString(folder.resolve("noise.tmx"), """
                <map orientation="orthogonal" width="8" height="6" tilewidth="16" tileheight="16">
                  <imagelayer name="noise"><image source="noise.png"/></imagelayer>
                </map>
                """);
        Pictures.noise(128, 96, 1).write(folder.resolve("noise.png"));
        Image fitted = render(map, "0,0,128,96");
        try (Desktop desktop = Desktop.start()) {
            Process viewer = desktop.java(
                            Main.class, "view", map.toString(), "--size=256x192", "--background=navy", "--backend=gl")
                    .start();
            long id = desktop.findWindow("^noise.tmx");
            Desktop.await("the statistics", () -> hasPanel(desktop.screenshot(id), fitted));
            desktop.pointAt(id, 200, 100, "key F3");
            desktop.parkPointer();
            desktop.assertShows("fitted", id, fitted, () -> {});

            desktop.pointAt(id, 64, 32, "click --repeat 4 --delay 1 4");
            desktop.parkPointer();
            desktop.assertShows("zoomed", id, render(map, "16,8,64,48"), () -> {});

            desktop.pointAt(id, 20, 100, "mousedown 1 mousemove_relative -- 100 -40 mouseup 1 key space");
            desktop.parkPointer();
            desktop.assertShows("dragged", id, render(map, "-9,18,64,48"), () -> {});
            desktop.findWindow("^noise.tmx .* 400% .* paused .* ms CPU .* quads .* 1 draw .* gl$");

            desktop.xdotool("key 0");
            desktop.assertShows("fitted-again", id, render(map, "0,0,128,96"), () -> {});

            assertEscapeEnds(desktop, viewer);
        }
    }

    /** The window is 96 high, so a drag of 48 to the left goes a quarter of the way round to the right. */
    @Test
    void aModelOrbitsZoomsAndPans() throws IOException {
        Path model = TwoSquares.write(folder);
        try (Desktop desktop = Desktop.start()) {
            Process viewer = desktop.java(
                            Main.class,
                            "view",
                            model.toString(),
                            "--size=128x96",
                            "--camera=-16,0,0,0,0,0",
                            "--filter=nearest",
                            "--background=navy",
                            "--backend=gl")
                    .start();
            long id = desktop.findWindow("^two squares.* instances");

            desktop.pointAt(id, 100, 40, "mousedown 1 mousemove_relative -- -48 0 mouseup 1 key space F3");
            desktop.parkPointer();
            desktop.assertShows("orbited", id, look(model, 0, 16), () -> {});

            double pixel = 16 * Math.tan(Math.PI / 8) / 48;
            desktop.pointAt(
                    id, 64 + 20, 48, "click --repeat 4 --delay 1 4 mousedown 3 mousemove_relative -- -10 0 mouseup 3");
            desktop.parkPointer();
            desktop.assertShows("zoomed-and-panned", id, look(model, 10 * pixel + 10 * pixel / 2, 8), () -> {});
            desktop.findWindow("^two squares.* 200% .* paused .* 2 of 2 instances .* gl$");

            desktop.xdotool("key 0 Right");
            desktop.assertShows("reset-and-turned", id, look(model, 0, 16), () -> {});

            assertEscapeEnds(desktop, viewer);
        }
    }

    @Test
    void theGameFollowsTheKeysAndThePointer() throws IOException {
        try (Desktop desktop = Desktop.start()) {
            Process game = desktop.java(Main.class, "demo", "game", "--size=608x342", "--backend=gl")
                    .start();
            long id = desktop.findWindow("^game .* fps");
            int start = heroOnTheMap(desktop.screenshot(id));

            desktop.xdotool("keydown Right");
            Desktop.await("a walk to the right", () -> heroOnTheMap(desktop.screenshot(id)) >= start + 3);
            desktop.xdotool("keyup Right");
            Desktop.await("a walk to the clicks", () -> {
                desktop.pointAt(id, 220, 165, "click 1");
                return heroOnTheMap(desktop.screenshot(id)) <= start;
            });

            assertEscapeEnds(desktop, game);
        }
    }

    @Test
    void mistakesAreFoundBeforeAWindowOpens() {
        assertThat(terminal.run("view", folder.resolve("none.tmx").toString())).isEqualTo(1);
        assertThat(terminal.run("view", ISLAND, "--size=99999x10")).isEqualTo(2);

        assertThat(terminal.err()).contains("none.tmx", "--size: A window's sides");
    }

    private static void assertEscapeEnds(Desktop desktop, Process program) {
        desktop.xdotool("key Escape");
        assertThat(program.inputReader().lines()).as("what it printed").isEmpty();
        assertThat(program.onExit().join().exitValue()).isZero();
    }

    /** Tells whether the top left corner has a dark panel with bright figures, and the opposite one shows the map. */
    private static boolean hasPanel(Image window, Image map) {
        return IntStream.range(20, 120).allMatch(y -> Color.green(window.argb(12, y)) < 64)
                && IntStream.range(17, 50).anyMatch(x -> Color.green(window.argb(x, 24)) > 200)
                && window.argb(250, 180) == map.argb(250, 180);
    }

    /** Returns the first column, in the window's top right corner, that has the red of the hero's marker. */
    private static int heroOnTheMap(Image window) {
        return IntStream.range(490, 590)
                .filter(x -> IntStream.range(15, 88).anyMatch(y -> window.argb(x, y) == 0xFFE2504C))
                .findFirst()
                .orElseThrow();
    }

    private Image render(Path map, String region) throws IOException {
        return terminal.render(map, folder, "--size=256x192", "--region=" + region, "--background=navy");
    }

    private Image look(Path model, double x, double distance) throws IOException {
        String camera = "--camera=" + x + ",0," + distance + "," + x + ",0,0";
        return terminal.render(model, folder, "--size=128x96", camera, "--filter=nearest", "--background=navy");
    }
}
