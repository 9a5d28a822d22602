package dev.sheaf.text.shaping;

import static dev.sheaf.text.shaping.RawGlyphs.ADVANCE;
import static dev.sheaf.text.shaping.RawGlyphs.CLUSTER;
import static dev.sheaf.text.shaping.RawGlyphs.OFFSET_Y;
import static dev.sheaf.text.shaping.RawGlyphs.STRIDE;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_COMMON;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_CYRILLIC;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_GREEK;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_LATIN;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Puts a run together from {@linkplain Word words} that were shaped before, at any size, with exactly the result of
 * shaping it whole. The table has a fixed size and no lock: words are immutable, and a race only loses one.
 */
final class WordCache {
    /** With both spaces. A full table takes about 10 MB for English, and 32 MB if every word is this long. */
    private static final int MAX_CHARS = 32;

    private static final int WAYS = 4;
    private static final @Nullable Word[] WORDS = new Word[1 << 15];
    private static final char[] SPACE = {' '};

    private WordCache() {}

    /** Replaces the glyphs in a buffer by those of a run, or returns false if the run has to be shaped whole. */
    static boolean shape(RunShaper shaper, char[] text, int start, int end, RawGlyphs out) {
        int script = shaper.script();
        // The shapers of other scripts have rules of their own, and read the context of a run.
        if (shaper.rightToLeft()
                || (script != HB_SCRIPT_LATIN
                        && script != HB_SCRIPT_COMMON
                        && script != HB_SCRIPT_CYRILLIC
                        && script != HB_SCRIPT_GREEK)) {
            return false;
        }
        int seed = (31 * Long.hashCode(shaper.face().serial()) + script) * 31
                + shaper.settings().hashCode();
        Word lone = find(shaper, SPACE, 0, 1, false, seed);
        int[] space = (lone != null ? lone : add(shaper, SPACE, 0, 1, false, seed)).glyphs;
        if (space == null) {
            return false;
        }

        // A new word is shaped twice, so a run of new words teaches the cache a few and is then shaped whole.
        int newWords = 2 + (end - start) / 32;
        out.count = 0;
        for (int from = start, to = start; to < end; from = to - 1) {
            boolean follows = to > start;
            int hash = seed;
            char c;
            do {
                c = text[to++];
                hash = 31 * hash + c;
            } while (c != ' ' && to < end);
            if (to - from > MAX_CHARS) {
                return false;
            }
            Word word = find(shaper, text, from, to, follows, hash);
            if (word == null && newWords-- > 0) {
                word = add(shaper, text, from, to, follows, hash);
            }
            if (word == null || word.glyphs == null) {
                return false;
            }
            append(word.glyphs, follows, space, from, out);
        }
        return true;
    }

    private static void append(int[] glyphs, boolean follows, int[] loneSpace, int firstCluster, RawGlyphs out) {
        int skipped = follows ? STRIDE : 0;
        int at = out.extend((glyphs.length - skipped) / STRIDE);
        int[] fields = out.fields;
        for (int field = ADVANCE; follows && field <= OFFSET_Y; field++) {
            fields[at - STRIDE + field] += glyphs[field] - loneSpace[field];
        }
        System.arraycopy(glyphs, skipped, fields, at, glyphs.length - skipped);
        for (int i = at + CLUSTER; i < out.count * STRIDE; i += STRIDE) {
            fields[i] += firstCluster;
        }
    }

    private static @Nullable Word find(RunShaper shaper, char[] text, int start, int end, boolean follows, int hash) {
        int set = set(hash);
        for (int way = 0; way < WAYS; way++) {
            Word word = WORDS[set + way];
            if (word != null && word.hash == hash && word.matches(shaper, text, start, end, follows)) {
                // Use moves a word up into the safe half, so that a stream of numbers cannot push out the words that
                // stay in use.
                if (way >= WAYS / 2) {
                    WORDS[set + way] = WORDS[set + way - 1];
                    WORDS[set + way - 1] = word;
                }
                return word;
            }
        }
        return null;
    }

    private static Word add(RunShaper shaper, char[] text, int start, int end, boolean follows, int hash) {
        Word word = new Word(shaper, Arrays.copyOfRange(text, start, end), follows, hash);
        int set = set(hash);
        int middle = set + WAYS / 2;
        int free = set;
        while (free < middle && WORDS[free] != null) {
            free++;
        }
        if (free == middle) {
            System.arraycopy(WORDS, middle, WORDS, middle + 1, WAYS / 2 - 1);
        }
        WORDS[free] = word;
        return word;
    }

    private static int set(int hash) {
        return (((hash * 0x9E3779B9) >>> 16) * WAYS) & (WORDS.length - 1);
    }
}
