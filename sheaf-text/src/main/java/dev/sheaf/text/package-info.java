/**
 * Typefaces, fonts and paragraphs. A {@link dev.sheaf.text.Typeface} comes from a file or from the system, and gives
 * fonts of any size, which a canvas draws with. Nothing here needs a device, a display or closing.
 */
@NullMarked
package dev.sheaf.text;

import org.jspecify.annotations.NullMarked;
