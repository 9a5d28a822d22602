package dev.sheaf;

import static java.util.Objects.checkIndex;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;

/**
 * Glyphs that have been shaped but not yet placed, from left to right: what a {@link Font} hands to whoever lays out
 * lines. It grows as needed, can be reused, and is for one thread at a time.
 *
 * <p>A cluster is the characters that glyphs stand for as a whole, such as a letter with its accents, or the letters of a
 * ligature. It is named by the index of its first character.
 */
public final class GlyphBuffer {
    private static final int STRIDE = 4;

    private GlyphSource[] sources = new GlyphSource[32];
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
        if (count == sources.length) {
            grow();
        }
        int at = count * STRIDE;
        numbers[at] = glyph;
        numbers[at + 1] = cluster;
        numbers[at + 2] = unsafeToBreak ? 1 : 0;
        measures[at] = size;
        measures[at + 1] = advance;
        measures[at + 2] = offsetX;
        measures[at + 3] = offsetY;
        sources[count++] = requireNonNull(source);
    }

    public int count() {
        return count;
    }

    public void clear() {
        Arrays.fill(sources, 0, count, null);
        count = 0;
    }

    public GlyphSource source(int index) {
        return sources[checkIndex(index, count)];
    }

    /** Returns a glyph's number in its source. */
    public int glyph(int index) {
        return numbers[at(index)];
    }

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
            GlyphSource source = sources[i];
            sources[i] = sources[j];
            sources[j] = source;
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

    private int at(int index) {
        return checkIndex(index, count) * STRIDE;
    }

    private void grow() {
        sources = Arrays.copyOf(sources, 2 * count);
        numbers = Arrays.copyOf(numbers, 2 * count * STRIDE);
        measures = Arrays.copyOf(measures, 2 * count * STRIDE);
    }
}
