/** Scenes that are written against {@code Graphics2D}, on Java2D and on Sheaf's adapter. */
@NullMarked
package dev.sheaf.benchmarks.awt;

import org.jspecify.annotations.NullMarked;
