package dev.sheaf.window;

import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.system.JNI.invokePPI;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlopen;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.Desktop;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.lwjgl.glfw.GLFWNativeX11;
import org.lwjgl.system.MemoryStack;

/** Tests that open real windows in this process, on a desktop of their own. */
@ExtendWith({OnDesktop.Start.class, Gpu.Check.class})
abstract class OnDesktop {
    static final int WIDTH = 200;
    static final int HEIGHT = 120;
    static final Consumer<Canvas> NOTHING = canvas -> {};

    static Desktop desktop;

    private static final Image NOISE = Pictures.noise(32, 24, 1);

    /** One desktop serves all the tests, since drivers do not survive a change of the connection to the display. */
    static final class Start implements BeforeAllCallback {
        @Override
        public void beforeAll(ExtensionContext context) {
            desktop = context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .computeIfAbsent(Connection.class, key -> new Connection(Desktop.start()), Connection.class)
                    .desktop();
        }
    }

    private record Connection(Desktop desktop) implements AutoCloseable {
        Connection {
            try (MemoryStack stack = stackPush()) {
                // GLFW reads the environment, which Java has no way to set.
                long setenv = dlsym(dlopen((ByteBuffer) null, RTLD_LAZY), "setenv");
                invokePPI(memAddress(stack.UTF8("DISPLAY")), memAddress(stack.UTF8(desktop.display())), 1, setenv);
            }
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }

        @Override
        public void close() throws IOException {
            glfwTerminate();
            desktop.close();
        }
    }

    @AfterEach
    void parkPointer() {
        desktop.parkPointer();
    }

    static Window open(Gpu gpu) {
        return Window.open(WindowOptions.of("Test", WIDTH, HEIGHT).withRenderer(gpu.options()));
    }

    /** Opens a window for a test that is not about a backend, and waits until it has the keyboard. */
    static Window open() {
        Window window = open(Gpu.of(Backend.OPENGL));
        await(window, "the focus", window::isFocused);
        return window;
    }

    static long id(Window window) {
        return GLFWNativeX11.glfwGetX11Window(window.glfwHandle());
    }

    static void await(Window window, String what, BooleanSupplier condition) {
        Desktop.await(what, () -> {
            window.pollEvents();
            return condition.getAsBoolean();
        });
    }

    /** A picture that any flip, swap of channels, change of gamma or stale size would spoil. */
    static void drawScene(Canvas canvas, double width, double height) {
        canvas.fillRect(0, 0, width, height, 0xFF204080);
        canvas.draw(NOISE, 4, 6);
        canvas.fillRect(20, 20, 60, 30, 0x80FF4000);
        canvas.fillRect(width - 30, height - 10, 30, 10, 0xFF40C020);
    }

    static Consumer<Canvas> scene(Window window) {
        return canvas -> drawScene(canvas, window.width(), window.height());
    }

    static Image offScreen(Renderer renderer, int width, int height, double scale) {
        return renderer.render(width, height, canvas -> {
            canvas.scale(scale);
            drawScene(canvas, width / scale, height / scale);
        });
    }
}
