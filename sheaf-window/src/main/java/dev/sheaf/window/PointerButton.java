package dev.sheaf.window;

/** A button of a mouse, a pen or a touchpad. */
public enum PointerButton {
    // In the order of GLFW's numbers.
    LEFT,
    RIGHT,
    MIDDLE,
    BACK,
    FORWARD,
    SIXTH,
    SEVENTH,
    EIGHTH;

    private static final PointerButton[] ALL = values();

    static PointerButton of(int code) {
        return ALL[Math.min(code, ALL.length - 1)];
    }
}
