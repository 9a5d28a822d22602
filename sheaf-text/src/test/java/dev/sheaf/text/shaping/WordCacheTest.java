package dev.sheaf.text.shaping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_LATIN;

import dev.sheaf.text.Tables;
import dev.sheaf.text.TestFont;
import dev.sheaf.text.Typeface;
import dev.sheaf.text.face.Face;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A run that is put together from words equals the same run shaped whole, in every field of every glyph. */
class WordCacheTest {
    private static final int LINES = 4000;

    private static final String[] WORDS =
            ("|| |A|T|V|Y|P|L|f|r|x|-|:|.|\"|'|(|)|->|*|1|7|1/2|1\u20442|12:30|To|AVA|office|fit|off|Wave.|e\u0301|\u0301"
                            + "|\u0301x|\u200B|\u200D|\u00AD|T\u200B|\t|a\tT|\u00A0|\uFDD0|\uD800|the|quick|brown")
                    .split("\\|", -1);

    @ParameterizedTest
    @EnumSource(names = {"DEJAVU", "DEJAVU_MONO", "CANTARELL", "INTER", "LOHIT", "MICRO_HEI"})
    void isExact(TestFont font) {
        assertThat(fuzz(font.typeface(), Settings.DEFAULT)).isGreaterThan(300);
        fuzz(font.typeface(), settings("frac", "dlig", "cpsp", "case"));
    }

    @ParameterizedTest
    @EnumSource(names = {"DEJAVU", "DEJAVU_MONO", "CANTARELL", "INTER", "LOHIT", "MICRO_HEI"})
    void pairsAreExactInWordsThatWereNeverSeen(TestFont font) {
        fuzzLetters(font.typeface(), Settings.DEFAULT);
        fuzzLetters(font.typeface(), settings("frac", "dlig", "smcp", "ordn"));
    }

    @Test
    void pairsServeNearlyAllNewWordsOfTheStandardTypeface() {
        assertThat(fuzzLetters(Typeface.standard(), Settings.DEFAULT)).isGreaterThan(LINES / 2);
    }

    @Test
    void servesTheStandardTypefaceAlthoughItKernsSpaces() {
        assertThat(fuzz(Typeface.standard(), Settings.DEFAULT)).isGreaterThan(500);
        RunShaper shaper = shaper(Typeface.standard(), Settings.DEFAULT);
        assertThat(whole(shaper, "a T")[RawGlyphs.STRIDE + RawGlyphs.ADVANCE])
                .isLessThan(whole(shaper, "a a")[RawGlyphs.STRIDE + RawGlyphs.ADVANCE]);
        assertThat(isCachedExactly(shaper, "a T") && isCachedExactly(shaper, "a T office"))
                .isTrue();
    }

    @Test
    void refusesAWordThatALigatureJoinsToTheNext() throws IOException {
        RunShaper plain = shaper(Typeface.standard(), Settings.DEFAULT);
        int[] ids = whole(plain, "A T");
        int first = ids[0];
        int space = ids[RawGlyphs.STRIDE];
        int last = ids[2 * RawGlyphs.STRIDE];
        byte[] scripts = Tables.pack(1, "latn", 8, 4, 0, 0, 0xFFFF, 1, 0);
        byte[] features = Tables.pack(1, "liga", 8, 0, 1, 0);
        byte[] ligature = Tables.pack(1, 8, 1, 14, 1, 1, first, 1, 4, 20, 3, space, last);
        Typeface joined = new Tables(Typeface.standard())
                .put("GSUB", 1, 0, 10, 30, 44, scripts, features, 1, 4, 4, 0, 1, 8, ligature)
                .typeface();
        RunShaper shaper = shaper(joined, Settings.DEFAULT);

        assertThat(whole(shaper, "A T")).hasSize(RawGlyphs.STRIDE);
        assertThat(isCachedExactly(shaper, "A T")).isFalse();
        assertThat(isCachedExactly(shaper, "V T")).isTrue();
        fuzz(joined, Settings.DEFAULT);
    }

    /** Returns how many of a thousand lines the cache served. */
    private static int fuzz(Typeface typeface, Settings settings) {
        RunShaper shaper = shaper(typeface, settings);
        Random random = new Random(7);
        int served = 0;
        for (int i = 0; i < 1000; i++) {
            String[] words = new String[2 + random.nextInt(4)];
            Arrays.setAll(words, w -> WORDS[random.nextInt(WORDS.length)]);
            served += isCachedExactly(shaper, String.join(" ", words)) ? 1 : 0;
        }
        return served;
    }

    /** Returns how many lines of random letters the cache served. Each has more new words than it would learn. */
    private static int fuzzLetters(Typeface typeface, Settings settings) {
        RunShaper shaper = shaper(typeface, settings);
        String letters = "aaeeoonnrrttssfijlxAVTYLP12/-<>=:.,'(é\u00AD\u00A0\u00B4`\t      ";
        Random random = new Random(11);
        int served = 0;
        for (int i = 0; i < LINES; i++) {
            char[] line = new char[1 + random.nextInt(60)];
            // Most lines keep to the commoner letters, or they would have too many doubtful words.
            int alphabet = i % 4 == 0 ? letters.length() : 28;
            for (int at = 0; at < line.length; at++) {
                line[at] = random.nextInt(6) == 0 ? ' ' : letters.charAt(random.nextInt(alphabet));
            }
            served += isCachedExactly(shaper, new String(line)) ? 1 : 0;
        }
        return served;
    }

    private static boolean isCachedExactly(RunShaper shaper, String line) {
        RawGlyphs cached = new RawGlyphs();
        boolean served = WordCache.shape(shaper, line.toCharArray(), 0, line.length(), cached);
        if (served) {
            assertThat(fieldsOf(cached)).as(line).isEqualTo(whole(shaper, line));
        }
        return served;
    }

    private static int[] whole(RunShaper shaper, String line) {
        RawGlyphs glyphs = new RawGlyphs();
        shaper.shape(line.toCharArray(), line.length(), 0, line.length(), glyphs);
        return fieldsOf(glyphs);
    }

    private static int[] fieldsOf(RawGlyphs glyphs) {
        return Arrays.copyOf(glyphs.fields, glyphs.count * RawGlyphs.STRIDE);
    }

    private static RunShaper shaper(Typeface typeface, Settings settings) {
        Face face = (Face) typeface.font(10)
                .withSystemFallback(false)
                .shape("a")
                .runs()
                .get(0)
                .source();
        return new RunShaper(face, settings, HB_SCRIPT_LATIN, false);
    }

    private static Settings settings(String... features) {
        List<Settings.Feature> parsed =
                Arrays.stream(features).map(Settings.Feature::parse).toList();
        return new Settings(parsed, Locale.ROOT);
    }
}
