/**
 * The device for OpenGL 4.3 and OpenGL ES 3.1, which are close enough for one class to serve both. It makes its own
 * headless context through EGL, takes a window's, or adopts a host's.
 *
 * <p>Adopting has to work with LWJGL 3.3.3, which libGDX brings. That has no {@code memFree(ByteBuffer)}, for one.
 */
@NullMarked
package dev.sheaf.gl;

import org.jspecify.annotations.NullMarked;
