package dev.sheaf.window;

import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.sheaf.Image;
import dev.sheaf.PixelFormat;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWImage;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** Starts GLFW. It is never stopped, since the program may use it too, and drivers keep its connection to the display. */
final class Glfw {
    private Glfw() {}

    static void start() {
        try {
            if (isUnix()
                    && Stream.of("WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_RUNTIME_DIR")
                            .noneMatch(Glfw::isSet)) {
                // Wayland cannot work, and its library would say so on standard error.
                glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
            }
            if (!glfwInit()) {
                throw new WindowException(explainFailure(lastError()));
            }
        } catch (IllegalStateException notOnFirstThread) {
            throw new WindowException(
                    "macOS allows windows only on a process's first thread; start Java with -XstartOnFirstThread, and open the window from main",
                    notOnFirstThread);
        } catch (LinkageError e) {
            throw new WindowException(
                    "GLFW's natives for this platform cannot be loaded; put the jars of LWJGL's natives on the class path, or name them with --add-modules org.lwjgl.natives,org.lwjgl.glfw.natives",
                    e);
        }
    }

    /** Returns what GLFW says of the calling thread's last failure. Asking leaves the program's error callback alone. */
    static String lastError() {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return description.get(0) == NULL ? "GLFW gives no reason" : memUTF8(description.get(0));
        }
    }

    /** Runs an action on copies of images in GLFW's form, which last only that long. */
    static long withPixels(List<Image> images, ToLongFunction<GLFWImage.Buffer> action) {
        List<ByteBuffer> buffers = new ArrayList<>();
        try (MemoryStack stack = stackPush()) {
            GLFWImage.Buffer converted = GLFWImage.malloc(images.size(), stack);
            for (Image image : images) {
                ByteBuffer pixels = memAlloc(Math.multiplyExact(4, image.width() * image.height()));
                buffers.add(pixels);
                image.copyTo(pixels, PixelFormat.RGBA);
                converted.get(buffers.size() - 1).set(image.width(), image.height(), pixels);
            }
            return action.applyAsLong(converted);
        } finally {
            buffers.forEach(MemoryUtil::memFree);
        }
    }

    /** Tells whether this is X11 or Wayland, where no thread is special and events never block. */
    static boolean isUnix() {
        return Platform.get() != Platform.WINDOWS && Platform.get() != Platform.MACOSX;
    }

    private static boolean isSet(String variable) {
        return !System.getenv().getOrDefault(variable, "").isEmpty();
    }

    private static String explainFailure(String error) {
        if (!isUnix()) {
            return error;
        }
        String named = Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                .filter(Glfw::isSet)
                .map(name -> name + "=" + System.getenv(name))
                .collect(Collectors.joining(" or "));
        return named.isEmpty()
                ? "there is no display, as neither DISPLAY nor WAYLAND_DISPLAY is set; use a desktop or xvfb-run, or draw off screen"
                : "the display at " + named + " cannot be used (" + error + ")";
    }
}
