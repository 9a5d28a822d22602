/** A server that turns vector maps into PNG files, beside Java2D and Skia on the CPU. */
@NullMarked
package dev.sheaf.benchmarks.server;

import org.jspecify.annotations.NullMarked;
