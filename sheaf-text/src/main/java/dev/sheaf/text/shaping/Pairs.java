package dev.sheaf.text.shaping;

import static dev.sheaf.text.shaping.RawGlyphs.ADVANCE;
import static dev.sheaf.text.shaping.RawGlyphs.CLUSTER;
import static dev.sheaf.text.shaping.RawGlyphs.FLAGS;
import static dev.sheaf.text.shaping.RawGlyphs.ID;
import static dev.sheaf.text.shaping.RawGlyphs.OFFSET_X;
import static dev.sheaf.text.shaping.RawGlyphs.OFFSET_Y;
import static dev.sheaf.text.shaping.RawGlyphs.STRIDE;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_GLYPH_FLAG_UNSAFE_TO_BREAK;

import org.jspecify.annotations.Nullable;

/**
 * The kerning of pairs of Latin-1 characters in one voice, from which most words can be put together without ever being shaped.
 * The table fits a processor's cache, as a dictionary of words does not.
 *
 * <p>A pair is plain if its characters keep their own glyphs between two sentinels, no rule looks at the first sentinel, and no
 * rule that starts at the first character looks at the second sentinel. In a word of plain pairs every rule has then failed for
 * a reason that its pair shows. Threads share the table without a lock, since a race only loses a lesson.
 */
final class Pairs {
    private static final int CHARS = 0x100;

    // An entry is zero until it is learnt. A plain one has its kerning above these bits.
    private static final int DOUBTFUL = 1;
    private static final int PLAIN = 2;
    private static final int TIED = 4;
    private static final int KERNING_SHIFT = 3;

    /** A character's glyph when it is alone, and the entry for each character that may follow it. */
    private static final class Letter {
        final int glyph;
        final int advance;
        final short[] pairs = new short[CHARS];

        /** One that is not a single glyph at the pen has no advance, as marks have none, which kerning would skip. */
        Letter(RunShaper shaper, char c) {
            RawGlyphs alone = new RawGlyphs();
            shaper.shape(new char[] {c}, 1, 0, 1, alone);
            boolean simple = alone.count == 1 && isAtPen(alone, 0) && !Characters.isControl(c);
            glyph = simple ? alone.get(0, ID) : 0;
            advance = simple ? alone.get(0, ADVANCE) : 0;
        }
    }

    private final @Nullable Letter[] letters = new Letter[CHARS];

    /** Where {@link #append} stopped. */
    static final class Stop {
        /** The end of the words that it appended. */
        int end;

        /** The second character of the pair that stopped it, if that has yet to be learnt, and otherwise -1. */
        int unknown;
    }

    /**
     * Appends whole words for as long as their pairs are plain. If there are none, the end is one past the start.
     *
     * @param follows whether the first char is a space that ends the glyphs so far
     */
    void append(char[] text, int start, int limit, boolean follows, RawGlyphs out, Stop stop) {
        int first = follows ? out.count - 1 : out.count;
        int[] fields = out.reserve(limit - start);
        int at = first * STRIDE;
        Letter before = letter(text[start]);
        if (before != null && !follows) {
            put(fields, at, before, start, 0);
        }
        int firstAdvance = fields[at + ADVANCE];
        int next = start + 1;
        int pair = 0;
        for (int advance = firstAdvance; before != null && next < limit; next++) {
            Letter letter = letter(text[next]);
            pair = letter == null ? 0 : before.pairs[text[next]];
            if (letter == null || (pair & PLAIN) == 0) {
                break;
            }
            fields[at + ADVANCE] = advance + (pair >> KERNING_SHIFT);
            at += STRIDE;
            put(fields, at, letter, next, (pair & TIED) / TIED * HB_GLYPH_FLAG_UNSAFE_TO_BREAK);
            advance = letter.advance;
            before = letter;
        }
        stop.unknown = next < limit && pair == 0 && (text[next - 1] | text[next]) < CHARS ? next : -1;

        int end = next;
        while (next < limit && end > start + 1 && text[end - 1] != ' ') {
            end--;
        }
        stop.end = end;
        if (end == start + 1) {
            fields[first * STRIDE + ADVANCE] = firstAdvance;
        } else {
            out.count = first + end - start;
            // The last space may have been kerned against a word that was then given up.
            fields[(out.count - 1) * STRIDE + ADVANCE] = requireNonNull(letters[text[end - 1]]).advance;
        }
    }

    void learn(RunShaper shaper, char first, char second) {
        Letter left = learn(shaper, first);
        Letter right = learn(shaper, second);
        left.pairs[second] = (short) entry(shaper, new char[] {first, second}, left, right);
    }

    private Letter learn(RunShaper shaper, char c) {
        Letter letter = letters[c];
        if (letter == null) {
            letter = new Letter(shaper, c);
            letters[c] = letter;
        }
        return letter;
    }

    private @Nullable Letter letter(char c) {
        return c < CHARS ? letters[c] : null;
    }

    private static int entry(RunShaper shaper, char[] pair, Letter left, Letter right) {
        RawGlyphs raw = new RawGlyphs();
        if (left.advance <= 0 || right.advance <= 0 || !standsAlone(shaper, pair, left, right, raw)) {
            return DOUBTFUL;
        }
        shaper.shape(pair, 2, 0, 2, raw);
        if (raw.count != 2 || !is(raw, 0, left) || !is(raw, 1, right) || raw.get(1, ADVANCE) != right.advance) {
            return DOUBTFUL;
        }
        int kerning = raw.get(0, ADVANCE) - left.advance;
        int entry = kerning << KERNING_SHIFT | PLAIN | (raw.get(1, FLAGS) == 0 ? 0 : TIED);
        boolean fits = (short) entry >> KERNING_SHIFT == kerning;
        return fits && raw.get(0, FLAGS) == 0 && (raw.get(1, FLAGS) & ~HB_GLYPH_FLAG_UNSAFE_TO_BREAK) == 0
                ? entry
                : DOUBTFUL;
    }

    private static boolean standsAlone(RunShaper shaper, char[] pair, Letter left, Letter right, RawGlyphs raw) {
        shaper.trace(pair, true, true, raw);
        if (raw.count != 4 || !is(raw, 1, left) || !is(raw, 2, right)) {
            return false;
        }
        int flags = raw.get(1, FLAGS) | raw.get(2, FLAGS) | raw.get(3, FLAGS);
        return (flags & HB_GLYPH_FLAG_UNSAFE_TO_BREAK) == 0
                && raw.get(0, FLAGS) == 0
                && (raw.get(1, FLAGS) == 0 || raw.get(3, FLAGS) == 0);
    }

    private static boolean is(RawGlyphs raw, int index, Letter letter) {
        return raw.get(index, ID) == letter.glyph && raw.get(index, CLUSTER) == index && isAtPen(raw, index);
    }

    private static boolean isAtPen(RawGlyphs raw, int index) {
        return raw.get(index, OFFSET_X) == 0 && raw.get(index, OFFSET_Y) == 0;
    }

    private static void put(int[] fields, int at, Letter letter, int cluster, int flags) {
        fields[at + ID] = letter.glyph;
        fields[at + CLUSTER] = cluster;
        fields[at + FLAGS] = flags;
        fields[at + ADVANCE] = letter.advance;
        fields[at + OFFSET_X] = 0;
        fields[at + OFFSET_Y] = 0;
    }
}
