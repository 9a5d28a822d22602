/** The scene of running text, beside Skia and libGDX. */
@NullMarked
package dev.sheaf.benchmarks.text;

import org.jspecify.annotations.NullMarked;
