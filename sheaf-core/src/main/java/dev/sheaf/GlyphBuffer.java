package dev.sheaf;

import static java.util.Objects.checkIndex;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Glyphs that have been shaped but not yet placed, from left to right: what a {@link Font} hands to whoever lays out
 * lines. It grows as needed, can be reused, and is for one thread at a time.
 *
 * <p>A cluster is the characters that glyphs stand for as a whole, such as a letter with its accents, or the letters of a
 * ligature. It is named by the index of its first character.
 */
public final class GlyphBuffer {
    private static final int STRIDE = 4;

    /** A source for each run of glyphs. Storing a reference for each glyph would cost a collector's barrier each time. */
    private final List<GlyphSource> sources = new ArrayList<>();

    private @Nullable GlyphSource latest;
    private int[] numbers = new int[32 * STRIDE];
    private float[] measures = new float[32 * STRIDE];
    private int count;

    public GlyphBuffer() {}

    /** Appends a glyph. The accessors of the same names explain the arguments. */
    public void add(
            GlyphSource source,
            float size,
            int glyph,
            int cluster,
            float advance,
            float offsetX,
            float offsetY,
            boolean unsafeToBreak) {
        if (requireNonNull(source) != latest) {
            sources.add(source);
            latest = source;
        }
        int at = count * STRIDE;
        if (at == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * at);
            measures = Arrays.copyOf(measures, 2 * at);
        }
        numbers[at] = glyph;
        numbers[at + 1] = cluster;
        numbers[at + 2] = unsafeToBreak ? 1 : 0;
        numbers[at + 3] = sources.size() - 1;
        measures[at] = size;
        measures[at + 1] = advance;
        measures[at + 2] = offsetX;
        measures[at + 3] = offsetY;
        count++;
    }

    public int count() {
        return count;
    }

    public void clear() {
        sources.clear();
        latest = null;
        count = 0;
    }

    /** Returns the source that a glyph is drawn from. */
    public GlyphSource source(int index) {
        return sources.get(numbers[at(index) + 3]);
    }

    /** Returns a glyph's number in its source. */
    public int glyph(int index) {
        return numbers[at(index)];
    }

    /** Returns the index of the first character of a glyph's cluster. */
    public int cluster(int index) {
        return numbers[at(index) + 1];
    }

    /** Returns whether both halves would have to be shaped anew if the text were cut before this glyph's cluster. */
    public boolean unsafeToBreak(int index) {
        return numbers[at(index) + 2] != 0;
    }

    public float size(int index) {
        return measures[at(index)];
    }

    /** Returns how far the pen moves to the right after a glyph. */
    public float advance(int index) {
        return measures[at(index) + 1];
    }

    /** Returns how far right of the pen a glyph's origin lies. */
    public float offsetX(int index) {
        return measures[at(index) + 2];
    }

    /** Returns how far below the pen a glyph's origin lies. */
    public float offsetY(int index) {
        return measures[at(index) + 3];
    }

    /** Reverses the order of the glyphs from an index to the end. */
    public void reverse(int from) {
        checkIndex(from, count + 1);
        for (int i = from, j = count - 1; i < j; i++, j--) {
            for (int a = i * STRIDE, b = j * STRIDE; a < (i + 1) * STRIDE; a++, b++) {
                int number = numbers[a];
                numbers[a] = numbers[b];
                numbers[b] = number;
                float measure = measures[a];
                measures[a] = measures[b];
                measures[b] = measure;
            }
        }
    }

    /** Returns the end of the glyphs that follow one and have its source and size. */
    int runEnd(int index) {
        int first = at(index);
        int at = first;
        while (at < count * STRIDE && numbers[at + 3] == numbers[first + 3] && measures[at] == measures[first]) {
            at += STRIDE;
        }
        return at / STRIDE;
    }

    private int at(int index) {
        return checkIndex(index, count) * STRIDE;
    }
}
