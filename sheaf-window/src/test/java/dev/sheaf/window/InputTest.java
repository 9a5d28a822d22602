package dev.sheaf.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real input from the X server, as events and as polled state. */
class InputTest extends OnDesktop {
    private final List<String> heard = new ArrayList<>();
    private Window window;
    private Input input;

    @BeforeEach
    void openWindow() {
        window = open();
        input = window.input();
        window.draw(NOTHING);
        window.addListener(new WindowEvents() {
            @Override
            public void keyPressed(Key key, Modifiers modifiers, boolean repeated) {
                if (!repeated) {
                    heard.add("+" + key + (modifiers.shift() ? " shift" : "") + (modifiers.shortcut() ? " ctrl" : "")
                            + (modifiers.alt() ? " alt" : "") + (modifiers.meta() ? " meta" : ""));
                }
            }

            @Override
            public void keyReleased(Key key, Modifiers modifiers) {
                heard.add("-" + key);
            }

            @Override
            public void textTyped(int codePoint) {
                heard.add(Character.toString(codePoint));
            }

            @Override
            public void pointerPressed(PointerButton button, double x, double y, Modifiers modifiers) {
                heard.add("+" + button + " " + x + " " + y);
            }

            @Override
            public void pointerReleased(PointerButton button, double x, double y, Modifiers modifiers) {
                heard.add("-" + button + " " + x + " " + y);
            }

            @Override
            public void wheelTurned(double x, double y) {
                heard.add("wheel " + x + " " + y);
            }
        });
    }

    @AfterEach
    void closeWindow() {
        window.close();
    }

    @Test
    void aTapBetweenFramesIsSeenByExactlyOne() {
        desktop.xdotool("key Escape keydown Shift_L key w");
        await(window, "the keys", () -> input.wasReleased(Key.W));

        assertThat(heard).containsExactly("+ESCAPE", "-ESCAPE", "+LEFT_SHIFT", "+W shift", "W", "-W");
        window.draw(canvas -> {
            assertThat(input.wasPressed(Key.ESCAPE) && !input.isDown(Key.ESCAPE))
                    .isTrue();
            assertThat(input.text()).isEqualTo("W");
        });
        assertThat(input.wasPressed(Key.ESCAPE) || input.wasReleased(Key.W)).isFalse();
        assertThat(input.text()).isEmpty();
        assertThat(input.isDown(Key.LEFT_SHIFT)).isTrue();

        window.minimize();
        await(window, "the release that losing the focus brings", () -> !input.isDown(Key.LEFT_SHIFT));
        desktop.xdotool("keyup Shift_L");
    }

    @Test
    void textFollowsTheLayout() {
        desktop.xdotool("key h i exclam alt+F7 super+F8 ctrl+c");
        await(window, "the text", () -> input.wasReleased(Key.C));

        assertThat(input.text()).isEqualTo("hi!");
        assertThat(heard).contains("+DIGIT_1 shift", "+F7 alt", "+F8 meta", "+C ctrl");
    }

    @Test
    void thePointerDragsBeyondTheWindowAndTheWheelAddsUp() {
        desktop.pointAt(id(window), 30, 40, "click 4 click 4 click 5 click 6 click 3 mousedown 1");
        await(window, "the press", () -> input.isDown(PointerButton.LEFT));
        assertThat(List.of(input.wheelX(), input.wheelY())).containsExactly(1.0, 1.0);
        assertThat(input.isHovering()).isTrue();
        window.draw(NOTHING);

        desktop.pointAt(id(window), -20, 45, "mouseup 1");
        await(window, "the release", () -> input.wasReleased(PointerButton.LEFT) && !input.isHovering());

        assertThat(List.of(input.movedX(), input.movedY(), input.wheelY())).containsExactly(-50.0, 5.0, 0.0);
        assertThat(String.join(", ", heard))
                .isEqualTo("wheel 0.0 1.0, wheel 0.0 1.0, wheel 0.0 -1.0, wheel 1.0 0.0, "
                        + "+RIGHT 30.0 40.0, -RIGHT 30.0 40.0, +LEFT 30.0 40.0, -LEFT -20.0 45.0");
    }

    @Test
    void cursorsShowOnTheScreen() {
        Image art = Pictures.noise(8, 6, 2);
        Image black = Pictures.generate(WIDTH, HEIGHT, (x, y) -> Color.BLACK);
        Runnable step = () -> {
            window.pollEvents();
            window.draw(NOTHING);
        };
        desktop.pointAt(id(window), 50, 60, "");

        window.setCursor(Cursor.of(art, 3, 2));
        Image expected = Pictures.generate(
                WIDTH,
                HEIGHT,
                (x, y) -> x >= 47 && x < 55 && y >= 58 && y < 64 ? art.argb(x - 47, y - 58) : Color.BLACK);
        desktop.assertShows("image-cursor", id(window), expected, step);

        window.setCursor(Cursor.HIDDEN);
        assertThat(window.cursor()).isEqualTo(Cursor.HIDDEN);
        desktop.assertShows("hidden-cursor", id(window), black, step);

        window.setCursor(Cursor.CROSSHAIR);
        await(
                window,
                "the crosshair",
                () -> !Arrays.equals(desktop.screenshot(id(window)).toArgb(), black.toArgb()));
        assertThatThrownBy(() -> Cursor.of(art, 8, 0)).hasMessageContaining("8 x 6");
    }

    @Test
    void aCapturedPointerMovesWithoutLimit() {
        desktop.pointAt(id(window), 50, 60, "");
        await(window, "the pointer", input::isHovering);
        window.setCursor(Cursor.CAPTURED);
        window.pollEvents();
        window.draw(NOTHING);

        for (int push = 1; push <= 3; push++) {
            double expected = 90.0 * push;
            desktop.xdotool("mousemove_relative 90 0");
            await(window, "the movement", () -> input.movedX() == expected);
        }

        assertThat(input.pointerX()).isEqualTo(320);
        window.setCursor(Cursor.ARROW);
        await(window, "the pointer's return", () -> input.pointerX() == 50);
    }

    @Test
    void theClipboardWorksWithOtherPrograms(@TempDir Path folder) throws IOException {
        assertThat(window.clipboard()).isEmpty();
        String text = "Grüße, 世界 🌾 ".repeat(4000).strip();

        window.setClipboard(text);
        CompletableFuture<String> pasted =
                CompletableFuture.supplyAsync(() -> desktop.run("xclip", "-o", "-selection", "clipboard"));
        await(window, "the paste", pasted::isDone);
        assertThat(pasted.join()).isEqualTo(text);

        Path file = Files.writeString(folder.resolve("copied"), "café");
        Process owner = desktop.program("xclip", "-quiet", "-selection", "clipboard", file.toString())
                .start();
        try {
            await(window, "the copy", () -> window.clipboard().equals("café"));
        } finally {
            owner.destroy();
        }
    }

    @Test
    void theDesktopGetsTheTitleAndTheIcon() {
        String id = Long.toString(id(window));

        window.setTitle("Sheaf · 束");
        window.setIcon(Image.ofArgb(2, 1, new int[] {0xFF102030, 0x80FF0000}));

        await(window, "the title", () -> desktop.xdotool("getwindowname " + id).equals("Sheaf · 束"));
        await(
                window,
                "the icon",
                () -> desktop.run("xprop", "-id", id, "-notype", "32x", "_NET_WM_ICON")
                        .endsWith("0x2, 0x1, 0xff102030, 0x80ff0000"));
    }
}
