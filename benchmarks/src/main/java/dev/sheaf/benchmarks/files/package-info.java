/** Loading each format, beside the loaders that a program would otherwise use, from files of any size that are made on the spot; and viewing given drawings. */
@NullMarked
package dev.sheaf.benchmarks.files;

import org.jspecify.annotations.NullMarked;
