/**
 * The storage behind an image: premultiplied pixels, a log of their changes for renderers to follow, and the snapshots
 * that let a recorded draw keep the pixels it saw.
 */
@NullMarked
package dev.sheaf.internal.pixels;

import org.jspecify.annotations.NullMarked;
