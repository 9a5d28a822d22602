package dev.sheaf.window;

import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.GLFW_REPEAT;
import static org.lwjgl.glfw.GLFW.glfwGetCursorPos;
import static org.lwjgl.glfw.GLFW.glfwSetCharCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorEnterCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetDropCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.glfw.GLFWDropCallback;

/** Turns GLFW's input callbacks into the polled state and into calls of the listeners. */
final class InputCallbacks {
    private final long window;
    private final Placement placement;
    private final Listeners listeners;
    private final Input input;

    // The arguments of the event that is being told.
    private Key key = Key.UNKNOWN;
    private PointerButton button = PointerButton.LEFT;
    private Modifiers modifiers = Modifiers.of(0);
    private boolean repeated;
    private int codePoint;
    private double wheelX;
    private double wheelY;

    InputCallbacks(long window, Placement placement, Listeners listeners, Input input) {
        this.window = window;
        this.placement = placement;
        this.listeners = listeners;
        this.input = input;
        glfwSetKeyCallback(window, (w, code, scancode, action, mods) -> onKey(Key.of(code), action, mods));
        glfwSetCharCallback(window, (w, typed) -> onText(typed));
        glfwSetCursorPosCallback(window, (w, x, y) -> onMove(x, y));
        glfwSetCursorEnterCallback(window, (w, inside) -> onHover(inside));
        glfwSetMouseButtonCallback(window, (w, code, action, mods) -> onButton(PointerButton.of(code), action, mods));
        glfwSetScrollCallback(window, (w, x, y) -> onWheel(x, y));
        glfwSetDropCallback(window, (w, count, names) -> listeners.guard(count, names, this::onDrop));
        locatePointer();
    }

    /** Asks where the pointer is, after a jump that should not count as movement. */
    void locatePointer() {
        double[] x = {0};
        double[] y = {0};
        glfwGetCursorPos(window, x, y);
        input.place(placement.toLogical(x[0]), placement.toLogical(y[0]));
    }

    private void onKey(Key which, int action, int mods) {
        key = which;
        modifiers = Modifiers.of(mods);
        repeated = action == GLFW_REPEAT;
        if (action == GLFW_RELEASE) {
            input.keys.release(key);
            listeners.tell(this, (listener, event) -> listener.keyReleased(event.key, event.modifiers));
        } else {
            if (!repeated) {
                input.keys.press(key);
            }
            listeners.tell(this, (listener, event) -> listener.keyPressed(event.key, event.modifiers, event.repeated));
        }
    }

    private void onText(int typed) {
        codePoint = typed;
        if (Character.isValidCodePoint(typed)) {
            input.type(typed);
            listeners.tell(this, (listener, event) -> listener.textTyped(event.codePoint));
        }
    }

    private void onMove(double x, double y) {
        input.move(placement.toLogical(x), placement.toLogical(y));
        listeners.tell(input, (listener, now) -> listener.pointerMoved(now.pointerX(), now.pointerY()));
    }

    private void onHover(boolean inside) {
        input.setHovering(inside);
        listeners.tell(input, (listener, now) -> listener.hoverChanged(now.isHovering()));
    }

    private void onButton(PointerButton which, int action, int mods) {
        button = which;
        modifiers = Modifiers.of(mods);
        if (action == GLFW_RELEASE) {
            input.buttons.release(button);
            listeners.tell(
                    this,
                    (listener, event) -> listener.pointerReleased(
                            event.button, event.input.pointerX(), event.input.pointerY(), event.modifiers));
        } else {
            input.buttons.press(button);
            listeners.tell(
                    this,
                    (listener, event) -> listener.pointerPressed(
                            event.button, event.input.pointerX(), event.input.pointerY(), event.modifiers));
        }
    }

    private void onWheel(double x, double y) {
        wheelX = x;
        wheelY = y;
        input.turnWheel(x, y);
        listeners.tell(this, (listener, event) -> listener.wheelTurned(event.wheelX, event.wheelY));
    }

    private void onDrop(int count, long names) {
        List<Path> files = IntStream.range(0, count)
                .mapToObj(i -> Path.of(GLFWDropCallback.getName(names, i)))
                .toList();
        listeners.tell(files, WindowEvents::filesDropped);
    }
}
