/**
 * Layers of tiles on orthogonal, isometric, staggered and hexagonal grids.
 *
 * <p>Seen on the screen, each of those grids is a stack of horizontal lines of evenly spaced cells, with every other
 * line shifted. A {@link dev.sheaf.scene.tile.TileGrid} turns a column and a row into a line and a slot on it, and a
 * {@link dev.sheaf.scene.tile.TileLayer} stores its cells by line and slot. Painter's order is then storage order, and
 * one loop finds and draws the visible cells of every kind of grid. The cells around the view are kept on
 * the GPU in patches.
 */
@NullMarked
package dev.sheaf.scene.tile;

import org.jspecify.annotations.NullMarked;
