/** A large tree of sprites on Sheaf's scene graph, beside libGDX's scene2d. */
@NullMarked
package dev.sheaf.benchmarks.nodes;

import org.jspecify.annotations.NullMarked;
