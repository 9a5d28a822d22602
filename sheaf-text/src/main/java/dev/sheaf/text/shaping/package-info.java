/**
 * From characters to glyphs. A line is cut by direction, then by face and script, and HarfBuzz shapes each run. Two
 * bounded caches spare most of that: one of whole strings, and one of the words that new strings are made of.
 */
@NullMarked
package dev.sheaf.text.shaping;

import org.jspecify.annotations.NullMarked;
