package dev.sheaf.window;

import java.util.EnumSet;
import java.util.Set;

/**
 * The keys and the pointer, for a frame to ask about. Presses, releases, movement and text are those since the frame
 * before, so a tap that is shorter than a frame is not lost.
 */
public final class Input {
    /** Keys or buttons. */
    static final class Switches<T extends Enum<T>> {
        private final Set<T> down;
        private final Set<T> pressed;
        private final Set<T> released;

        Switches(Class<T> type) {
            down = EnumSet.noneOf(type);
            pressed = EnumSet.noneOf(type);
            released = EnumSet.noneOf(type);
        }

        void press(T which) {
            down.add(which);
            pressed.add(which);
        }

        void release(T which) {
            down.remove(which);
            released.add(which);
        }

        private void endFrame() {
            pressed.clear();
            released.clear();
        }
    }

    final Switches<Key> keys = new Switches<>(Key.class);
    final Switches<PointerButton> buttons = new Switches<>(PointerButton.class);
    private final StringBuilder text = new StringBuilder();
    private double x;
    private double y;
    private double movedX;
    private double movedY;
    private double wheelX;
    private double wheelY;
    private boolean hovering;

    Input() {}

    public boolean isDown(Key key) {
        return keys.down.contains(key);
    }

    public boolean isDown(PointerButton button) {
        return buttons.down.contains(button);
    }

    /** Tells whether a key went down. Repeats do not count. */
    public boolean wasPressed(Key key) {
        return keys.pressed.contains(key);
    }

    public boolean wasPressed(PointerButton button) {
        return buttons.pressed.contains(button);
    }

    public boolean wasReleased(Key key) {
        return keys.released.contains(key);
    }

    public boolean wasReleased(PointerButton button) {
        return buttons.released.contains(button);
    }

    /** Returns the characters that were typed. */
    public String text() {
        return text.isEmpty() ? "" : text.toString();
    }

    /** Returns where the pointer was last seen, in logical units. */
    public double pointerX() {
        return x;
    }

    public double pointerY() {
        return y;
    }

    /** Returns how far the pointer moved, in logical units. With {@link Cursor#CAPTURED}, no edge stops it. */
    public double movedX() {
        return movedX;
    }

    public double movedY() {
        return movedY;
    }

    /** Returns how many notches the wheel turned to the left. */
    public double wheelX() {
        return wheelX;
    }

    /** Returns how many notches the wheel turned away from the user. */
    public double wheelY() {
        return wheelY;
    }

    /** Tells whether the pointer is over the window. */
    public boolean isHovering() {
        return hovering;
    }

    void type(int codePoint) {
        text.appendCodePoint(codePoint);
    }

    void move(double toX, double toY) {
        movedX += toX - x;
        movedY += toY - y;
        place(toX, toY);
    }

    /** Sets the position, where the change is not a movement of the user's. */
    void place(double atX, double atY) {
        x = atX;
        y = atY;
    }

    void turnWheel(double byX, double byY) {
        wheelX += byX;
        wheelY += byY;
    }

    void setHovering(boolean hovering) {
        this.hovering = hovering;
    }

    void endFrame() {
        keys.endFrame();
        buttons.endFrame();
        text.setLength(0);
        movedX = 0;
        movedY = 0;
        wheelX = 0;
        wheelY = 0;
    }
}
