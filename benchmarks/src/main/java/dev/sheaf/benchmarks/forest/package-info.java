/** The {@code forest} scene: a million small meshes with a shadow pass, under a turning camera. */
@NullMarked
package dev.sheaf.benchmarks.forest;

import org.jspecify.annotations.NullMarked;
