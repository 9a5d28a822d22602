package dev.sheaf.awt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sheaf.Image;
import dev.sheaf.awt.example.Harvest;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.Desktop;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Runs the manual's example in a real window. */
@ExtendWith(Gpu.Check.class)
class WindowTest {
    private static final int SCALE = 2;

    @Test
    void twoPanelsFollowAResizeOnADenseScreenAndLieBeneathAMenu() throws IOException, InterruptedException {
        assumeTrue(
                Files.exists(Path.of(System.getProperty("java.home"), "lib", "libawt_xawt.so")),
                "This Java has no windows");
        try (Desktop desktop = Desktop.start()) {
            ProcessBuilder builder = desktop.java(Harvest.class).redirectOutput(ProcessBuilder.Redirect.PIPE);
            builder.command().remove("-Djava.awt.headless=true");
            builder.command().add(1, "-Dsun.java2d.uiScale=" + SCALE);
            Process process = builder.start();
            try {
                long window = desktop.findWindow("^Harvest$");
                desktop.assertShows("panels", window, expected(560, 280), () -> {});
                desktop.xdotool("windowsize " + window + " 400 320");
                Image resized = expected(400, 320);
                desktop.assertShows("panels-resized", window, resized, () -> {});

                // The menu reaches from the first panel over the second.
                desktop.pointAt(window, 170, 130, "click 3");
                desktop.parkPointer();
                Desktop.await("the menu", () -> desktop.screenshot(window).argb(230, 140) != resized.argb(230, 140));
                desktop.xdotool("key Escape");
                desktop.assertShows("panels-uncovered", window, resized, () -> {});

                desktop.pointAt(window, 170, 130, "click 3");
                Desktop.await("the menu", () -> desktop.screenshot(window).argb(230, 140) != resized.argb(230, 140));
                desktop.pointAt(window, 210, 150, "click 1");
                Desktop.await("the program to end", () -> !process.isAlive());
                assertThat(process.waitFor()).isZero();
            } finally {
                process.destroyForcibly().waitFor();
            }
        }
    }

    private static Image expected(int width, int height) {
        Renderer renderer = Gpu.of(Backend.VULKAN).shared();
        Image bars = renderer.render(width / 2, height, canvas -> {
            canvas.scale(SCALE);
            Harvest.drawBars(SheafGraphics.of(canvas));
        });
        Image sun = renderer.render(width / 2, height, canvas -> {
            canvas.scale(SCALE);
            Harvest.drawSun(canvas);
        });
        return Pictures.generate(width, height, (x, y) -> x < width / 2 ? bars.argb(x, y) : sun.argb(x - width / 2, y));
    }
}
