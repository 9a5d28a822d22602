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
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Puts a run together from {@link Pairs} and from {@linkplain Word words} that were shaped before, at any size, with exactly the
 * result of shaping it whole. The table of words has a fixed size and no lock: they never change, and a race only loses one.
 */
final class WordCache {
    /** With both spaces. A full table takes about 10 MB for English, and 32 MB if every word is this long. */
    private static final int MAX_CHARS = 32;

    private static final int WAYS = 4;
    private static final int SETS = 1 << 13;
    private static final AtomicReferenceArray<int @Nullable []> WORDS = new AtomicReferenceArray<>(SETS * WAYS);

    /** All that decides a word's glyphs besides its chars. */
    private record Key(long face, Settings settings, int script) {}

    /** What is known under a key: the word that is one space, whose number the other words have too, and the pairs. */
    @SuppressWarnings("ArrayRecordComponent") // it is never compared
    private record Voice(int[] space, Pairs pairs) {}

    /** The pairs of one take up to about 140 KB. */
    private static final int MAX_VOICES = 256;

    private static final AtomicInteger NUMBERS = new AtomicInteger();
    private static final Map<Key, Voice> VOICES = new ConcurrentHashMap<>();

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
        Voice voice = voice(shaper);
        if (!Word.isUsable(voice.space)) {
            return false;
        }
        int number = Word.voice(voice.space);

        // Anything new is shaped twice, so a run with much that is new teaches the cache a little and is then shaped
        // whole.
        int lessons = 2 + (end - start) / 32;
        Pairs.Stop stop = new Pairs.Stop();
        out.count = 0;
        for (int to = start; to < end; ) {
            boolean follows = to > start;
            int from = follows ? to - 1 : to;
            voice.pairs.append(text, from, end, follows, out, stop);
            if (stop.end > from + 1) {
                to = stop.end;
                continue;
            }
            if (stop.unknown >= 0 && lessons-- > 0) {
                voice.pairs.learn(shaper, text[stop.unknown - 1], text[stop.unknown]);
                continue;
            }
            int hash = number;
            char c;
            do {
                c = text[to++];
                hash = 31 * hash + c;
            } while (c != ' ' && to < end);
            if (to - from > MAX_CHARS) {
                return false;
            }
            int[] word = find(number, text, from, to, follows, hash);
            if (word == null && lessons-- > 0) {
                word = Word.of(shaper, number, Arrays.copyOfRange(text, from, to), follows, hash);
                add(word, hash);
            }
            if (word == null || !Word.isUsable(word)) {
                return false;
            }
            append(word, follows, voice.space, from, out);
        }
        return true;
    }

    private static Voice voice(RunShaper shaper) {
        Key key = new Key(shaper.face().serial(), shaper.settings(), shaper.script());
        Voice voice = VOICES.get(key);
        if (voice == null) {
            if (VOICES.size() >= MAX_VOICES) {
                VOICES.clear();
            }
            voice = new Voice(Word.of(shaper, NUMBERS.incrementAndGet(), new char[] {' '}, false, 0), new Pairs());
            VOICES.put(key, voice);
        }
        return voice;
    }

    private static void append(int[] word, boolean follows, int[] space, int firstCluster, RawGlyphs out) {
        int first = Word.firstGlyph(word);
        int from = follows ? first + STRIDE : first;
        int at = out.extend((word.length - from) / STRIDE);
        int[] fields = out.fields;
        for (int field = ADVANCE; follows && field <= OFFSET_Y; field++) {
            fields[at - STRIDE + field] += word[first + field] - space[Word.firstGlyph(space) + field];
        }
        System.arraycopy(word, from, fields, at, word.length - from);
        for (int i = from + CLUSTER; i < word.length; i += STRIDE) {
            fields[at + i - from] = word[i] + firstCluster;
        }
    }

    private static int @Nullable [] find(int voice, char[] text, int start, int end, boolean follows, int hash) {
        int set = set(hash);
        for (int way = 0; way < WAYS; way++) {
            int[] word = WORDS.getAcquire(set + way);
            if (word != null && Word.matches(word, voice, text, start, end, follows, hash)) {
                // Use moves a word up into the safe half, so that a stream of numbers cannot push out the words that
                // stay in use.
                if (way >= WAYS / 2) {
                    WORDS.setRelease(set + way, WORDS.getAcquire(set + way - 1));
                    WORDS.setRelease(set + way - 1, word);
                }
                return word;
            }
        }
        return null;
    }

    private static void add(int[] word, int hash) {
        int set = set(hash);
        int middle = set + WAYS / 2;
        int free = set;
        while (free < middle && WORDS.getAcquire(free) != null) {
            free++;
        }
        for (int way = set + WAYS - 1; free == middle && way > middle; way--) {
            WORDS.setRelease(way, WORDS.getAcquire(way - 1));
        }
        WORDS.setRelease(free, word);
    }

    private static int set(int hash) {
        return ((hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(SETS - 1)) * WAYS;
    }
}
