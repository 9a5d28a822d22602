package dev.sheaf.text;

import static dev.sheaf.text.RandomText.FONT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Color;
import dev.sheaf.Font;
import java.lang.reflect.Proxy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The work that paragraphs do, counted in characters shaped and records drawn. */
class ParagraphCostTest {
    private long shaped;

    private final Font counting = (Font) Proxy.newProxyInstance(
            Font.class.getClassLoader(), new Class<?>[] {Font.class}, (proxy, method, arguments) -> {
                if (method.getName().equals("shape")) {
                    shaped += (int) arguments[2] - (int) arguments[1];
                }
                return method.getName().equals("equals") ? true : method.invoke(FONT, arguments);
            });

    @Test
    void aLongTextIsShapedOnceAndDrawnWhereItShows() {
        String text = "To be sure, A VAST office is a fine place. ".repeat(2500);
        Paragraph paragraph = Paragraph.of(text, counting);
        assertThat(shaped).isEqualTo(text.length());

        shaped = 0;
        Paragraph wrapped = paragraph.withWidth(400);
        assertThat(wrapped.lines()).hasSizeGreaterThan(1500);
        assertThat(shaped).isLessThan(text.length() / 10);

        Batch batch = new Batch(400, 100);
        wrapped.draw(batch.canvas(), 0, -10_000, Color.BLACK);
        assertThat(batch.size()).isPositive();
        assertThat(batch.size() + batch.culled()).as("a dozen lines").isLessThan(12 * 60);
    }

    @ParameterizedTest
    @ValueSource(strings = {"AV", "ب", "aא", " ", "\n", "\u200B", "x\t"})
    void textWithNoGoodBreakIsShapedAFewTimesAtMost(String unit) {
        String text = unit.repeat(10_000);

        assertThat(Paragraph.of(text, counting).withWidth(300).lines()).isNotEmpty();
        assertThat(shaped).isLessThan(6L * text.length());
    }
}
