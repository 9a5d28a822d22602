package dev.sheaf.text.shaping;

import static dev.sheaf.text.shaping.RawGlyphs.CLUSTER;
import static dev.sheaf.text.shaping.RawGlyphs.FLAGS;
import static dev.sheaf.text.shaping.RawGlyphs.ID;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_GLYPH_FLAG_UNSAFE_TO_BREAK;

/**
 * A word with the spaces beside it, shaped by itself. It is usable only if it would get the same glyphs between any other
 * words, which HarfBuzz can prove: the word is shaped once more with a sentinel beyond each space, and no rule of the font
 * may look at a sentinel or change a space. Kerning is left out of that trial where it is a sum over pairs. It may then
 * move a space, and the two words beside a space each bring their share.
 */
final class Word {
    // A word is one array, since finding it costs a cache miss for each object: these three, then its chars, and then
    // the fields of its RawGlyphs, with clusters counted from the first char. One that is not usable has no glyphs.
    private static final int HASH = 0;
    private static final int VOICE = 1;
    private static final int SHAPE = 2;
    private static final int CHARS = 3;

    private Word() {}

    /**
     * Shapes a word.
     *
     * @param voice a number that stands for the shaper's face, settings and script
     * @param follows whether the first char is a space that ends the word before
     */
    static int[] of(RunShaper shaper, int voice, char[] chars, boolean follows, int hash) {
        RawGlyphs raw = new RawGlyphs();
        if (standsAlone(shaper, chars, follows, raw)) {
            shaper.shape(chars, chars.length, 0, chars.length, raw);
        } else {
            raw.count = 0;
        }
        int[] word = new int[CHARS + chars.length + raw.count * RawGlyphs.STRIDE];
        word[HASH] = hash;
        word[VOICE] = voice;
        word[SHAPE] = shape(chars.length, follows);
        for (int i = 0; i < chars.length; i++) {
            word[CHARS + i] = chars[i];
        }
        System.arraycopy(raw.fields, 0, word, firstGlyph(word), raw.count * RawGlyphs.STRIDE);
        return word;
    }

    static boolean matches(int[] word, int voice, char[] text, int start, int end, boolean follows, int hash) {
        if (word[HASH] != hash || word[VOICE] != voice || word[SHAPE] != shape(end - start, follows)) {
            return false;
        }
        for (int i = start; i < end; i++) {
            if (word[CHARS + i - start] != text[i]) {
                return false;
            }
        }
        return true;
    }

    static int voice(int[] word) {
        return word[VOICE];
    }

    static boolean isUsable(int[] word) {
        return firstGlyph(word) < word.length;
    }

    /** Returns where the fields of its glyphs start. They go on to the end. */
    static int firstGlyph(int[] word) {
        return CHARS + (word[SHAPE] >> 1);
    }

    private static int shape(int chars, boolean follows) {
        return chars << 1 | (follows ? 1 : 0);
    }

    private static boolean standsAlone(RunShaper shaper, char[] chars, boolean follows, RawGlyphs raw) {
        int first = follows ? 1 : 0;
        boolean precedes = chars.length > first && chars[chars.length - 1] == ' ';
        int length = first + chars.length + (precedes ? 1 : 0);
        shaper.trace(chars, follows, precedes, raw);

        int last = raw.count - 1;
        boolean start = !follows
                || (raw.count >= 2
                        && raw.get(0, FLAGS) == 0
                        && isSpace(shaper, raw, 1, 1)
                        && (raw.count == 2 ? length == 2 : startsCluster(raw, 2, 2)));
        boolean end = !precedes
                || (raw.count >= 2
                        && raw.get(last, FLAGS) == 0
                        && startsCluster(raw, last, length - 1)
                        && isSpace(shaper, raw, last - 1, length - 2));
        return start && end;
    }

    private static boolean isSpace(RunShaper shaper, RawGlyphs raw, int glyph, int cluster) {
        return raw.get(glyph, ID) == shaper.face().space() && startsCluster(raw, glyph, cluster);
    }

    /** Returns whether a glyph is the first of a cluster that no rule has tied to the one before it. */
    private static boolean startsCluster(RawGlyphs raw, int glyph, int cluster) {
        return raw.get(glyph, CLUSTER) == cluster
                && (glyph == 0 || raw.get(glyph - 1, CLUSTER) < cluster)
                && (raw.get(glyph, FLAGS) & HB_GLYPH_FLAG_UNSAFE_TO_BREAK) == 0;
    }
}
