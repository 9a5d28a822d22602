package dev.sheaf.text;

import static dev.sheaf.text.RandomText.FONT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Rect;
import java.awt.font.FontRenderContext;
import java.awt.font.TextHitInfo;
import java.awt.font.TextLayout;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CaretsTest {
    private static final int SEEDS = 200;

    @Test
    void aClickOnACaretFindsItsPlaceAndNeverSplitsAGrapheme() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            Paragraph paragraph = RandomText.paragraph(random);
            Carets carets = paragraph.carets();
            List<Integer> graphemes = RandomText.graphemes(paragraph.text().text());
            for (int i = 0; i < graphemes.size(); i++) {
                int index = graphemes.get(i);
                assertThat(carets.next(index)).isEqualTo(graphemes.get(Math.min(i + 1, graphemes.size() - 1)));
                assertThat(carets.previous(index)).isEqualTo(graphemes.get(Math.max(i - 1, 0)));
                Rect shown = carets.bounds(random.nextBoolean() ? TextCaret.before(index) : TextCaret.after(index));
                TextCaret hit = carets.at(shown.x(), shown.y() + 1);
                assertThat(graphemes).contains(hit.index());
                assertThat(carets.bounds(hit).y()).isEqualTo(shown.y());
                assertThat(carets.bounds(hit).x()).isCloseTo(shown.x(), within(1e-6));
            }
        }
    }

    @Test
    void aSelectionCoversItsGraphemesAndNoOthers() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            Paragraph paragraph = RandomText.paragraph(random);
            Carets carets = paragraph.carets();
            String text = paragraph.text().text();
            List<Integer> graphemes = RandomText.graphemes(text);
            int from = graphemes.get(random.nextInt(graphemes.size()));
            int to = graphemes.get(random.nextInt(graphemes.size()));
            List<Rect> boxes = carets.selection(from, to);
            for (int index : graphemes.subList(0, graphemes.size() - 1)) {
                Rect lead = carets.bounds(TextCaret.before(index));
                Rect trail = carets.bounds(TextCaret.after(carets.next(index)));
                if (lead.y() == trail.y() && lead.x() != trail.x()) {
                    double x = (lead.x() + trail.x()) / 2;
                    assertThat(carets.indexAt(x, lead.y() + 1)).as(text).hasValue(index);
                    assertThat(boxes.stream().anyMatch(box -> box.contains(x, lead.y() + 1)))
                            .isEqualTo(index >= Math.min(from, to) && index < Math.max(from, to));
                }
            }
        }
    }

    @Test
    void arrowsCrossMixedTextInTheOrderOfAwt() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            String text =
                    random.ints(14, 0, 10)
                                    .mapToObj(i -> "abאבג12 ,(".substring(i, i + 1))
                                    .collect(Collectors.joining()) + "x";
            TextLayout awt =
                    new TextLayout(text, new java.awt.Font("Dialog", 0, 16), new FontRenderContext(null, true, true));
            Carets carets = Paragraph.of(text, FONT).carets();
            TextCaret caret = carets.at(-100, 0);
            TextHitInfo hit = awt.isLeftToRight() ? TextHitInfo.trailing(-1) : TextHitInfo.leading(text.length());
            for (int step = 0; step < text.length(); step++) {
                TextCaret before = caret;
                caret = carets.right(caret);
                hit = awt.getNextRightHit(hit);

                assertThat(caret).as(text).isIn(caretOf(hit), caretOf(awt.getVisualOtherHit(hit)));
                assertThat(carets.bounds(carets.left(caret)).x())
                        .isEqualTo(carets.bounds(before).x());
            }
            assertThat(carets.right(caret)).isEqualTo(caret);
        }
    }

    @Test
    void aLigatureHasACaretForEachLetter() {
        Carets carets = Paragraph.of("fi", FONT).carets();

        assertThat(FONT.shape("fi").glyphCount()).isOne();
        assertThat(carets.bounds(TextCaret.before(1)).x())
                .isEqualTo(FONT.shape("fi").advance() / 2);
    }

    @Test
    void affinityChoosesTheLineAtAWrapButNotAtALineBreak() {
        Carets carets = Paragraph.of("one two\nsix", FONT).withWidth(40).carets();

        assertThat(Stream.of(TextCaret.after(4), TextCaret.before(4), TextCaret.after(8))
                        .map(carets::lineOf))
                .containsExactly(0, 1, 2);
        assertThat(carets.at(500, 25)).isEqualTo(TextCaret.after(7));
        assertThat(carets.right(TextCaret.after(7))).isEqualTo(TextCaret.before(8));
        assertThat(carets.left(TextCaret.before(8))).isEqualTo(TextCaret.after(7));
        assertThat(carets.indexAt(500, 25)).isEmpty();
    }

    @Test
    void anEmptyParagraphHasACaretAtItsStart() {
        Carets carets = Paragraph.of(StyledText.of("", FONT), TextDirection.RIGHT_TO_LEFT)
                .withWidth(90)
                .carets();

        assertThat(carets.bounds(carets.at(3, 3))).isEqualTo(Rect.of(90, 0, 0, 19));
        assertThat(List.of(carets.nextWord(0), carets.previousWord(0), carets.wordStart(0), carets.wordEnd(0)))
                .containsOnly(0);
        assertThat(carets.selection(0, 0)).isEmpty();
    }

    @Test
    void wordsPassOverSpacesAndPunctuation() {
        Carets carets = Paragraph.of("Don't stop, 3.14 שלום!", FONT).carets();

        assertThat(Stream.iterate(0, carets::nextWord).limit(6)).containsExactly(0, 5, 10, 16, 21, 22);
        assertThat(Stream.iterate(22, carets::previousWord).limit(5)).containsExactly(22, 17, 12, 6, 0);
        assertThat(List.of(carets.wordStart(8), carets.wordEnd(8))).containsExactly(6, 10);
    }

    private static TextCaret caretOf(TextHitInfo hit) {
        return hit.isLeadingEdge()
                ? TextCaret.before(hit.getInsertionIndex())
                : TextCaret.after(hit.getInsertionIndex());
    }
}
