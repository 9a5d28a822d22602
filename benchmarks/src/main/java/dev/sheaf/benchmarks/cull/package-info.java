/** The scene {@code cull}: the culling service beside libGDX's frustum. */
@NullMarked
package dev.sheaf.benchmarks.cull;

import org.jspecify.annotations.NullMarked;
