/** The particle scene, beside libGDX. */
@NullMarked
package dev.sheaf.benchmarks.particles;

import org.jspecify.annotations.NullMarked;
