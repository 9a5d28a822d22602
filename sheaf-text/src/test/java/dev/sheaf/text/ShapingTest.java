package dev.sheaf.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Font;
import dev.sheaf.GlyphBuffer;
import dev.sheaf.ShapedText;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapingTest {
    private final OpenTypeFont roboto = Typeface.standard().font(32).withSystemFallback(false);

    @Test
    void theDefaultIsRobotoWithTheMetricsOfItsTables() {
        assertThat(Font.standard()).isEqualTo(Typeface.standard().font(16));
        Font font = roboto.withSize(2048);
        Tables tables = new Tables(Typeface.standard());
        assertThat(font.ascent()).isEqualTo(tables.get("hhea").getShort(4));
        assertThat(font.descent()).isEqualTo(-tables.get("hhea").getShort(6));
        assertThat(font.underlineOffset()).isEqualTo(-tables.get("post").getShort(8));
        assertThat(font.underlineThickness()).isEqualTo(tables.get("post").getShort(10));
        assertThat(font.strikeThroughOffset()).isEqualTo(-tables.get("OS/2").getShort(28));
    }

    @Test
    void advancesAreInProportionToTheSize() {
        double perEm = roboto.withSize(2048).shape("Waffle iron").advance() / 2048;
        for (double size : new double[] {0, 0.3, 7, 11.5, 900}) {
            assertThat(roboto.withSize(size).shape("Waffle iron").advance())
                    .isCloseTo(perEm * size, within(1e-6 * size));
        }
    }

    @Test
    void mixedDirectionsAreReorderedAndBracketsMirrored() {
        Font font = TestFont.DEJAVU.font(20);
        assertThat(glyphs(font.shape("ab אב 12 (גד) c"))).isEqualTo(oneByOne(font, "ab (דג) 12 בא c"));
        assertThat(glyphs(font.shape("אב cd!"))).isEqualTo(oneByOne(font, "!cd בא"));
    }

    @Test
    void aRangeJoinsItsContextAndKeepsTheClustersOfTheWholeText() {
        Font font = TestFont.DEJAVU.font(20);
        String text = "x".repeat(30) + "ببب";
        GlyphBuffer middle = new GlyphBuffer();
        font.shape(text, 31, 33, true, middle);

        assertThat(List.of(middle.glyph(0), middle.glyph(1)))
                .isEqualTo(glyphs(font.shape("ببب")).subList(0, 2));
        assertThat(List.of(middle.cluster(0), middle.cluster(1))).containsExactly(32, 31);
    }

    @Test
    void fallbackTakesWholeClustersInOrder() {
        Font font = roboto.withFallbacks(
                TestFont.DEJAVU.typeface(), TestFont.LOHIT.typeface(), TestFont.MICRO_HEI.typeface());

        assertThat(faces(font.shape("aक्षि中→")))
                .containsExactly("Roboto", "Lohit Devanagari", "WenQuanYi Micro Hei", "DejaVu Sans");
        assertThat(faces(font.shape("ab\u20D7"))).as("Roboto lacks the mark").containsExactly("Roboto", "DejaVu Sans");
        assertThat(glyphs(font.shape("b\u20D7")))
                .isEqualTo(glyphs(TestFont.DEJAVU.font(32).shape("b\u20D7")));
        assertThat(faces(font.shape("ب\u200Fب"))).containsExactly("DejaVu Sans");
        assertThat(glyphs(roboto.shape("中"))).containsExactly(0);
    }

    @Test
    void emojiAreInColourUnlessTheyAskForText() {
        Font font = TestFont.DEJAVU.font(20).withFallbacks(TestFont.EMOJI.typeface());
        for (String emoji : List.of("😀", "⚡", "❤\uFE0F", "#\uFE0F\u20E3", "🇫🇷", "👩🏽\u200D🚀", "☝🏿")) {
            assertThat(faces(font.shape(emoji))).as(emoji).containsExactly("Noto Color Emoji");
            assertThat(font.shape(emoji).advance()).as(emoji).isCloseTo(25, within(0.2));
        }
        for (String text : List.of("😀\uFE0E", "❤", "#1", "©")) {
            assertThat(faces(font.shape(text))).as(text).containsExactly("DejaVu Sans");
        }
        Font hindi = TestFont.LOHIT.font(20).withFallbacks(TestFont.EMOJI.typeface());
        assertThat(hindi.shape("क👩\u200D🚀").glyphCount()).isEqualTo(2);
    }

    @Test
    void installedFontsServeWithNoSetUp() {
        List.of(TestFont.LOHIT, TestFont.MICRO_HEI, TestFont.EMOJI).forEach(TestFont::assumeInstalled);
        assertThat(glyphs(Font.standard().shape("a نص हिन्दी 中文 😀"))).doesNotContain(0);
        assertThat(faces(TestFont.LOHIT.typeface().font(9).shape("Ж"))).containsExactly("Roboto");
    }

    @Test
    void oddCharactersAreHarmless() {
        double space = roboto.shape(" ").advance();
        assertThat(roboto.shape("").glyphCount()).isZero();
        assertThat(roboto.shape("\t").advance()).isEqualTo(4 * space);
        assertThat(roboto.shape("\0\33\u007F\u200B\u00AD\uFEFF").advance()).isZero();
        assertThat(roboto.shape("\0\33\u200B").bounds().isEmpty()).isTrue();
        assertThat(glyphs(roboto.shape("\uD800a\uDC00"))).isEqualTo(glyphs(roboto.shape("\uFFFDa\uFFFD")));
        assertThat(TestFont.LOHIT.font(32).shape("\u2003").advance())
                .as("an em space")
                .isEqualTo(32);
    }

    @Test
    void lineBreaksStartNewLines() {
        ShapedText text = roboto.shape("a\r\nwide\n\nb");
        assertThat(text.advance()).isEqualTo(roboto.shape("wide").advance());
        assertThat(text.x(1)).isZero();
        assertThat(text.y(1)).isEqualTo(roboto.lineHeight());
        assertThat(text.y(5)).isEqualTo(3 * roboto.lineHeight());
    }

    @Test
    void letterSpacingPartsLigaturesButNotMarksOrJoinedLetters() {
        assertThat(roboto.shape("fi").glyphCount()).isEqualTo(1);
        assertThat(roboto.withLetterSpacing(0.25).shape("fiq\u0323").advance())
                .isEqualTo(roboto.withFeatures("-liga").shape("fiq\u0323").advance() + 3 * 8);
        OpenTypeFont arabic = TestFont.DEJAVU.font(20);
        assertThat(arabic.withLetterSpacing(0.25).shape("سلام").advance())
                .isEqualTo(arabic.shape("سلام").advance());
    }

    /** Work that grew with the square of any of these would take minutes. */
    @ParameterizedTest
    @ValueSource(strings = {"word ", "\u0301", "aא", "(א", "a(א)", "א\34", "🇩", "\n", "\uD800"})
    void longStringsAreShaped(String unit) {
        int repeats = 200_000 / unit.length();
        ShapedText text = TestFont.DEJAVU.font(10).shape(unit.repeat(repeats));
        assertThat(text.glyphCount())
                .isEqualTo(unit.equals("\n") ? 0 : repeats * unit.codePointCount(0, unit.length()));
    }

    @Test
    void badArgumentsAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> roboto.withSize(-1))
                .withMessageContaining("-1");
        assertThatIllegalArgumentException().isThrownBy(() -> roboto.withSize(Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> roboto.withLetterSpacing(Double.NaN));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> roboto.withFeatures("small-caps"))
                .withMessageContaining("small-caps");
        assertThatIllegalArgumentException().isThrownBy(() -> Typeface.standard(0, false));
    }

    private static List<Integer> glyphs(ShapedText text) {
        return IntStream.range(0, text.glyphCount()).mapToObj(text::glyph).toList();
    }

    private static List<Integer> oneByOne(Font font, String visual) {
        return visual.chars()
                .mapToObj(c -> font.shape(Character.toString(c)).glyph(0))
                .toList();
    }

    private static List<String> faces(ShapedText text) {
        return text.runs().stream().map(run -> run.source().toString()).toList();
    }
}
