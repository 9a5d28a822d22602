package dev.sheaf.text;

import dev.sheaf.Font;
import dev.sheaf.GlyphBuffer;
import dev.sheaf.text.shaping.BidiRuns;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A styled text that is shaped but not yet cut into lines: all of the work that does not depend on a width. It is a list of
 * ranges, each of one font and one bidi level. A tab is a range of its own, and line breaks are in none.
 */
final class Galley {
    final StyledText styled;
    final TextDirection direction;
    final String text;
    final Boundaries boundaries;

    private final List<ShapedRange> ranges = new ArrayList<>();

    /** The indices whose base direction is from right to left. */
    private final BitSet rightToLeft = new BitSet();

    /** NaN until it is asked for. */
    private volatile double reach = Double.NaN;

    Galley(StyledText styled, TextDirection direction) {
        this.styled = styled;
        this.direction = direction;
        text = styled.text();
        boundaries = new Boundaries(text);
        GlyphBuffer buffer = new GlyphBuffer();
        int start = 0;
        while (start <= text.length()) {
            int end = start;
            while (end < text.length() && !endsBidiParagraph(text.charAt(end))) {
                end++;
            }
            int next = end == text.length() ? end + 1 : boundaries.next(end);
            BidiRuns bidi = BidiRuns.of(text.substring(start, end), direction.bidiFlags);
            // Given no text, Bidi ignores the direction that it is told.
            rightToLeft.set(start, next, direction == TextDirection.RIGHT_TO_LEFT || bidi.rightToLeft());
            shape(start, end, bidi, buffer);
            start = next;
        }
    }

    Font fontAt(int index) {
        return styled.styleAt(index).font();
    }

    /** Returns the bidi level of the paragraph around an index. */
    int baseLevel(int index) {
        return rightToLeft.get(index) ? 1 : 0;
    }

    boolean isTab(int index) {
        return text.charAt(index) == '\t';
    }

    ShapedRange range(int number) {
        return ranges.get(number);
    }

    /** Returns the number of the range that holds the character at an index. */
    int rangeAt(int index) {
        return Search.last(ranges.size(), number -> ranges.get(number).start <= index);
    }

    /** Shapes a part of a range by itself. Its letters still join their neighbours, but neither kern nor merge with them. */
    ShapedRange reshape(ShapedRange range, int start, int end, GlyphBuffer buffer) {
        return new ShapedRange(text, start, end, range.font, range.level, boundaries::isGrapheme, buffer);
    }

    /** Returns a distance from its baseline that no ink of any line passes. */
    double reach() {
        if (Double.isNaN(reach)) {
            reach = ranges.stream().mapToDouble(ShapedRange::reach).max().orElse(0);
        }
        return reach;
    }

    private static boolean endsBidiParagraph(char c) {
        return Boundaries.isLineBreak(c)
                && Character.getDirectionality(c) == Character.DIRECTIONALITY_PARAGRAPH_SEPARATOR;
    }

    private void shape(int from, int to, BidiRuns bidi, GlyphBuffer buffer) {
        for (int start = from, end; start < to; start = end) {
            end = boundaries.next(start);
            if (Boundaries.isLineBreak(text.charAt(start))) {
                continue;
            }
            Font font = fontAt(start);
            int level = bidi.level(start - from);
            while (end < to
                    && !isTab(start)
                    && !isTab(end)
                    && !Boundaries.isLineBreak(text.charAt(end))
                    && bidi.level(end - from) == level
                    && fontAt(end).equals(font)) {
                end = boundaries.next(end);
            }
            ranges.add(new ShapedRange(text, start, end, font, level, boundaries::isGrapheme, buffer));
        }
    }
}
