/**
 * Draws SVG files. Batik holds the document, cascades its styles, and builds its shapes, text and gradients into a tree of
 * nodes. Batik never opens a file or draws a pixel here: each node becomes a {@code Picture}, which makes calls on a canvas,
 * with clips, masks, patterns and filters as Sheaf's own clips and layers.
 *
 * <p>Batik knows SVG 1.1 and CSS 2, and stops at the first error. Real files are written for browsers, which know more and
 * pass over what is invalid. Much of this package closes that gap.
 */
@NullMarked
package dev.sheaf.cli.svg;

import org.jspecify.annotations.NullMarked;
