/**
 * A GLFW window to draw in, with its input and its frame loop. Start at {@link dev.sheaf.window.Window}.
 *
 * <p>Sizes and positions are in logical units, which the display's scale turns into pixels. Events are calls with
 * primitive arguments, so a frame allocates nothing however much the pointer moves.
 */
@NullMarked
package dev.sheaf.window;

import org.jspecify.annotations.NullMarked;
