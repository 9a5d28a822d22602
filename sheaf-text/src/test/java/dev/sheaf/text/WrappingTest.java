package dev.sheaf.text;

import static dev.sheaf.text.RandomText.FONT;
import static dev.sheaf.text.RandomText.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.GlyphBuffer;
import dev.sheaf.Rect;
import dev.sheaf.ShapedText;
import java.text.Bidi;
import java.text.BreakIterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WrappingTest {
    private static final int SEEDS = 300;

    @Test
    void linesBreakWhereTheJdkAllowsAndAreAsLongAsFits() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            String text = RandomText.words(random);
            Paragraph whole = Paragraph.of(StyledText.of(text, FONT), TextDirection.LEFT_TO_RIGHT);
            double width = whole.minWidth() + random.nextDouble(150);
            BreakIterator rules = BreakIterator.getLineInstance(Locale.ROOT);
            rules.setText(text);

            for (TextLine line : whole.withWidth(width).lines()) {
                assertThat(rules.isBoundary(line.next())).as(text).isTrue();
                assertThat(line.width())
                        .as(text)
                        .isLessThanOrEqualTo(width)
                        .isCloseTo(advance(text, line.start(), line.end()), within(0.01));
                if (line.next() < text.length()) {
                    int longer = text.substring(0, rules.following(line.next()))
                            .stripTrailing()
                            .length();
                    assertThat(advance(text, line.start(), longer)).as(text).isGreaterThan(width);
                }
            }
        }
    }

    @Test
    void linesCoverAnyTextAndFitUnlessTheyAreOneGrapheme() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Paragraph paragraph = RandomText.paragraph(new Random(seed));
            String text = paragraph.text().text();
            List<Integer> graphemes = RandomText.graphemes(text);
            int next = 0;
            double top = 0;
            for (TextLine line : paragraph.lines()) {
                assertThat(line.start()).isEqualTo(next);
                assertThat(line.top()).isEqualTo(top);
                assertThat(graphemes).contains(line.start(), line.end());
                assertThat(text.substring(line.end(), line.next())).matches("[ \t]*\\R?");
                if (graphemes.indexOf(line.end()) - graphemes.indexOf(line.start()) > 1) {
                    assertThat(line.left()).as(text).isGreaterThan(-1e-3);
                    assertThat(line.right()).as(text).isLessThan(paragraph.width() + 1e-3);
                }
                next = line.next();
                top = line.bottom();
            }
            assertThat(next).isEqualTo(text.length());
            assertThat(lines(paragraph.withWidth(paragraph.maxWidth()))).isEqualTo(lines(paragraph.withWidth(1e9)));
        }
    }

    @Test
    void aWordThatIsBrokenIsShapedAgainAtTheBreak() {
        for (String word : List.of("AVAVAVAVAVAV", "fifififfiffifflffl", "ToToTWAY.")) {
            for (int width = 8; width < 70; width++) {
                Paragraph paragraph = Paragraph.of(word, FONT).withWidth(width);
                ShapedText.Builder alone = ShapedText.builder();
                paragraph
                        .lines()
                        .forEach(line ->
                                alone.append(FONT.shape(word.substring(line.start(), line.end())), 0, line.baseline()));
                assertSameGlyphs(paragraph.glyphs(), alone.build(0));
            }
        }
    }

    @Test
    void oneLineIsWhatTheFontShapesWhateverItsColours() {
        for (int seed = 0; seed < SEEDS; seed++) {
            String text = RandomText.words(new Random(seed));
            StyledText.Builder styled = StyledText.builder(SpanStyle.of(FONT)).append(text);
            for (int i = 0; i < text.length(); i += 2) {
                styled.restyle(i, i + 1, style -> style.withColor(0xFFFF0000).withUnderline(true));
            }
            Paragraph paragraph = Paragraph.of(styled.build());

            assertSameGlyphs(paragraph.glyphs(), placed(text, 0, paragraph.firstBaseline()));
        }
    }

    @Test
    void everyKindOfLineBreakEndsALine() {
        assertThat(lines(Paragraph.of("a\nb\r\nc\rd\u000Be\ff\u0085g\u2028h\u2029\ni \n", FONT)))
                .containsExactly("a", "b", "c", "d", "e", "f", "g", "h", "", "i", "");
        assertThat(Paragraph.of("", FONT).height())
                .isEqualTo(Paragraph.of("a", FONT).height())
                .isEqualTo(19);
    }

    @Test
    void invisibleCharactersAllowAndForbidBreaks() {
        assertThat(narrowest("one\u200Btwo a\u00A0b")).containsExactly("one\u200B", "two", "a\u00A0b");
        assertThat(narrowest("สวัสดีครับ")).containsExactly("สวัสดี", "ครับ");
        assertThat(narrowest("      indented")).containsExactly("", "indented");

        Paragraph soft = Paragraph.of("hand\u00ADsome", FONT);
        assertThat(soft.width()).isCloseTo(FONT.shape("handsome").advance(), within(0.01));
        assertThat(soft.withWidth(50).lines().get(0).width())
                .isCloseTo(FONT.shape("hand-").advance(), within(0.01));
    }

    @Test
    void tabsGoToStopsFromTheStartOfTheLine() {
        Paragraph english = Paragraph.of("a\tb\t\tc", FONT).withTabWidth(40);
        Paragraph hebrew = Paragraph.of("א\tב", FONT).withTabWidth(40).withWidth(100);

        assertThat(List.of(x(english, 2), x(english, 5), x(hebrew, 2))).containsExactly(40.0, 120.0, 60.0);
        assertThat(x(Paragraph.of("\ta", FONT), 1)).isCloseTo(FONT.shape("    ").advance(), within(1e-4));
    }

    @ParameterizedTest
    @CsvSource({"START,0,1", "END,1,0", "LEFT,0,0", "RIGHT,1,1", "CENTER,0.5,0.5", "JUSTIFY,0,1"})
    void alignmentFollowsEachParagraphsDirection(TextAlign align, double english, double hebrew) {
        List<TextLine> lines = Paragraph.of("one  \nאחת  ", FONT)
                .withWidth(200)
                .withAlign(align)
                .lines();

        assertThat(lines.get(0).left())
                .isCloseTo(english * (200 - FONT.shape("one").advance()), within(1e-4));
        assertThat(lines.get(1).left())
                .isCloseTo(hebrew * (200 - FONT.shape("אחת").advance()), within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "some words of a line that wraps more than once",
                "אחת שתיים שלוש ארבע חמש שש שבע שמונה",
                "日本語には空白がありませんが行は折り返されます"
            })
    void justifiedLinesReachBothEdges(String text) {
        Paragraph paragraph = Paragraph.of(text, FONT).withWidth(133).withAlign(TextAlign.JUSTIFY);

        assertThat(paragraph.lines()).hasSizeGreaterThan(1).last().matches(line -> line.width() < 133);
        for (TextLine line : paragraph.lines().subList(0, paragraph.lines().size() - 1)) {
            Rect box = paragraph.carets().selection(line.start(), line.end()).get(0);
            assertThat(box.left()).isCloseTo(0, within(1e-6));
            assertThat(box.right()).isCloseTo(133, within(1e-6));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"The quick brown dog jumps over it", "אחת שתיים שלוש ארבע חמש שש"})
    void anEllipsisEndsTheLongestBeginningThatFits(String text) {
        for (int width = 30; width < 170; width += 3) {
            Paragraph paragraph = Paragraph.of(text, FONT).withWidth(width).withMaxLines(1);
            TextLine line = paragraph.lines().get(0);
            int more = line.end() + (text.charAt(line.end()) == ' ' ? 2 : 1);

            assertThat(paragraph.isTruncated()).isTrue();
            assertThat(line.width()).isLessThanOrEqualTo(width);
            assertThat(FONT.shape(text.substring(0, more)).advance()
                            + FONT.shape("…").advance())
                    .isGreaterThan(width);
            ShapedText glyphs = paragraph.glyphs();
            int dots = line.rightToLeft() ? 0 : glyphs.glyphCount() - 1;
            assertThat(glyphs.glyph(dots)).isEqualTo(FONT.shape("…").glyph(0));
            assertThat(glyphs.x(dots))
                    .isCloseTo(
                            line.rightToLeft()
                                    ? line.left()
                                    : line.right() - FONT.shape("…").advance(),
                            within(1e-3));
        }
    }

    @Test
    void onlyTextThatIsLeftOutTruncates() {
        assertThat(Paragraph.of("one\ntwo\n", FONT).withMaxLines(2).isTruncated())
                .isFalse();
        assertThat(Paragraph.of("one\n\ntwo", FONT)
                        .withMaxLines(2)
                        .lines()
                        .get(1)
                        .width())
                .isEqualTo(FONT.shape("…").advance());
        assertThat(lines(Paragraph.of("one two three", FONT).withWidth(70).withMaxLines(1, "")))
                .containsExactly("one two");
    }

    @Test
    void aLineIsAsHighAsItsLargestFont() {
        SpanStyle body = SpanStyle.of(FONT);
        Paragraph paragraph = Paragraph.of(StyledText.builder(body)
                        .append("a\nb")
                        .append("c", body.withSize(40))
                        .build())
                .withLineHeight(1.5);

        assertThat(paragraph.lines()).extracting(TextLine::height).containsExactly(24.0, 60.0);
        assertThat(paragraph.firstBaseline()).isCloseTo((24 + FONT.ascent() - FONT.descent()) / 2, within(0.5));
        assertThat(Paragraph.of("a", FONT.withSize(0.25)).withLineHeight(1.5).height())
                .isEqualTo(0.375);
    }

    @Test
    void wrongSettingsAreRefused() {
        Paragraph paragraph = Paragraph.of("a", FONT);

        assertThatThrownBy(() -> paragraph.withWidth(Double.NaN)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> paragraph.withMaxLines(0)).hasMessageContaining("at least 1");
        assertThatThrownBy(() -> paragraph.withLineHeight(-1)).hasMessageContaining("-1");
    }

    private static List<String> narrowest(String text) {
        Paragraph paragraph = Paragraph.of(text, FONT);
        return lines(paragraph.withWidth(paragraph.minWidth()));
    }

    private static double x(Paragraph paragraph, int index) {
        return Math.rint(
                        1e6 * paragraph.carets().bounds(TextCaret.before(index)).x())
                / 1e6;
    }

    /** Measures a range afresh, in the runs that the JDK finds in it. */
    private static double advance(String text, int start, int end) {
        Bidi line = new Bidi(text, Bidi.DIRECTION_LEFT_TO_RIGHT).createLineBidi(start, end);
        GlyphBuffer glyphs = new GlyphBuffer();
        for (int run = 0; run < line.getRunCount(); run++) {
            FONT.shape(
                    text,
                    start + line.getRunStart(run),
                    start + line.getRunLimit(run),
                    line.getRunLevel(run) % 2 == 1,
                    glyphs);
        }
        return IntStream.range(0, glyphs.count()).mapToDouble(glyphs::advance).sum();
    }

    private static ShapedText placed(String text, double x, double y) {
        return ShapedText.builder().append(FONT.shape(text), x, y).build(0);
    }

    private static void assertSameGlyphs(ShapedText actual, ShapedText expected) {
        assertThat(actual.glyphCount()).isEqualTo(expected.glyphCount());
        for (int i = 0; i < expected.glyphCount(); i++) {
            assertThat(actual.glyph(i)).isEqualTo(expected.glyph(i));
            assertThat(Math.hypot(actual.x(i) - expected.x(i), actual.y(i) - expected.y(i)))
                    .isLessThan(1e-3);
        }
    }
}
