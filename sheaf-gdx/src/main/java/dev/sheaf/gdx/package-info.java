/**
 * Sheaf in a libGDX application on the LWJGL 3 backend: {@link dev.sheaf.gdx.SheafBatches} for the code that it has, and
 * {@link dev.sheaf.gdx.GdxCanvas} for Sheaf's own drawing.
 *
 * <p>A stock batch draws whenever its texture or its transform changes. The subclasses here let it compute its vertices as
 * ever, and at those two points move them to a backlog, which one draw call takes with up to 16 textures and any number of
 * matrices. They do not go through a renderer: a flush has to land under the caller's OpenGL state, and to cost about a
 * microsecond.
 */
@NullMarked
package dev.sheaf.gdx;

import org.jspecify.annotations.NullMarked;
