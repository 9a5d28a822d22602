package dev.sheaf.window;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.glfwSetFramebufferSizeCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowPos;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.DeviceCode;
import dev.sheaf.gpu.DeviceLostException;
import dev.sheaf.testing.Desktop;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Garbage;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFWFramebufferSizeCallback;

/** What the screen shows, on each backend. */
class PresentationTest extends OnDesktop {
    @EachBackend
    void showsTheOffScreenPictureThroughEveryChange(Gpu gpu) {
        try (Window window = open(gpu)) {
            assertThat(window.renderer().device().backend()).isEqualTo(gpu.backend());
            assertOneFrameShows(gpu + "-opened", window, WIDTH, HEIGHT);
            assertIdentical(gpu + "-screenshot", window.screenshot(), desktop.screenshot(id(window)));

            desktop.xdotool("windowsize " + id(window) + " 301 177");
            assertOneFrameShows(gpu + "-grown", window, 301, 177);

            window.setVsync(false);
            window.setSize(150, 99);
            assertOneFrameShows(gpu + "-shrunk-without-vsync", window, 150, 99);

            window.setFullscreen(true);
            window.setCursor(Cursor.HIDDEN);
            assertThat(window.isFullscreen()).isTrue();
            assertComesToShow(gpu + "-fullscreen", window, Desktop.WIDTH, Desktop.HEIGHT);

            window.setVsync(true);
            window.setFullscreen(false);
            assertComesToShow(gpu + "-windowed-again", window, 150, 99);

            window.minimize();
            await(window, "minimising", window::isMinimized);
            assertSkipsFrames(window);
            window.restore();
            assertComesToShow(gpu + "-restored", window, 150, 99);

            // X11 has no empty windows. This is how Windows reports one.
            reportSize(window, 0, 0);
            assertSkipsFrames(window);
            reportSize(window, 150, 99);
            assertOneFrameShows(gpu + "-no-longer-empty", window, 150, 99);
            assertThat(window.deltaTime()).as("the time that passed unseen").isZero();

            assertSteadyFramesAllocateNothing(window);
        }
    }

    @Test
    void aWindowCanStartInFullScreenAndReturnToAFixedSize() {
        WindowOptions options = WindowOptions.of("Test", WIDTH, HEIGHT)
                .withFullscreen(true)
                .withResizable(false)
                .withRenderer(Gpu.of(Backend.OPENGL).options());
        try (Window window = Window.open(options)) {
            // The screen's pixels include the pointer.
            window.setCursor(Cursor.HIDDEN);
            assertComesToShow("starts-in-full-screen", window, Desktop.WIDTH, Desktop.HEIGHT);

            window.setFullscreen(false);

            assertComesToShow("returns-to-its-size", window, WIDTH, HEIGHT);
            assertThat(desktop.run("xprop", "-id", Long.toString(id(window)), "WM_NORMAL_HINTS"))
                    .contains("maximum size: " + WIDTH + " by " + HEIGHT);
        }
    }

    @EachBackend
    void aNewDeviceShowsTheImagesThatAnOldOneHadCached(Gpu gpu) {
        Image before;
        try (Window first = open(gpu)) {
            first.draw(scene(first));
            before = first.screenshot();
        }
        try (Window second = open(gpu)) {
            desktop.assertShows(gpu + "-recreated", id(second), before, () -> step(second));
        }
    }

    @EachBackend
    void aWindowShowsTheFrameInWhichItsDeviceWasLost(Gpu gpu) {
        try (Window window = open(gpu)) {
            assertOneFrameShows(gpu + "-before-loss", window, WIDTH, HEIGHT);
            window.draw(canvas -> canvas.clear(0xFF803010));
            DeviceCode losesOnce = frame -> {
                if (window.renderer().losses() == 0) {
                    throw new DeviceLostException("The test's device is lost");
                }
            };
            window.draw(scene(window).andThen(canvas -> canvas.run(losesOnce)));
            assertThat(window.renderer().losses()).isEqualTo(1);
            desktop.assertShows(
                    gpu + "-after-loss", id(window), offScreen(window.renderer(), WIDTH, HEIGHT, 1), () -> {});
        }
    }

    @Test
    void twoWindowsEachShowTheirOwnFrames() {
        try (Window left = open(Gpu.of(Backend.VULKAN));
                Window right = open(Gpu.of(Backend.OPENGL))) {
            glfwSetWindowPos(left.glfwHandle(), 20, 50);
            glfwSetWindowPos(right.glfwHandle(), 320, 50);
            for (Window window : List.of(left, right)) {
                int color = window == left ? 0xFF803010 : 0xFF106090;
                desktop.assertShows("one of two", id(window), Pictures.generate(WIDTH, HEIGHT, (x, y) -> color), () -> {
                    left.pollEvents();
                    left.draw(canvas -> canvas.clear(0xFF803010));
                    right.draw(canvas -> canvas.clear(0xFF106090));
                });
            }
        }
    }

    /** A window that draws on demand gets no second chance after a resize. */
    private static void assertOneFrameShows(String name, Window window, int width, int height) {
        await(window, name, () -> window.width() == width && window.height() == height && window.isFocused());
        Image expected = offScreen(window.renderer(), width, height, 1);
        assertThat(window.draw(scene(window))).isTrue();
        desktop.assertShows(name, id(window), expected, () -> {});
    }

    private static void assertComesToShow(String name, Window window, int width, int height) {
        desktop.assertShows(name, id(window), offScreen(window.renderer(), width, height, 1), () -> step(window));
    }

    private static void assertSkipsFrames(Window window) {
        assertThat(window.draw(canvas -> {
                    throw new AssertionError("A frame was drawn that nobody can see");
                }))
                .isFalse();
    }

    private static void assertSteadyFramesAllocateNothing(Window window) {
        window.setVsync(false);
        window.addListener(new WindowEvents() {});
        Consumer<Canvas> scene = scene(window);
        long[] perRound = new long[6];
        Arrays.setAll(
                perRound,
                round -> Garbage.withDevices(() -> {
                    for (int frame = 0; frame < 20; frame++) {
                        window.pollEvents();
                        window.draw(scene);
                    }
                }));
        // The window's own thread calls GLFW.
        if (!Garbage.FROM_DRIVER_CALLS) {
            assertThat(perRound).contains(0);
        }
    }

    private static void step(Window window) {
        window.pollEvents();
        window.draw(scene(window));
    }

    private static void reportSize(Window window, int width, int height) {
        GLFWFramebufferSizeCallback callback = glfwSetFramebufferSizeCallback(window.glfwHandle(), null);
        glfwSetFramebufferSizeCallback(window.glfwHandle(), callback);
        callback.invoke(window.glfwHandle(), width, height);
    }
}
