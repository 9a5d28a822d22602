/**
 * The glyphs that have been rasterised, for every canvas in the process.
 *
 * <p>A {@link Face} is what is known of one source, and has a {@link Strike} for each size in pixels. That finds a
 * {@link Glyph}, which is a rectangle of a {@link Sheet}. Drawing reads all of these with no lock, since what it finds is
 * immutable: a sheet is only ever added to, and when the {@link GlyphCache} is full, a whole one is dropped and never used
 * again. A recording holds the sheets that it drew, so neither another thread nor a later frame can change its picture.
 */
@NullMarked
package dev.sheaf.internal.glyph;

import org.jspecify.annotations.NullMarked;
