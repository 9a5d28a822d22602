/**
 * Maps from the <a href="https://www.mapeditor.org">Tiled</a> editor, drawn as its {@code tmxrasterizer} 1.8 draws them.
 *
 * <p>Reading does all the work: it follows references, checks every value, and leaves a tree of nodes beside the layers,
 * tiles, objects and properties that game code asks for. Tiled's own habits of rounding and tinting are kept here, so that
 * the tile model in {@link dev.sheaf.scene.tile} stays plain geometry.
 */
@NullMarked
package dev.sheaf.assets.tiled;

import org.jspecify.annotations.NullMarked;
