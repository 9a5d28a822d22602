package dev.sheaf.text;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Font;
import dev.sheaf.Paint;
import org.jspecify.annotations.Nullable;

/**
 * The looks of a part of a {@link StyledText}. Only the font takes part in shaping, so letters join, kern and form
 * ligatures across any other change. A ligature has the paint of its first letter.
 *
 * @param paint for the glyphs and their lines, or null for the one that the paragraph is drawn with
 * @param background fills the height of the line behind the text, unless it is null
 */
public record SpanStyle(
        Font font,
        @Nullable Paint paint,
        boolean underline,
        boolean strikeThrough,
        @Nullable Paint background) {
    public SpanStyle {
        requireNonNull(font);
    }

    public static SpanStyle of(Font font) {
        return new SpanStyle(font, null, false, false, null);
    }

    public SpanStyle withFont(Font font) {
        return new SpanStyle(font, paint, underline, strikeThrough, background);
    }

    public SpanStyle withSize(double size) {
        return withFont(font.withSize(size));
    }

    public SpanStyle withPaint(@Nullable Paint paint) {
        return new SpanStyle(font, paint, underline, strikeThrough, background);
    }

    public SpanStyle withColor(int color) {
        return withPaint(Paint.of(color));
    }

    public SpanStyle withUnderline(boolean underline) {
        return new SpanStyle(font, paint, underline, strikeThrough, background);
    }

    public SpanStyle withStrikeThrough(boolean strikeThrough) {
        return new SpanStyle(font, paint, underline, strikeThrough, background);
    }

    public SpanStyle withBackground(@Nullable Paint background) {
        return new SpanStyle(font, paint, underline, strikeThrough, background);
    }
}
