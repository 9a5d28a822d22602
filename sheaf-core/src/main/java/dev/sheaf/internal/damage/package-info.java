/**
 * Finds the damage in JPEG, GIF, BMP and TIFF files that ImageIO's readers pass over. They fill in what is missing and drop what is
 * too much, at most with a warning. The classes here count what a file holds against what it declares, and decode no pixels. They also mend what
 * those readers make of a few sound files.
 */
@NullMarked
package dev.sheaf.internal.damage;

import org.jspecify.annotations.NullMarked;
