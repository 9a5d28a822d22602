package dev.sheaf.text;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Font;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * An immutable string with a style for each character. A grapheme is drawn in the style of its first character.
 *
 * <pre>{@code
 * SpanStyle body = SpanStyle.of(font);
 * StyledText text = StyledText.builder(body)
 *         .append("Press ")
 *         .append("Start", body.withColor(0xFFFFC663).withUnderline(true))
 *         .build();
 * }</pre>
 */
public final class StyledText {
    private final String text;
    private final int[] starts;
    private final SpanStyle[] styles;

    private StyledText(String text, int[] starts, SpanStyle[] styles) {
        this.text = text;
        this.starts = starts;
        this.styles = styles;
    }

    public static StyledText of(CharSequence text, Font font) {
        return of(text, SpanStyle.of(font));
    }

    public static StyledText of(CharSequence text, SpanStyle style) {
        return new StyledText(text.toString(), new int[1], new SpanStyle[] {requireNonNull(style)});
    }

    /** Starts a text, with the style of whatever is given no other. */
    public static Builder builder(SpanStyle base) {
        return new Builder(base);
    }

    public String text() {
        return text;
    }

    /** Returns the style of the character at an index, or at the end of the text that of the last one. */
    public SpanStyle styleAt(int index) {
        int found = Arrays.binarySearch(starts, Objects.checkIndex(index, text.length() + 1));
        return styles[found >= 0 ? found : -found - 2];
    }

    /** Returns the same string with every style changed. */
    public StyledText restyled(UnaryOperator<SpanStyle> change) {
        return new StyledText(
                text,
                starts,
                Arrays.stream(styles).map(change).map(Objects::requireNonNull).toArray(SpanStyle[]::new));
    }

    @Override
    public String toString() {
        return text;
    }

    /** Collects text and styles. */
    public static final class Builder {
        private final SpanStyle base;
        private final StringBuilder text = new StringBuilder();
        private final NavigableMap<Integer, SpanStyle> spans = new TreeMap<>();

        private Builder(SpanStyle base) {
            this.base = requireNonNull(base);
            spans.put(0, base);
        }

        /** Adds text in the base style. */
        public Builder append(CharSequence more) {
            return append(more, base);
        }

        public Builder append(CharSequence more, SpanStyle style) {
            if (!more.isEmpty()) {
                spans.put(text.length(), requireNonNull(style));
                text.append(more);
            }
            return this;
        }

        /** Changes the styles of a range of what has been added, as to mark the matches of a search. */
        public Builder restyle(int start, int end, UnaryOperator<SpanStyle> change) {
            Objects.checkFromToIndex(start, end, text.length());
            split(start);
            split(end);
            spans.subMap(start, end).replaceAll((unused, style) -> requireNonNull(change.apply(style)));
            return this;
        }

        public StyledText build() {
            return new StyledText(
                    text.toString(),
                    spans.keySet().stream().mapToInt(Integer::intValue).toArray(),
                    spans.values().toArray(new SpanStyle[0]));
        }

        private void split(int index) {
            if (index < text.length()) {
                Map.Entry<Integer, SpanStyle> around = requireNonNull(spans.floorEntry(index));
                spans.put(index, around.getValue());
            }
        }
    }
}
