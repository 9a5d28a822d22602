package dev.sheaf.window;

import static org.lwjgl.glfw.GLFW.GLFW_FOCUSED;
import static org.lwjgl.glfw.GLFW.GLFW_MAXIMIZED;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetClipboardString;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwIconifyWindow;
import static org.lwjgl.glfw.GLFW.glfwMaximizeWindow;
import static org.lwjgl.glfw.GLFW.glfwRestoreWindow;
import static org.lwjgl.glfw.GLFW.glfwSetClipboardString;
import static org.lwjgl.glfw.GLFW.glfwSetWindowIcon;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwShowWindow;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.gpu.Presenter;
import dev.sheaf.gpu.Renderer;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.lwjgl.glfw.Callbacks;

/**
 * A window to draw in.
 *
 * <pre>{@code
 * try (Window window = Window.open("Hello", 800, 600)) {
 *     window.run(canvas -> canvas.fillCircle(window.input().pointerX(), window.input().pointerY(), 40, Color.WHITE));
 * }
 * }</pre>
 *
 * <p>Windows belong to the thread that opens them, which should be the main thread, and on macOS must be. Only {@link
 * #invalidate()} and {@link #requestClose()} may be called from others.
 */
public final class Window implements AutoCloseable {
    private final Thread owner = Thread.currentThread();
    private final long handle;
    private final Presenter presenter;
    private final Placement placement;
    private final Listeners listeners = new Listeners();
    private final Input input = new Input();
    private final InputCallbacks callbacks;
    private final FrameLoop loop;
    private String title;
    private Cursor cursor = Cursor.ARROW;
    private long nativeCursor;
    private boolean closed;

    private Window(long handle, Presenter presenter, WindowOptions options) {
        this.handle = handle;
        this.presenter = presenter;
        this.title = options.title;
        this.placement = new Placement(handle);
        this.callbacks = new InputCallbacks(handle, placement, listeners, input);
        this.loop = new FrameLoop(handle, presenter, placement, listeners, input);
        presenter.setVsync(options.vsync);
        glfwShowWindow(handle);
        placement.setFullscreen(options.fullscreen);
        placement.measure();
        callbacks.locatePointer();
    }

    /** Opens a resizable window with vsync, on the best device there is. Its size is in logical units. */
    public static Window open(String title, int width, int height) {
        return open(WindowOptions.of(title, width, height));
    }

    /**
     * Opens a window.
     *
     * @throws WindowException if there is no display, or this thread may not have windows
     * @throws dev.sheaf.gpu.GpuException if no device can draw on the display, saying what to install
     */
    public static Window open(WindowOptions options) {
        Glfw.start();
        try (NativeWindows windows = new NativeWindows(options)) {
            Presenter presenter = Presenter.open(windows, options.renderer);
            return new Window(windows.take(presenter.renderer().device().backend()), presenter, options);
        }
    }

    /**
     * Draws frame after frame until the window is closed. Each starts out black, and is drawn in logical units. The
     * window is closed on return, also when the drawing or a listener throws.
     */
    public void run(Consumer<Canvas> drawing) {
        run(drawing, true);
    }

    /**
     * Is like {@link #run}, but sleeps between frames. It draws when the window is resized or uncovered, and after
     * {@link #invalidate()}. Input alone draws nothing.
     */
    public void runOnDemand(Consumer<Canvas> drawing) {
        run(drawing, false);
    }

    /**
     * Delivers the events of all windows, for a program with its own loop, and tells whether this one should go on. It throws
     * what any window's listener threw.
     */
    public boolean pollEvents() {
        checkIdle();
        return loop.pollEvents();
    }

    /** Draws one frame, for a program with its own loop. It returns false and skips it if the window shows nothing. */
    public boolean draw(Consumer<Canvas> drawing) {
        checkIdle();
        return loop.draw(drawing);
    }

    /** Asks for a frame, from any thread. From within a frame, it asks for the next. */
    public void invalidate() {
        loop.invalidate();
    }

    /** Asks for a frame after some time, as for a caret's blink. Only the earliest such request stands. */
    public void invalidateAfter(double seconds) {
        checkOpen();
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("A delay is 0 seconds or more, but got " + seconds);
        }
        loop.invalidateAfter(seconds);
    }

    /** Ends the loop, from any thread. Listeners are not asked. */
    public void requestClose() {
        loop.requestClose();
    }

    /** Returns the seconds from the first frame to this one. The clock stands still while the window shows nothing. */
    public double time() {
        return loop.time();
    }

    /** Returns how far {@link #time()} has moved since the frame before. */
    public double deltaTime() {
        return loop.deltaTime();
    }

    public Input input() {
        return input;
    }

    public void addListener(WindowEvents listener) {
        checkOpen();
        listeners.add(listener);
    }

    public void removeListener(WindowEvents listener) {
        checkThread();
        listeners.remove(listener);
    }

    /** Returns the renderer, for targets and statistics. It is closed with the window. */
    public Renderer renderer() {
        return presenter.renderer();
    }

    /** Waits for the latest frame, and returns its pixels. */
    public Image screenshot() {
        checkOpen();
        return presenter.read();
    }

    /** Returns the width in logical units, which need not be whole. */
    public double width() {
        return placement.width();
    }

    public double height() {
        return placement.height();
    }

    /** Returns the pixels in a logical unit, which change when the window moves to a denser display. */
    public double scale() {
        return placement.scale();
    }

    /** Asks the desktop for a size in logical units. The size changes with a later event, if the desktop agrees. */
    public void setSize(int width, int height) {
        checkOpen();
        WindowOptions.checkSize(width, height);
        placement.setSize(width, height);
    }

    public boolean isFullscreen() {
        checkOpen();
        return placement.isFullscreen();
    }

    /** Covers the window's display without changing its mode, or returns to the earlier size and place. */
    public void setFullscreen(boolean fullscreen) {
        checkOpen();
        placement.setFullscreen(fullscreen);
    }

    public boolean isMinimized() {
        return loop.isMinimized();
    }

    public void minimize() {
        glfwIconifyWindow(glfwHandle());
    }

    public boolean isMaximized() {
        return glfwGetWindowAttrib(glfwHandle(), GLFW_MAXIMIZED) == GLFW_TRUE;
    }

    public void maximize() {
        glfwMaximizeWindow(glfwHandle());
    }

    /** Undoes minimising or maximising. */
    public void restore() {
        glfwRestoreWindow(glfwHandle());
    }

    public boolean isFocused() {
        return glfwGetWindowAttrib(glfwHandle(), GLFW_FOCUSED) == GLFW_TRUE;
    }

    public boolean vsync() {
        return presenter.vsync();
    }

    /** Sets whether frames wait for the display's refresh. */
    public void setVsync(boolean vsync) {
        checkOpen();
        presenter.setVsync(vsync);
    }

    public String title() {
        return title;
    }

    public void setTitle(String title) {
        if (!title.equals(this.title)) {
            glfwSetWindowTitle(glfwHandle(), title);
            this.title = title;
        }
    }

    /** Sets the icon, in sizes for the desktop to choose from. macOS and Wayland take it from the application instead. */
    public void setIcon(Image... sizes) {
        checkOpen();
        Glfw.withPixels(List.of(sizes), images -> {
            glfwSetWindowIcon(handle, sizes.length == 0 ? null : images);
            return NULL;
        });
    }

    public Cursor cursor() {
        return cursor;
    }

    /** Sets the cursor. Setting the same one again costs nothing. */
    public void setCursor(Cursor cursor) {
        if (!cursor.equals(this.cursor)) {
            long previous = nativeCursor;
            nativeCursor = cursor.showIn(glfwHandle());
            Cursor.destroy(previous);
            this.cursor = cursor;
            callbacks.locatePointer();
        }
    }

    /** Returns the text on the clipboard, which is empty if it holds something else. */
    public String clipboard() {
        return Objects.requireNonNullElse(glfwGetClipboardString(glfwHandle()), "");
    }

    public void setClipboard(String text) {
        // LWJGL would encode a string on its stack, which is too small for a long one.
        ByteBuffer encoded = memUTF8(text);
        try {
            glfwSetClipboardString(glfwHandle(), encoded);
        } finally {
            memFree(encoded);
        }
    }

    /** Returns the {@code GLFWwindow}, for what is not here. Replacing one of its callbacks cuts off those events. */
    public long glfwHandle() {
        checkOpen();
        return handle;
    }

    /** Closes the window and its renderer. From its frame or any window's listener, it is {@link #requestClose()}. */
    @Override
    public void close() {
        checkThread();
        if (loop.isBusy()) {
            requestClose();
        } else if (!closed) {
            closed = true;
            try {
                presenter.close();
            } finally {
                Callbacks.glfwFreeCallbacks(handle);
                glfwDestroyWindow(handle);
                Cursor.destroy(nativeCursor);
            }
        }
    }

    private void run(Consumer<Canvas> drawing, boolean continuous) {
        checkIdle();
        try (Window closing = this) {
            closing.loop.run(drawing, continuous);
        }
    }

    private void checkIdle() {
        checkOpen();
        if (loop.isBusy()) {
            throw new IllegalStateException(
                    "A window cannot run, poll or draw from its own frame, or from any window's listener");
        }
    }

    private void checkOpen() {
        checkThread();
        if (closed) {
            throw new IllegalStateException("The window is closed");
        }
    }

    private void checkThread() {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException("A window works only on its own thread, " + owner.getName()
                    + "; others may call invalidate() and requestClose()");
        }
    }
}
