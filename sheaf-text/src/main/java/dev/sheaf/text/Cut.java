package dev.sheaf.text;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a galley that makes one line, measured but not placed.
 *
 * @param slices in the order of the string
 * @param suffix a hyphen or an ellipsis, which is shaped from a string of its own
 */
record Cut(int start, int end, List<Slice> slices, @Nullable ShapedRange suffix, double width) {
    /** The characters of a range from one index up to another. Its width is the range's, unless it is a tab. */
    record Slice(ShapedRange range, int start, int end, double width) {}
}
