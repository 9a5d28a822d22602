package dev.sheaf.internal.glyph;

import dev.sheaf.GlyphSource;
import dev.sheaf.ImageRegion;
import dev.sheaf.Rect;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one {@link GlyphSource}. The source owns it, and is passed to each call, so that no cache keeps a font's
 * file in memory. Threads share it without a lock: a lost race costs only asking the source again.
 */
public final class Face {
    /** Strikes are numbered by the top bits of their size as a float. That gives 32 exact ones an octave, and 4 filtered. */
    private static final int EXACT_SHIFT = 18;

    private static final int FILTERED_SHIFT = 21;

    private static final int FIRST_EXACT = Float.floatToIntBits(4) >> EXACT_SHIFT;
    private static final int LAST_EXACT = Float.floatToIntBits(96) >> EXACT_SHIFT;
    private static final int FIRST_FILTERED = Float.floatToIntBits(2) >> FILTERED_SHIFT;
    private static final int LAST_FILTERED = Float.floatToIntBits(1024) >> FILTERED_SHIFT;

    private final @Nullable Strike[] exact = new Strike[LAST_EXACT - FIRST_EXACT + 1];
    private final @Nullable Strike[] filtered = new Strike[LAST_FILTERED - FIRST_FILTERED + 1];
    private @Nullable Metrics[] metrics = new Metrics[0];

    /** A glyph's kind, its bounds in ems, and its image if it is of a bitmap font. A blank one's bounds hold no point. */
    public record Metrics(
            GlyphSource.Kind kind,
            float left,
            float top,
            float right,
            float bottom,
            @Nullable ImageRegion image) {
        private static final float FAR = Float.POSITIVE_INFINITY;
        private static final Metrics BLANK = new Metrics(GlyphSource.Kind.SHAPE, FAR, FAR, -FAR, -FAR, null);

        public boolean isBlank() {
            return right < left;
        }

        double side() {
            return Math.max(right - left, bottom - top);
        }
    }

    public Metrics metrics(GlyphSource source, int glyph) {
        @Nullable Metrics[] table = metrics;
        Metrics known = glyph < table.length ? table[glyph] : null;
        return known != null ? known : measure(source, glyph);
    }

    /**
     * Returns the exact strike of a size, if it has one: a quarter of a pixel apart up to 16, a half up to 32, and a whole one
     * up to 64. A zoom meets these sizes only by chance, so it does not fill the cache with them.
     */
    public @Nullable Strike exact(double size) {
        int number = (Float.floatToRawIntBits((float) size) + (1 << (EXACT_SHIFT - 1))) >> EXACT_SHIFT;
        float nearest = Float.intBitsToFloat(number << EXACT_SHIFT);
        if (number < FIRST_EXACT || number > LAST_EXACT || Math.abs(nearest - size) > 1e-6 * size) {
            return null;
        }
        return strike(exact, number - FIRST_EXACT, nearest, true);
    }

    /** Returns the smallest filtered strike that is larger than a size, or else the largest. */
    public Strike filtered(double size) {
        int above = (Float.floatToRawIntBits((float) size) >> FILTERED_SHIFT) + 1;
        int number = Math.max(FIRST_FILTERED, Math.min(LAST_FILTERED, above));
        return strike(filtered, number - FIRST_FILTERED, Float.intBitsToFloat(number << FILTERED_SHIFT), false);
    }

    private static Strike strike(@Nullable Strike[] strikes, int index, double size, boolean exact) {
        Strike strike = strikes[index];
        if (strike == null) {
            strike = new Strike(size, exact);
            strikes[index] = strike;
        }
        return strike;
    }

    private Metrics measure(GlyphSource source, int glyph) {
        Rect box = source.bounds(glyph);
        Metrics made = Metrics.BLANK;
        if (!box.isEmpty() && Float.isFinite((float) (box.left() + box.top() + box.width() * box.height()))) {
            GlyphSource.Kind kind = source.kind(glyph);
            ImageRegion image = kind == GlyphSource.Kind.IMAGE ? source.image(glyph) : null;
            made = new Metrics(
                    kind, (float) box.left(), (float) box.top(), (float) box.right(), (float) box.bottom(), image);
        }
        @Nullable Metrics[] table = metrics;
        if (glyph >= table.length) {
            table = Arrays.copyOf(table, 2 * Integer.highestOneBit(glyph | 127));
            metrics = table;
        }
        table[glyph] = made;
        return made;
    }
}
