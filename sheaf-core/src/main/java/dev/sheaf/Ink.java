package dev.sheaf;

import dev.sheaf.internal.glyph.Face.Metrics;
import dev.sheaf.internal.glyph.Press;
import dev.sheaf.internal.recording.Box;
import java.util.Arrays;

/** The bounds of {@link ShapedText}, and of each block of its glyphs, so that a long text costs little where it cannot show. */
final class Ink {
    static final int BLOCK = Press.MAX_GLYPHS;

    /** The four sides of all of the text, and then of each block. Where there is no ink they hold no point. */
    private final float[] sides;

    private final double largestSize;

    Ink(ShapedText text) {
        sides = new float[4 * (1 + (text.glyphs.length + BLOCK - 1) / BLOCK)];
        for (int at = 0; at < sides.length; at += 4) {
            Arrays.fill(sides, at, at + 2, Float.POSITIVE_INFINITY);
            Arrays.fill(sides, at + 2, at + 4, Float.NEGATIVE_INFINITY);
        }
        double largest = 0;
        for (ShapedText.Run run : text.runs) {
            largest = Math.max(largest, run.size());
            for (int from = run.start(); from < run.end() && run.size() > 0; from = blockEnd(from, run)) {
                measure(text, run, from);
            }
        }
        largestSize = largest;
    }

    /** Returns the end of the glyphs that share a block and a run with one. */
    static int blockEnd(int glyph, ShapedText.Run run) {
        return Math.min(run.end(), (glyph / BLOCK + 1) * BLOCK);
    }

    double largestSize() {
        return largestSize;
    }

    void readAll(Box bounds) {
        read(0, bounds);
    }

    /** Finds the bounds of the block that has a glyph. */
    void readBlock(int glyph, Box bounds) {
        read(4 * (1 + glyph / BLOCK), bounds);
    }

    private void read(int at, Box bounds) {
        bounds.set(sides[at], sides[at + 1], sides[at + 2], sides[at + 3]);
    }

    private void measure(ShapedText text, ShapedText.Run run, int from) {
        float size = (float) run.size();
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MIN_VALUE;
        for (int i = from, end = blockEnd(from, run); i < end; i++) {
            Metrics glyph = run.source().metrics(text.glyphs[i]);
            left = Math.min(left, ordered(text.places[2 * i] + size * glyph.left()));
            top = Math.min(top, ordered(text.places[2 * i + 1] + size * glyph.top()));
            right = Math.max(right, ordered(text.places[2 * i] + size * glyph.right()));
            bottom = Math.max(bottom, ordered(text.places[2 * i + 1] + size * glyph.bottom()));
        }
        include(0, left, top, right, bottom);
        include(4 * (1 + from / BLOCK), left, top, right, bottom);
    }

    private void include(int at, int left, int top, int right, int bottom) {
        sides[at] = Math.min(sides[at], value(left));
        sides[at + 1] = Math.min(sides[at + 1], value(top));
        sides[at + 2] = Math.max(sides[at + 2], value(right));
        sides[at + 3] = Math.max(sides[at + 3], value(bottom));
    }

    /** Returns an int that sorts as a float does. The least of two floats takes several times as long to find. */
    private static int ordered(float value) {
        return flip(Float.floatToRawIntBits(value));
    }

    private static float value(int ordered) {
        return Float.intBitsToFloat(flip(ordered));
    }

    private static int flip(int bits) {
        return bits ^ (bits >> 31) >>> 1;
    }
}
