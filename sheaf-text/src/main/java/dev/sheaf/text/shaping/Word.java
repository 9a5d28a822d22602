package dev.sheaf.text.shaping;

import static dev.sheaf.text.shaping.RawGlyphs.CLUSTER;
import static dev.sheaf.text.shaping.RawGlyphs.FLAGS;
import static dev.sheaf.text.shaping.RawGlyphs.ID;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_GLYPH_FLAG_UNSAFE_TO_BREAK;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A word with the spaces beside it, shaped by itself. It is usable only if it would get the same glyphs between any other
 * words, which HarfBuzz can prove: the word is shaped once more with a sentinel beyond each space, and no rule of the font
 * may look at a sentinel or change a space. Kerning is left out of that trial where it is a sum over pairs. It may then
 * move a space, and the two words beside a space each bring their share.
 */
final class Word {
    /** A noncharacter, which fonts have no rules for. */
    private static final char SENTINEL = 0xFDD0;

    final int hash;

    /** The fields of {@link RawGlyphs}, with clusters counted from the first char; null if the word is not usable. */
    final int @Nullable [] glyphs;

    private final long face;
    private final Settings settings;
    private final int script;
    private final char[] chars;

    /** Whether the first char is a space that ends the word before. */
    private final boolean follows;

    Word(RunShaper shaper, char[] chars, boolean follows, int hash) {
        this.hash = hash;
        this.face = shaper.face().serial();
        this.settings = shaper.settings();
        this.script = shaper.script();
        this.chars = chars;
        this.follows = follows;

        RawGlyphs raw = new RawGlyphs();
        boolean precedes = chars.length > (follows ? 1 : 0) && chars[chars.length - 1] == ' ';
        if (standsAlone(shaper, precedes, raw)) {
            shaper.shape(chars, chars.length, 0, chars.length, raw);
            glyphs = raw.toArray();
        } else {
            glyphs = null;
        }
    }

    boolean matches(RunShaper shaper, char[] text, int start, int end, boolean follows) {
        return face == shaper.face().serial()
                && script == shaper.script()
                && this.follows == follows
                && Arrays.equals(chars, 0, chars.length, text, start, end)
                && sameSettings(shaper.settings());
    }

    @SuppressWarnings("ReferenceEquality") // Spares the comparison of lists.
    private boolean sameSettings(Settings other) {
        return settings == other || settings.equals(other);
    }

    private boolean standsAlone(RunShaper shaper, boolean precedes, RawGlyphs raw) {
        int first = follows ? 1 : 0;
        char[] trial = new char[first + chars.length + (precedes ? 1 : 0)];
        Arrays.fill(trial, SENTINEL);
        System.arraycopy(chars, 0, trial, first, chars.length);
        Settings tried = shaper.face().kernsSpacesInPairs() ? settings.withoutKerning() : settings;
        new RunShaper(shaper.face(), tried, script, false).trace(trial, raw);

        int last = raw.count - 1;
        boolean start = !follows
                || (raw.count >= 2
                        && raw.get(0, FLAGS) == 0
                        && isSpace(shaper, raw, 1, 1)
                        && (raw.count == 2 ? trial.length == 2 : startsCluster(raw, 2, 2)));
        boolean end = !precedes
                || (raw.count >= 2
                        && raw.get(last, FLAGS) == 0
                        && startsCluster(raw, last, trial.length - 1)
                        && isSpace(shaper, raw, last - 1, trial.length - 2));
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
