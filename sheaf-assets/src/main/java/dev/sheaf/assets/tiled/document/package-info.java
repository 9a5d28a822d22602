/**
 * Turns Tiled's files, XML or JSON, into one kind of tree. The tree has TMX's names and shape whichever syntax it came
 * from, so what a map means is worked out once, and every element remembers its file and line for error messages.
 */
@NullMarked
package dev.sheaf.assets.tiled.document;

import org.jspecify.annotations.NullMarked;
