/**
 * Runs code that was written for Java2D on Sheaf.
 *
 * <p>{@link dev.sheaf.awt.SheafGraphics} is a {@code Graphics2D} that records on a canvas. Programs depend on which
 * pixels Java2D picks, and that varies with the hints, the paint and the clip. So each call is first turned into the
 * geometry in pixels that Java2D would fill, and only then drawn. Glyphs are Java2D's own, kept in Sheaf's cache.
 */
package dev.sheaf.awt;
