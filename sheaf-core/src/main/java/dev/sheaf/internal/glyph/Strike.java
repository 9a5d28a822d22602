package dev.sheaf.internal.glyph;

import dev.sheaf.GlyphSource;
import dev.sheaf.internal.glyph.Face.Metrics;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The bitmaps of one face at one size in pixels. An exact strike is drawn pixel for pixel, and has a glyph for each quarter
 * of a pixel in x and y. Any other is filtered, and has one.
 */
public final class Strike {
    private static final int PHASE_BITS = 2;

    public static final int PHASES = 1 << PHASE_BITS;

    /** In place of a phase in y: all of them, one beneath the other, so that one {@link Imprint} serves text that scrolls. */
    public static final int STACKED = PHASES;

    /** Above this size glyphs are too few on a screen for that to pay for the memory. */
    private static final double MAX_STACKED_SIZE = 24;

    /** A key is a glyph's number, under its phase in x and y, under the flag for a picture. */
    private static final int PHASE_SHIFT = Integer.numberOfTrailingZeros(GlyphSource.MAX_GLYPHS);

    private static final int PICTURE = 1 << (PHASE_SHIFT + 2 * PHASE_BITS + 1);

    /** No picture is made larger than this, whatever its source says of its bounds. */
    private static final int MAX_PICTURE_SIDE = 2048;

    /** Rounding out, a border and a phase add fewer pixels than this, so all phases of a glyph fit a sheet or none is tried. */
    private static final int MARGIN = 6;

    public final double size;
    public final boolean exact;

    /** Open addressing, at most a quarter full. A reader that races with a writer at worst misses, and then takes the lock. */
    private @Nullable Glyph[] table = new Glyph[1];

    private int count;

    /** Whether any text has needed stacks. They give the same pixels, so it does not matter when a thread learns of it. */
    private boolean stacks;

    Strike(double size, boolean exact) {
        this.size = size;
        this.exact = exact;
    }

    /** Returns what to look glyphs up by for a phase in y. Text on whole pixels has no stacks made for it alone. */
    public int lookUpAs(int phaseY, boolean alwaysStack) {
        if (!stacks && (phaseY != 0 || alwaysStack) && exact && size <= MAX_STACKED_SIZE) {
            stacks = true;
        }
        return stacks ? STACKED : phaseY;
    }

    /** Returns the key to the coverage of a glyph whose origin is so many quarters past a pixel's corner. */
    static int key(int glyph, int phaseX, int phaseY) {
        return glyph | phaseX << PHASE_SHIFT | phaseY << (PHASE_SHIFT + PHASE_BITS);
    }

    /** Returns that coverage, which lies in a shared sheet. */
    Glyph coverage(GlyphSource source, Face face, int key) {
        Glyph known = find(key);
        return known != null ? known : addCoverage(source, face.metrics(source, key % GlyphSource.MAX_GLYPHS), key);
    }

    /** Returns a glyph's bitmap of any kind and size. */
    public Glyph picture(GlyphSource source, Face face, int glyph) {
        Glyph known = find(glyph | PICTURE);
        if (known != null) {
            return known;
        }
        double fitted =
                Math.min(size, MAX_PICTURE_SIDE / face.metrics(source, glyph).side());
        Stamp stamp = Stamp.of(source.rasterize(glyph, fitted, 0, 0), fitted, true);
        return GlyphCache.add(this, glyph | PICTURE, stamp.scaled(size / fitted));
    }

    /** Returns a glyph if it is cached. */
    @Nullable
    Glyph find(int key) {
        @Nullable Glyph[] glyphs = table;
        for (int at = hash(key); ; at++) {
            Glyph glyph = glyphs[at & (glyphs.length - 1)];
            if (glyph == null || glyph.key == key) {
                return glyph;
            }
        }
    }

    void add(Glyph glyph) {
        if (4 * ++count > table.length) {
            rebuild(4 * table.length, null);
        }
        insert(table, glyph);
    }

    void remove(Sheet sheet) {
        count = 0;
        for (Glyph glyph : table) {
            count += glyph == null || glyph.sheet == sheet ? 0 : 1;
        }
        rebuild(Integer.highestOneBit(8 * count + 1), sheet);
    }

    private Glyph addCoverage(GlyphSource source, Metrics metrics, int key) {
        Stamp stamp = metrics.isBlank() ? Stamp.BLANK : Stamp.MISSING;
        if (!metrics.isBlank()
                && metrics.kind() == GlyphSource.Kind.SHAPE
                && metrics.side() * size < GlyphCache.MAX_SHARED_SIDE - MARGIN) {
            int phase = key >> PHASE_SHIFT;
            double x = (double) (phase % PHASES) / PHASES;
            IntFunction<Stamp> atPhaseY = y -> Stamp.of(
                    source.rasterize(key % GlyphSource.MAX_GLYPHS, size, x, (double) y / PHASES), size, !exact);
            stamp = phase >> PHASE_BITS == STACKED
                    ? Stamp.stack(IntStream.range(0, PHASES).mapToObj(atPhaseY).toList())
                    : atPhaseY.apply(phase >> PHASE_BITS);
        }
        return GlyphCache.add(this, key, GlyphCache.fitsShared(stamp) ? stamp : Stamp.MISSING);
    }

    private void rebuild(int length, @Nullable Sheet without) {
        @Nullable Glyph[] glyphs = new Glyph[length];
        for (Glyph glyph : table) {
            if (glyph != null && glyph.sheet != without) {
                insert(glyphs, glyph);
            }
        }
        table = glyphs;
    }

    private static void insert(@Nullable Glyph[] glyphs, Glyph glyph) {
        int at = hash(glyph.key);
        while (glyphs[at & (glyphs.length - 1)] != null) {
            at++;
        }
        glyphs[at & (glyphs.length - 1)] = glyph;
    }

    /** Glyphs in use have neighbouring numbers, and each gets slots for all its phases, so few collide however many there are. */
    private static int hash(int key) {
        return key * (PHASES * (STACKED + 1) + 1) + (key >>> PHASE_SHIFT);
    }
}
