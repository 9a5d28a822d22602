package dev.sheaf.internal.glyph;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Color;
import dev.sheaf.GlyphSource;
import dev.sheaf.internal.recording.Quad;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Looks up the glyphs of a stretch of one baseline, in the form of an {@link Imprint}. It serves one thread. */
public final class Press {
    /** The most glyphs in a stretch. */
    public static final int MAX_GLYPHS = 128;

    /** Makes a position positive, so that truncating it rounds down. One too far out for that is far out of sight. */
    private static final int BIAS = 1 << 30;

    /** A filtered glyph is placed to this many parts of a texel. */
    private static final int FILTERED_STEPS = 32;

    public final int[] words = new int[MAX_GLYPHS * Quad.WORDS];
    public int length;

    public final @Nullable Sheet[] sheets = new Sheet[MAX_GLYPHS];
    public int sheetCount;

    int start;
    int end;
    float baseline;
    Strike strike = new Strike(1, false);
    double fraction;
    int phaseY;

    // A place is rounded to a step, of which the low bits may be a phase.
    private double origin;
    private double steps;
    private float stepSize;
    private int phaseMask;

    /** The number of the latest glyph that had no ink, which is likely to be the space. */
    private int blank;

    /**
     * Chooses how later glyphs are looked up.
     *
     * @param size of an em, in the units of the glyphs' places
     * @param fraction where the places count from, in the strike's pixels
     */
    public void set(Strike strike, double size, double fraction, int phaseY) {
        this.strike = strike;
        this.fraction = fraction;
        this.phaseY = phaseY;
        int inPixel = strike.exact ? Strike.PHASES : FILTERED_STEPS;
        origin = fraction * inPixel + (BIAS + 0.5);
        steps = strike.size / size * inPixel;
        stepSize = 1f / inPixel;
        phaseMask = strike.exact ? Strike.PHASES - 1 : 0;
    }

    /** Looks glyphs up until an index, another baseline or one that has no coverage, and returns where it stopped. */
    public int run(GlyphSource source, Face face, int[] glyphs, float[] places, int from, int to) {
        start = from;
        end = from;
        length = 0;
        sheetCount = 0;
        baseline = places[2 * from + 1];
        while (end < to && places[2 * end + 1] == baseline) {
            if (!addKnown(glyphs, places, to)) {
                int step = (int) (origin + steps * places[2 * end]);
                Glyph glyph = strike.coverage(source, face, Strike.key(glyphs[end], step & phaseMask, phaseY));
                if (glyph.missing) {
                    break;
                }
                if (indexOf(glyph.sheet) == sheetCount) {
                    sheets[sheetCount++] = glyph.sheet;
                }
                put(length, glyph, step, indexOf(glyph.sheet));
                length += glyph.words;
                blank = glyph.words == 0 ? glyphs[end] : blank;
                end++;
            }
        }
        return end;
    }

    /** Lets go of the sheets, which the cache may drop. */
    public void forget() {
        Arrays.fill(sheets, null);
    }

    /** Returns the glyphs that were just looked up as an imprint, unless the one before them should stay. */
    public @Nullable Imprint keep(@Nullable Imprint before) {
        if (before != null && !before.yieldsTo(this)) {
            return null;
        }
        int[] numbers = new int[sheetCount];
        for (int i = 0; i < sheetCount; i++) {
            numbers[i] = requireNonNull(sheets[i]).number;
        }
        return new Imprint(this, Arrays.copyOf(words, length), numbers, before);
    }

    /**
     * Adds glyphs for as long as they are cached on sheets that have been met, and tells whether there were any. This loop makes
     * no call, which lets the compiler keep it in registers and doubles its speed.
     */
    private boolean addKnown(int[] glyphs, float[] places, int to) {
        int i = end;
        int at = length;
        for (; i < to && places[2 * i + 1] == baseline; i++) {
            int step = (int) (origin + steps * places[2 * i]);
            Glyph glyph = strike.find(Strike.key(glyphs[i], step & phaseMask, phaseY));
            int sheet = glyph == null || glyph.missing ? sheetCount : indexOf(glyph.sheet);
            // Where the next record goes waits neither for the look-up nor for a branch, which prose would mispredict.
            int taken = (-(glyphs[i] ^ blank) >> 31) & Quad.WORDS;
            if (glyph == null || sheet == sheetCount || glyph.words != taken) {
                break;
            }
            put(at, glyph, step, sheet);
            at += taken;
        }
        boolean any = i > end;
        end = i;
        length = at;
        return any;
    }

    private void put(int at, Glyph glyph, int step, int sheet) {
        float x = ((step & ~phaseMask) - BIAS) * stepSize;
        float right = x + glyph.right;
        Quad.put(
                words,
                at,
                x + glyph.left,
                glyph.top,
                right,
                glyph.bottom,
                glyph.cutout,
                Color.WHITE,
                sheet,
                Quad.CUTOUT);
    }

    private int indexOf(Sheet sheet) {
        int index = 0;
        while (index < sheetCount && sheets[index] != sheet) {
            index++;
        }
        return index;
    }
}
