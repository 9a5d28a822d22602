/** The tile map scene, on Sheaf and on the tile renderers of libGDX. */
@NullMarked
package dev.sheaf.benchmarks.tiles;

import org.jspecify.annotations.NullMarked;
