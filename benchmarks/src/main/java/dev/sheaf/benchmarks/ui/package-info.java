/** The scenes of user interfaces, in which clips and hidden pixels decide, beside Skia and NanoVG. */
@NullMarked
package dev.sheaf.benchmarks.ui;

import org.jspecify.annotations.NullMarked;
