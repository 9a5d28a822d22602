package dev.sheaf.text;

import dev.sheaf.text.shaping.BidiRuns;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where each character of one line lies, after bidi reordering, tabs and justification. */
final class PlacedLine {
    final TextLine line;
    final Cut cut;

    /** The index after the hanging spaces, where any line break starts. */
    final int limit;

    /** The slices and the suffix, from left to right. */
    final List<Cut.Slice> visual;

    /** The leading edge of the suffix. */
    final double suffixEdge;

    private final Galley galley;

    /** For each character, the edge at which reading reaches it, and the one at which it leaves. */
    private final double[] leading;

    private final double[] trailing;
    private final BitSet rightToLeft = new BitSet();

    /** The starts of the graphemes, from left to right. */
    private final int[] order;

    private volatile @Nullable LineArt art;

    PlacedLine(Galley galley, Cut cut, TextLine line, double tabWidth) {
        this.galley = galley;
        this.cut = cut;
        this.line = line;
        limit = Math.min(line.next(), galley.boundaries.skipSpaces(cut.end()));
        leading = new double[limit - cut.start()];
        trailing = new double[leading.length];
        visual = reorder(cut);

        BitSet gaps = line.width() > cut.width() ? gaps(galley, cut) : new BitSet();
        double extra = (line.width() - cut.width()) / Math.max(1, gaps.cardinality());
        double x = line.left();
        double edge = 0;
        for (Cut.Slice slice : visual) {
            if (isSuffix(slice)) {
                edge = slice.range().isRightToLeft() ? x + slice.width() : x;
                x += slice.width();
            } else {
                x = place(slice, x, gaps, extra);
            }
        }
        suffixEdge = edge;
        hang(tabWidth);
        order = visualOrder();
    }

    /** Returns the characters that justification widens, counted from the line's start. Tabs and indents keep their places. */
    static BitSet gaps(Galley galley, Cut cut) {
        BitSet gaps = new BitSet();
        for (int i = galley.boundaries.skipSpaces(cut.start()); i < cut.end() - 1; i++) {
            if (galley.isTab(i)) {
                gaps.clear();
            } else if (galley.boundaries.stretches(i)) {
                gaps.set(i - cut.start());
            }
        }
        return gaps;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isSuffix(Cut.Slice slice) {
        return slice.range() == cut.suffix();
    }

    LineArt art() {
        LineArt known = art;
        if (known == null) {
            known = new LineArt(galley.styled, galley.boundaries, this);
            art = known;
        }
        return known;
    }

    /** Returns the edge at which the character at an index starts. */
    double leading(int index) {
        return leading[index - cut.start()];
    }

    /** Returns where a caret shows. Its index lies between graphemes, and not before this line. */
    double x(TextCaret caret) {
        int index = Math.min(caret.index(), limit);
        if (limit == cut.start()) {
            return line.rightToLeft() ? line.right() : line.left();
        }
        boolean upstream = index == limit || (index > cut.start() && caret.affinity() == TextCaret.Affinity.UPSTREAM);
        return upstream ? trailing[index - 1 - cut.start()] : leading(index);
    }

    /** Returns the number of graphemes, with the hanging spaces. */
    int count() {
        return order.length;
    }

    /** Returns the index of a grapheme, which is counted from the left. */
    int index(int place) {
        return order[place];
    }

    double left(int place) {
        return x(edge(place, false));
    }

    double right(int place) {
        return x(edge(place, true));
    }

    /** Returns the caret at the right or the left edge of a grapheme, which is counted from the left. */
    TextCaret edge(int place, boolean right) {
        int index = order[place];
        return right == rightToLeft.get(index - cut.start())
                ? TextCaret.before(index)
                : TextCaret.after(galley.boundaries.next(index));
    }

    /** Returns the grapheme at an x or nearest to it, counted from the left. */
    int placeAt(double x) {
        return Search.last(order.length, place -> left(place) <= x);
    }

    private static List<Cut.Slice> reorder(Cut cut) {
        List<Cut.Slice> all = new ArrayList<>(cut.slices());
        ShapedRange suffix = cut.suffix();
        if (suffix != null) {
            all.add(new Cut.Slice(suffix, 0, suffix.end, suffix.width(0, suffix.end)));
        }
        return BidiRuns.leftToRight(all.toArray(new Cut.Slice[0]), slice -> slice.range().level);
    }

    /** Places the characters of a slice from its left edge, and returns its right edge. */
    private double place(Cut.Slice slice, double left, BitSet gaps, double extra) {
        boolean reversed = slice.range().isRightToLeft();
        double x = left;
        for (int step = 0; step < slice.end() - slice.start(); step++) {
            int index = reversed ? slice.end() - 1 - step : slice.start() + step;
            int at = index - cut.start();
            double width = galley.isTab(index) ? slice.width() : slice.range().width(index, index + 1);
            (reversed ? trailing : leading)[at] = x;
            x += width + (gaps.get(at) ? extra : 0);
            (reversed ? leading : trailing)[at] = x;
            rightToLeft.set(at, reversed);
        }
        return x;
    }

    /** Spaces at the end of a line take the base direction, whatever they lie between. */
    private void hang(double tabWidth) {
        double run = line.width();
        for (int index = cut.end(); index < limit; index++) {
            int at = index - cut.start();
            leading[at] = line.rightToLeft() ? line.right() - run : line.left() + run;
            run += galley.isTab(index)
                    ? LineBreaker.toTabStop(run, tabWidth)
                    : galley.range(galley.rangeAt(index)).width(index, index + 1);
            trailing[at] = line.rightToLeft() ? line.right() - run : line.left() + run;
            rightToLeft.set(at, line.rightToLeft());
        }
    }

    private int[] visualOrder() {
        IntStream.Builder starts = IntStream.builder();
        if (line.rightToLeft()) {
            addGraphemes(cut.end(), limit, true, starts);
        }
        for (Cut.Slice slice : visual) {
            if (!isSuffix(slice)) {
                addGraphemes(slice.start(), slice.end(), slice.range().isRightToLeft(), starts);
            }
        }
        if (!line.rightToLeft()) {
            addGraphemes(cut.end(), limit, false, starts);
        }
        return starts.build().toArray();
    }

    private void addGraphemes(int start, int end, boolean reversed, IntConsumer starts) {
        for (int step = 0; step < end - start; step++) {
            int index = reversed ? end - 1 - step : start + step;
            if (galley.boundaries.isGrapheme(index)) {
                starts.accept(index);
            }
        }
    }
}
