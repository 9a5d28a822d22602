package dev.sheaf.benchmarks.ui;

import dev.sheaf.Image;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;

/** One opaque draw of a window, which each renderer turns into objects of its own ahead of time. */
sealed interface Part {
    record Solid(RoundRect box, int color) implements Part {}

    /** A gradient from the box's top to its bottom. */
    record Shaded(RoundRect box, int top, int bottom) implements Part {}

    /** An image stretched over a rectangle, sampled linearly, with hard edges. */
    record Photo(Rect box, Image image) implements Part {}
}
