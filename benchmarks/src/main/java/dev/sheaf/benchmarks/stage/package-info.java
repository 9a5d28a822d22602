/** One scene2d interface, on libGDX's batches and on Sheaf's. */
@NullMarked
package dev.sheaf.benchmarks.stage;

import org.jspecify.annotations.NullMarked;
