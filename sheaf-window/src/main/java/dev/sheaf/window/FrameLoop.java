package dev.sheaf.window;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwPostEmptyEvent;
import static org.lwjgl.glfw.GLFW.glfwSetFramebufferSizeCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowCloseCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowContentScaleCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowFocusCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowIconifyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowRefreshCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowShouldClose;
import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.gpu.Presenter;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides when a window draws and when it sleeps, and keeps its clock. */
final class FrameLoop {
    /** How long a poll of a window that shows nothing rests, so that a program's own loop does not spin. */
    private static final double HIDDEN_POLL_SECONDS = 0.02;

    /** GLFW converts a timeout to whole numbers, which a long one would overflow. */
    private static final double LONGEST_SLEEP_SECONDS = 3600;

    private final long window;
    private final Presenter presenter;
    private final Placement placement;
    private final Listeners listeners;
    private final Input input;
    private final Consumer<Canvas> paint = this::paint;
    private final AtomicBoolean invalid = new AtomicBoolean(true);
    private final long opened = System.nanoTime();

    private volatile boolean closeRequested;
    private boolean minimized;

    /** The second at which a frame is due, counted from opening. */
    private double due = Double.POSITIVE_INFINITY;

    /** What {@link #run} draws, while it runs. */
    private @Nullable Consumer<Canvas> running;

    /** What is being drawn at this moment. */
    private @Nullable Consumer<Canvas> drawing;

    private boolean polling;
    private double lastFrame = Double.NaN;
    private double time;
    private double deltaTime;

    FrameLoop(long window, Presenter presenter, Placement placement, Listeners listeners, Input input) {
        this.window = window;
        this.presenter = presenter;
        this.placement = placement;
        this.listeners = listeners;
        this.input = input;
        glfwSetFramebufferSizeCallback(window, (w, width, height) -> {
            placement.measure(width, height);
            onResize();
        });
        glfwSetWindowContentScaleCallback(window, (w, x, y) -> {
            placement.measure();
            onResize();
        });
        glfwSetWindowRefreshCallback(window, w -> onDamage());
        glfwSetWindowIconifyCallback(window, (w, iconified) -> onMinimize(iconified));
        glfwSetWindowFocusCallback(window, (w, focused) -> listeners.tell(focused, WindowEvents::focusChanged));
        glfwSetWindowCloseCallback(window, w -> listeners.tell(window, FrameLoop::askToClose));
    }

    /** Tells whether the program's code is being called by the loop, which then cannot be entered or torn down. */
    boolean isBusy() {
        return drawing != null || running != null || Listeners.areBeingCalled();
    }

    boolean isMinimized() {
        return minimized;
    }

    double time() {
        return time;
    }

    double deltaTime() {
        return deltaTime;
    }

    void invalidate() {
        if (!invalid.getAndSet(true)) {
            glfwPostEmptyEvent();
        }
    }

    void invalidateAfter(double seconds) {
        due = Math.min(due, now() + seconds);
    }

    void requestClose() {
        closeRequested = true;
        glfwPostEmptyEvent();
    }

    void run(Consumer<Canvas> frame, boolean continuous) {
        running = frame;
        try {
            boolean wanted = true;
            while (handleEvents(wanted ? 0 : timeToSleep())) {
                if (continuous || invalid.get() || now() >= due) {
                    draw(frame);
                }
                wanted = isVisible() && (continuous || invalid.get());
            }
        } catch (IllegalStateException e) {
            // A program that is told to end, as by Ctrl+C, closes the renderer under the loop.
            if (presenter.isOpen()) {
                throw e;
            }
        } finally {
            running = null;
        }
    }

    boolean pollEvents() {
        return handleEvents(isVisible() ? 0 : HIDDEN_POLL_SECONDS);
    }

    boolean draw(Consumer<Canvas> frame) {
        if (!isVisible()) {
            return false;
        }
        double now = now();
        invalid.set(false);
        due = now >= due ? Double.POSITIVE_INFINITY : due;
        deltaTime = Double.isNaN(lastFrame) ? 0 : now - lastFrame;
        time += deltaTime;
        lastFrame = now;
        drawing = frame;
        try {
            presenter.draw(placement.pixelWidth(), placement.pixelHeight(), paint);
        } finally {
            drawing = null;
            input.endFrame();
        }
        return true;
    }

    private void paint(Canvas canvas) {
        canvas.clear(Color.BLACK);
        canvas.scale(placement.scale());
        requireNonNull(drawing).accept(canvas);
    }

    /** Returns whether the window should stay open. */
    private boolean handleEvents(double patience) {
        polling = true;
        try {
            if (patience <= 0 || shouldClose()) {
                glfwPollEvents();
            } else {
                // A frame's failure must not wait for the next one. Presenting can also take events off the display's
                // connection, where they would not wake a sleeper.
                if (presenter.flush()) {
                    glfwWaitEventsTimeout(Math.min(patience, LONGEST_SLEEP_SECONDS));
                } else {
                    invalid.set(true);
                }
            }
        } finally {
            polling = false;
        }
        Listeners.throwFailure();
        return !shouldClose();
    }

    private double timeToSleep() {
        return isVisible() ? due - now() : Double.POSITIVE_INFINITY;
    }

    private boolean shouldClose() {
        return closeRequested || glfwWindowShouldClose(window);
    }

    private boolean isVisible() {
        return !minimized && placement.pixelWidth() > 0 && placement.pixelHeight() > 0;
    }

    private double now() {
        return (System.nanoTime() - opened) / 1e9;
    }

    private void onResize() {
        onVisibilityChange();
        listeners.tell(placement, (listener, size) -> listener.resized(size.width(), size.height()));
    }

    private void onMinimize(boolean iconified) {
        minimized = iconified;
        onVisibilityChange();
        listeners.tell(iconified, WindowEvents::minimizedChanged);
    }

    private void onVisibilityChange() {
        invalid.set(true);
        if (!isVisible()) {
            lastFrame = Double.NaN;
        }
    }

    /** Windows and macOS do not return from a poll while the user drags an edge, so those frames are drawn from here. */
    private void onDamage() {
        invalid.set(true);
        Consumer<Canvas> frame = running;
        if (!Glfw.isUnix() && polling && frame != null && drawing == null) {
            listeners.guard(this, frame, FrameLoop::draw);
        }
    }

    private static void askToClose(WindowEvents listener, long window) {
        if (!listener.mayClose()) {
            glfwSetWindowShouldClose(window, false);
        }
    }
}
