package dev.sheaf.window;

import java.nio.file.Path;
import java.util.List;

/**
 * Hears of what happens to a window, on the window's thread and between frames. Positions are in logical units from its
 * top left corner. {@link Window#input()} already reflects the event.
 */
public interface WindowEvents {
    /** A key went down, or is {@code repeated} because it is being held. */
    default void keyPressed(Key key, Modifiers modifiers, boolean repeated) {}

    /** A key went up. So does every key and button that is held when the window loses the focus. */
    default void keyReleased(Key key, Modifiers modifiers) {}

    /** A character was typed, after the layout, dead keys and any input method have had their say. */
    default void textTyped(int codePoint) {}

    /** The pointer moved over the window, or anywhere while a button is held or the cursor is captured. */
    default void pointerMoved(double x, double y) {}

    /** A button went down, with the pointer at this place. */
    default void pointerPressed(PointerButton button, double x, double y, Modifiers modifiers) {}

    /** A button came up, with the pointer at this place. */
    default void pointerReleased(PointerButton button, double x, double y, Modifiers modifiers) {}

    /** The pointer came into the window, or left it. */
    default void hoverChanged(boolean inside) {}

    /** The wheel turned, by notches, which may be fractions. Positive is away from the user, or to the left. */
    default void wheelTurned(double x, double y) {}

    default void filesDropped(List<Path> files) {}

    /** The window's size or scale changed. */
    default void resized(double width, double height) {}

    default void focusChanged(boolean focused) {}

    default void minimizedChanged(boolean minimized) {}

    /** The user wants to close the window. It stays open if any listener returns false. */
    default boolean mayClose() {
        return true;
    }
}
