/**
 * The drawing API. A {@link dev.sheaf.Canvas} writes compact records into a {@link dev.sheaf.Batch}, which a renderer
 * turns into a few GPU draws.
 *
 * <p>Pixels are y-down with the origin at the top left. Colours are straight (not premultiplied) ARGB integers.
 */
@NullMarked
package dev.sheaf;

import org.jspecify.annotations.NullMarked;
