package dev.sheaf.window;

import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WIN32;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorPos;
import static org.lwjgl.glfw.GLFW.glfwGetMonitors;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSize;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;

/**
 * A window's size and place, in the three units that there are. Frames are in pixels. GLFW's positions are in screen
 * units, which are pixels on X11 and Windows but logical on Wayland and macOS. Programs see only logical units.
 */
final class Placement {
    private record Area(int x, int y, int width, int height) {}

    private final long window;
    private int pixelWidth;
    private int pixelHeight;
    private double scale = 1;
    private double pixelsPerScreenUnit = 1;

    /** Where the window returns to from full screen. */
    private Area windowed;

    Placement(long window) {
        this.window = window;
        this.windowed = area();
        measure();
    }

    int pixelWidth() {
        return pixelWidth;
    }

    int pixelHeight() {
        return pixelHeight;
    }

    double scale() {
        return scale;
    }

    double width() {
        return pixelWidth / scale;
    }

    double height() {
        return pixelHeight / scale;
    }

    double toLogical(double screenUnits) {
        return screenUnits * pixelsPerScreenUnit / scale;
    }

    void measure() {
        int[] width = {0};
        int[] height = {0};
        glfwGetFramebufferSize(window, width, height);
        measure(width[0], height[0]);
    }

    /** Takes a new size in pixels, and looks up the scales that go with it. */
    void measure(int width, int height) {
        pixelWidth = width;
        pixelHeight = height;
        float[] contentScale = {0};
        glfwGetWindowContentScale(window, contentScale, null);
        if (contentScale[0] > 0) {
            scale = contentScale[0];
        }
        int screenWidth = area().width;
        // Where the units are the same, the two widths may still differ, having been taken at two moments of a resize.
        boolean sameUnits = glfwGetPlatform() == GLFW_PLATFORM_X11 || glfwGetPlatform() == GLFW_PLATFORM_WIN32;
        if (!sameUnits && width > 0 && screenWidth > 0) {
            pixelsPerScreenUnit = (double) width / screenWidth;
        }
    }

    void setSize(int width, int height) {
        windowed = new Area(windowed.x, windowed.y, toScreen(width), toScreen(height));
        // In full screen, the same call would change the display's mode.
        if (!isFullscreen()) {
            glfwSetWindowSize(window, windowed.width, windowed.height);
        }
    }

    boolean isFullscreen() {
        return glfwGetWindowMonitor(window) != NULL;
    }

    /** Covers the monitor that the window is on, in the mode that it already has. */
    void setFullscreen(boolean fullscreen) {
        if (fullscreen && !isFullscreen()) {
            windowed = area();
            long monitor = monitorAt(windowed.x + windowed.width / 2, windowed.y + windowed.height / 2);
            GLFWVidMode mode = monitor == NULL ? null : glfwGetVideoMode(monitor);
            if (mode != null) {
                glfwSetWindowMonitor(window, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
            }
        } else if (!fullscreen && isFullscreen()) {
            glfwSetWindowMonitor(window, NULL, windowed.x, windowed.y, windowed.width, windowed.height, GLFW_DONT_CARE);
        }
    }

    private int toScreen(int logical) {
        return (int) Math.max(1, Math.round(logical * scale / pixelsPerScreenUnit));
    }

    private Area area() {
        int[] x = {0};
        int[] y = {0};
        int[] width = {0};
        int[] height = {0};
        if (glfwGetPlatform() != GLFW_PLATFORM_WAYLAND) {
            glfwGetWindowPos(window, x, y);
        }
        glfwGetWindowSize(window, width, height);
        return new Area(x[0], y[0], width[0], height[0]);
    }

    private static long monitorAt(int x, int y) {
        PointerBuffer monitors = glfwGetMonitors();
        while (monitors != null && monitors.hasRemaining()) {
            long monitor = monitors.get();
            GLFWVidMode mode = glfwGetVideoMode(monitor);
            int[] left = {0};
            int[] top = {0};
            glfwGetMonitorPos(monitor, left, top);
            if (mode != null
                    && x >= left[0]
                    && y >= top[0]
                    && x < left[0] + mode.width()
                    && y < top[0] + mode.height()) {
                return monitor;
            }
        }
        return glfwGetPrimaryMonitor();
    }
}
