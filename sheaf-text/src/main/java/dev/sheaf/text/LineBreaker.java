package dev.sheaf.text;

import dev.sheaf.Font;
import dev.sheaf.GlyphBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Cuts lines from a galley, each as long as fits. The galley's widths find the candidates. Where a cut would part glyphs
 * that affect each other, the few characters up to the nearest safe place are shaped again, and the line is measured with those.
 */
final class LineBreaker {
    /** Lets a line fit the width that it was measured to have, though that has been through a float or a sum. */
    private static final double TOLERANCE = 1 + 1e-6;

    private static final int SPACES_IN_A_TAB = 4;

    private final Galley galley;
    private final Boundaries boundaries;
    private final GlyphBuffer buffer = new GlyphBuffer();
    private final double tabWidth;

    /** The galley's width from the start of the line in hand to each index of it. */
    private double[] estimates = new double[64];

    LineBreaker(Galley galley, double tabWidth) {
        this.galley = galley;
        this.boundaries = galley.boundaries;
        this.tabWidth = tabWidth > 0 || galley.text.indexOf('\t') < 0
                ? tabWidth
                : SPACES_IN_A_TAB * extra(" ", galley.fontAt(0), 0).width(0, 1);
    }

    /** Returns the distance from a place in a line to the next tab stop. */
    static double toTabStop(double x, double tabWidth) {
        return tabWidth > 0 ? (Math.floor(x * TOLERANCE / tabWidth) + 1) * tabWidth - x : 0;
    }

    double tabWidth() {
        return tabWidth;
    }

    /**
     * Returns the longest line from an index that fits a width. It is empty only if the text starts with spaces or is empty.
     *
     * @param limit where the text before the next line break ends, without its hanging spaces
     */
    Cut wrap(int start, int limit, double width) {
        if (width == Double.POSITIVE_INFINITY || start >= limit) {
            return cut(start, Math.max(start, limit), null);
        }
        int last = estimate(start, limit, width);
        IntFunction<Cut> line = end -> cut(start, end, end < limit ? hyphen(start, end) : null);
        Cut cut = longest(start, last, width, end -> end == limit || mayWrap(start, end), line);
        if (cut == null) {
            cut = longest(start, last, width, end -> end > start && mayCut(start, end), line);
        }
        return cut != null ? cut : line.apply(boundaries.next(start));
    }

    /** Returns the longest line from an index that fits a width together with an ellipsis. */
    Cut truncate(int start, int limit, double width, String ellipsis) {
        int last = estimate(start, Math.max(start, limit), width);
        IntFunction<Cut> line = end -> {
            Font font = galley.fontAt(end > start ? boundaries.floor(end - 1) : start);
            return cut(start, end, ellipsis.isEmpty() ? null : extra(ellipsis, font, galley.baseLevel(start)));
        };
        Cut cut = longest(start, last, width, end -> mayCut(start, end), line);
        return cut != null ? cut : line.apply(start);
    }

    /** Returns the least width at which no word has to be broken. */
    double widestWord() {
        BitSet wraps = boundaries.wraps();
        double widest = 0;
        for (int from = 0; from < galley.text.length(); ) {
            int hardEnd = Boundaries.lineEnd(galley.text, from);
            int limit = boundaries.trim(from, hardEnd);
            for (int start = boundaries.skipSpaces(from); start < limit; ) {
                int end = Math.min(limit, wraps.nextSetBit(start + 1));
                end = end < 0 ? limit : end;
                widest = Math.max(
                        widest,
                        cut(start, end, end < limit ? hyphen(start, end) : null).width());
                start = boundaries.skipSpaces(end);
            }
            from = boundaries.next(hardEnd);
        }
        return widest;
    }

    /** An indent may be left on a line by itself, so that the word after it need not be broken. */
    private boolean mayWrap(int start, int end) {
        return end > start ? boundaries.wraps().get(end) : boundaries.hangs(start);
    }

    private boolean mayCut(int start, int end) {
        return end == start || (boundaries.isGrapheme(end) && !boundaries.hangs(end - 1));
    }

    private @Nullable Cut longest(int start, int last, double width, IntPredicate allowed, IntFunction<Cut> line) {
        double room = width * TOLERANCE;
        for (int end = last; end >= start; end--) {
            if ((estimates[end - start] <= room || !isSafe(start) || !isSafe(end - 1, end)) && allowed.test(end)) {
                Cut cut = line.apply(end);
                if (cut.width() <= room) {
                    return cut;
                }
            }
        }
        return null;
    }

    private boolean isSafe(int start) {
        return isSafe(start, start);
    }

    /** Tells whether the range that holds one index may be cut at another. */
    private boolean isSafe(int held, int index) {
        return galley.range(galley.rangeAt(held)).isSafe(index);
    }

    /** Fills the estimates as far as a line might reach, and returns that index. Reshaping may save up to half an em. */
    private int estimate(int start, int limit, double width) {
        int number = galley.rangeAt(start);
        double x = 0;
        for (int i = start; i < limit; i++) {
            number += i == galley.range(number).end ? 1 : 0;
            ShapedRange range = galley.range(number);
            x += galley.isTab(i) ? toTabStop(x, tabWidth) : range.width(i, i + 1);
            if (x > width + range.font.size() / 2) {
                return i;
            }
            if (i + 1 - start == estimates.length) {
                estimates = Arrays.copyOf(estimates, 2 * estimates.length);
            }
            estimates[i + 1 - start] = x;
        }
        return limit;
    }

    private Cut cut(int start, int end, @Nullable ShapedRange suffix) {
        List<Cut.Slice> slices = new ArrayList<>(1);
        double x = 0;
        int number = galley.rangeAt(start);
        for (int from = start; from < end; number++) {
            ShapedRange range = galley.range(number);
            int to = Math.min(end, range.end);
            if (galley.isTab(from)) {
                slices.add(new Cut.Slice(range, from, to, toTabStop(x, tabWidth)));
                x += toTabStop(x, tabWidth);
            } else {
                x += slice(range, from, to, slices);
            }
            from = to;
        }
        return new Cut(start, end, slices, suffix, x + (suffix == null ? 0 : suffix.width(0, suffix.end)));
    }

    /** Adds a part of a range, with its ends shaped again if they need it, and returns its width. */
    private double slice(ShapedRange range, int from, int to, List<Cut.Slice> slices) {
        int head = from;
        while (head < to && !(range.isSafe(head) && boundaries.isGrapheme(head))) {
            head++;
        }
        int tail = to;
        while (tail > head && !(range.isSafe(tail) && boundaries.isGrapheme(tail))) {
            tail--;
        }
        int[] edges = {from, head, tail, to};
        double width = 0;
        for (int part = 0; part < 3; part++) {
            int start = edges[part];
            int end = edges[part + 1];
            if (start < end) {
                ShapedRange shaped = part == 1 ? range : galley.reshape(range, start, end, buffer);
                slices.add(new Cut.Slice(shaped, start, end, shaped.width(start, end)));
                width += shaped.width(start, end);
            }
        }
        return width;
    }

    private @Nullable ShapedRange hyphen(int start, int end) {
        if (end == start || galley.text.charAt(end - 1) != Boundaries.SOFT_HYPHEN || boundaries.hangs(end)) {
            return null;
        }
        ShapedRange range = galley.range(galley.rangeAt(end - 1));
        return extra("-", range.font, range.level);
    }

    private ShapedRange extra(String text, Font font, int level) {
        return new ShapedRange(text, 0, text.length(), font, level, index -> false, buffer);
    }
}
