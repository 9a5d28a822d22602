package dev.sheaf.text;

import dev.sheaf.Font;
import dev.sheaf.GlyphBuffer;
import dev.sheaf.GlyphSource;
import dev.sheaf.Rect;
import dev.sheaf.ShapedText;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * The glyphs of a range of a string in one font and direction, and each character's share of their width. The graphemes of
 * a ligature share it equally, which puts carets inside it. A glyph's place is counted from the leading edge of its
 * cluster, so any slice between clusters can be put anywhere.
 */
final class ShapedRange {
    /** A glyph, for the cluster that starts at an index of the string. */
    record Glyph(GlyphSource source, float size, int id, int cluster, float x, float y) {}

    final int start;
    final int end;
    final Font font;
    final int level;

    /** From left to right. */
    private final Glyph[] glyphs;

    /** The width of the characters before each one. */
    private final double[] pens;

    private final BitSet safe = new BitSet();

    /**
     * Shapes a range, with the rest of the string as its context.
     *
     * @param level of bidi embedding; an odd one runs from right to left
     * @param graphemes tells which indices start one
     */
    ShapedRange(String text, int start, int end, Font font, int level, IntPredicate graphemes, GlyphBuffer buffer) {
        this.start = start;
        this.end = end;
        this.font = font;
        this.level = level;
        buffer.clear();
        font.shape(text, start, end, isRightToLeft(), buffer);
        glyphs = new Glyph[buffer.count()];
        pens = new double[end - start + 1];
        for (int first = 0; first < glyphs.length; ) {
            first = readCluster(buffer, first, graphemes);
        }
        for (int i = 1; i < pens.length; i++) {
            pens[i] += pens[i - 1];
        }
    }

    boolean isRightToLeft() {
        return level % 2 == 1;
    }

    /** Returns the width of the characters from one index up to another. */
    double width(int from, int to) {
        return pens[to - start] - pens[from - start];
    }

    /** Tells whether the glyphs on either side of an index would be the same if the range were cut there. */
    boolean isSafe(int index) {
        return index == start || index == end || safe.get(index - start);
    }

    Glyph glyph(int index) {
        return glyphs[index];
    }

    /** Returns how many glyphs lie to the left of the boundary between clusters at an index. */
    int glyphsLeftOf(int index) {
        return Search.count(glyphs.length, i -> (glyphs[i].cluster < index) != isRightToLeft());
    }

    /** Returns how far ink reaches above or below the baseline, with an em to spare for glyphs that a break changes. */
    double reach() {
        // Shaped text remembers each glyph's bounds, where a source would read them from its file every time.
        ShapedText.Builder pile = ShapedText.builder();
        for (Glyph glyph : glyphs) {
            pile.run(glyph.source, glyph.size).add(glyph.id, 0, glyph.y);
        }
        Rect ink = pile.build(0).bounds();
        return Math.max(-ink.top(), ink.bottom()) + font.size();
    }

    /** Takes the cluster whose leftmost glyph is given, and returns the glyph after it. */
    private int readCluster(GlyphBuffer buffer, int first, IntPredicate graphemes) {
        int cluster = buffer.cluster(first);
        int last = first;
        double width = 0;
        boolean unsafe = false;
        for (; last < glyphs.length && buffer.cluster(last) == cluster; last++) {
            width += buffer.advance(last);
            unsafe |= buffer.unsafeToBreak(last);
        }
        double x = isRightToLeft() ? -width : 0;
        for (int i = first; i < last; i++) {
            glyphs[i] = new Glyph(
                    buffer.source(i),
                    buffer.size(i),
                    buffer.glyph(i),
                    cluster,
                    (float) (x + buffer.offsetX(i)),
                    buffer.offsetY(i));
            x += buffer.advance(i);
        }
        safe.set(cluster - start, !unsafe);
        int following = isRightToLeft() ? first - 1 : last;
        share(width, cluster, following < 0 || following == glyphs.length ? end : buffer.cluster(following), graphemes);
        return last;
    }

    private void share(double width, int from, int to, IntPredicate graphemes) {
        int parts = 1;
        for (int i = from + 1; i < to; i++) {
            parts += graphemes.test(i) ? 1 : 0;
        }
        for (int i = from; i < to; i++) {
            pens[i - start + 1] = i == from || graphemes.test(i) ? width / parts : 0;
        }
    }
}
