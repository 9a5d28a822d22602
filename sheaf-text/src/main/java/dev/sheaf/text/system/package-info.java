/**
 * The fonts that a program has without loading any: the standard typeface, and those installed on the machine. The font
 * folders are listed once, on first need, from a few small tables of each file.
 */
@NullMarked
package dev.sheaf.text.system;

import org.jspecify.annotations.NullMarked;
