/**
 * The device for OpenGL 4.3 and OpenGL ES 3.1, which are close enough for one class to serve both. It makes its own
 * headless context through EGL, takes a window's, or adopts a host's.
 */
@NullMarked
package dev.sheaf.gl;

import org.jspecify.annotations.NullMarked;
