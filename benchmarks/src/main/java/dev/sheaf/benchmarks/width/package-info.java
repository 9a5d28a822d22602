/**
 * A survey of every feature through every way in, at sizes that nothing was tuned to. It looks for slow corners, so it takes
 * many short measurements, and gives one figure of each picture, by which to see that the ways draw alike.
 */
@NullMarked
package dev.sheaf.benchmarks.width;

import org.jspecify.annotations.NullMarked;
