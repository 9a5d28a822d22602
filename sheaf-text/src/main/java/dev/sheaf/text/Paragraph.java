package dev.sheaf.text;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Font;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.ShapedText;
import dev.sheaf.Stroke;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Text that is laid out in lines. Its coordinates start at the top left of its box.
 *
 * <pre>{@code
 * Paragraph note = Paragraph.of(text, font).withWidth(240).withAlign(TextAlign.CENTER).withMaxLines(3);
 * note.draw(canvas, 20, 20, 0xFF202020);
 * }</pre>
 *
 * <p>A paragraph is immutable and safe to share between threads. Its text is shaped once, when it is made, and the
 * paragraphs that are derived from it share that work, so keep one and ask it for each new width. Drawing costs the lines
 * that can show, and allocates nothing for a line that has been drawn before.
 */
public final class Paragraph {
    private final Galley galley;
    private final Format format;

    // Worked out when first asked for, so that a chain of settings lays out once.
    private volatile @Nullable LineSet set;
    private volatile @Nullable Rect ink;

    private Paragraph(Galley galley, Format format) {
        this.galley = galley;
        this.format = format;
    }

    /** Returns a paragraph whose lines end only at line breaks, which are whatever the pattern {@code \R} matches. */
    public static Paragraph of(CharSequence text, Font font) {
        return of(StyledText.of(text, font));
    }

    public static Paragraph of(StyledText text) {
        return of(text, TextDirection.AUTO);
    }

    public static Paragraph of(StyledText text, TextDirection direction) {
        return new Paragraph(new Galley(text, direction), Format.DEFAULT);
    }

    /** Shapes another text, and lays it out as this one is. */
    public Paragraph withText(StyledText text) {
        return new Paragraph(new Galley(text, galley.direction), format);
    }

    /** Wraps lines at a width, or with infinity does not. A word that is wider is broken between graphemes. */
    public Paragraph withWidth(double width) {
        require(width >= 0, "A paragraph's width must be 0 or more, or infinite", width);
        return new Paragraph(galley, format.withWidth(width));
    }

    /** Aligns lines within the width, or if there is none within the longest line. */
    public Paragraph withAlign(TextAlign align) {
        return new Paragraph(galley, format.withAlign(requireNonNull(align)));
    }

    /** Sets the height of a line as a multiple of its font's size, as in CSS. With 0 it is the font's own. */
    public Paragraph withLineHeight(double multiple) {
        require(multiple >= 0 && Double.isFinite(multiple), "A line height must be finite and 0 or more", multiple);
        return new Paragraph(galley, format.withLineHeight(multiple));
    }

    /** Sets the distance between tab stops. With 0 it is four spaces of the first font. */
    public Paragraph withTabWidth(double width) {
        require(width >= 0 && Double.isFinite(width), "A tab width must be finite and 0 or more", width);
        return new Paragraph(galley, format.withTabWidth(width));
    }

    /** Leaves out the text that would need more lines, and then ends the last line with "…". */
    public Paragraph withMaxLines(int lines) {
        return withMaxLines(lines, Format.DEFAULT.ellipsis());
    }

    /** Limits the lines with another ellipsis. If that is empty, the last line ends where it would have wrapped. */
    public Paragraph withMaxLines(int lines, String ellipsis) {
        require(lines >= 1, "A paragraph needs at least 1 line", lines);
        return new Paragraph(galley, format.withLimit(lines, requireNonNull(ellipsis)));
    }

    public StyledText text() {
        return galley.styled;
    }

    /** Returns the width of its box: the one that it was given, or else that of its longest line. */
    public double width() {
        return set().width;
    }

    public double height() {
        return set().height();
    }

    /** Returns the width of its longest line. */
    public double longestLine() {
        return set().widest;
    }

    /** Measures the least width at which no word is broken. */
    public double minWidth() {
        return new LineBreaker(galley, format.tabWidth()).widestWord();
    }

    /** Measures the least width at which no line wraps. */
    public double maxWidth() {
        return new LineSet(galley, Format.DEFAULT.withTabWidth(format.tabWidth())).widest;
    }

    public double firstBaseline() {
        return lines().get(0).baseline();
    }

    /** Returns its lines, of which there is at least one. */
    public List<TextLine> lines() {
        return set().lines;
    }

    /** Tells whether the limit on lines has left text out. */
    public boolean isTruncated() {
        return set().truncated;
    }

    /** Returns its caret positions, hit tests, selections and word boundaries. */
    public Carets carets() {
        return new Carets(set());
    }

    /** Returns the rectangle that holds all that it draws, which may reach outside its box. */
    public Rect inkBounds() {
        Rect known = ink;
        if (known == null) {
            List<Rect> boxes = new ArrayList<>();
            for (int i = 0; i < lines().size(); i++) {
                set().placed(i).art().ink(boxes::add);
            }
            known = boxes.stream()
                    .filter(box -> !box.isEmpty())
                    .reduce(Boxes::union)
                    .orElse(Rect.of(0, 0, 0, 0));
            ink = known;
        }
        return known;
    }

    /** Gathers all of its glyphs, as to clip by them or to take their outline. Rules and backgrounds are not among them. */
    public ShapedText glyphs() {
        ShapedText.Builder all = ShapedText.builder();
        for (int i = 0; i < lines().size(); i++) {
            set().placed(i).art().parts.forEach(part -> all.append(part.glyphs(), part.x(), part.y()));
        }
        return all.build(longestLine());
    }

    /** Draws it with its top left corner at a point. The colour is for the spans that have no paint of their own. */
    public void draw(Canvas canvas, double x, double y, int color) {
        drawBackgrounds(canvas, x, y, Color.WHITE);
        drawText(canvas, x, y, color, Color.WHITE, Paint.DEFAULT);
    }

    /** Draws it with a paint. A gradient or a pattern, a span's too, lies in the canvas's coordinates. */
    public void draw(Canvas canvas, double x, double y, Paint paint) {
        drawBackgrounds(canvas, x, y, Color.WHITE);
        drawText(canvas, x, y, Color.WHITE, paint);
    }

    /** Draws only the backgrounds of its spans, times a tint, so that something can go between them and the text. */
    public void drawBackgrounds(Canvas canvas, double x, double y, int tint) {
        LineSet lines = set();
        for (int i = firstLine(canvas, y, 0), last = lastLine(canvas, y, 0); i <= last; i++) {
            lines.placed(i).art().drawBackgrounds(canvas, x, y, tint);
        }
    }

    /** Draws all but the backgrounds. The tint multiplies every span's paint. */
    public void drawText(Canvas canvas, double x, double y, int tint, Paint paint) {
        drawText(canvas, x, y, Color.WHITE, tint, paint);
    }

    /** Strokes the outlines of its glyphs. */
    public void stroke(Canvas canvas, double x, double y, Stroke stroke, Paint paint) {
        LineSet lines = set();
        double reach = galley.reach() + stroke.width() * Math.max(1, stroke.miterLimit());
        for (int i = firstLine(canvas, y, reach), last = lastLine(canvas, y, reach); i <= last; i++) {
            lines.placed(i).art().stroke(canvas, x, y, stroke, paint);
        }
    }

    @Override
    public String toString() {
        return "Paragraph[%d chars, %s]".formatted(galley.text.length(), format);
    }

    private void drawText(Canvas canvas, double x, double y, int color, int tint, Paint paint) {
        LineSet lines = set();
        double reach = lines.lines.size() > 1 ? galley.reach() : 0;
        for (int i = firstLine(canvas, y, reach), last = lastLine(canvas, y, reach); i <= last; i++) {
            lines.placed(i).art().draw(canvas, x, y, color, tint, paint);
        }
    }

    private int firstLine(Canvas canvas, double y, double reach) {
        return canvas.isCulling() ? set().lineAt(canvas.visibleTop() - y - reach) : 0;
    }

    private int lastLine(Canvas canvas, double y, double reach) {
        return set().lineAt(canvas.isCulling() ? canvas.visibleBottom() - y + reach : Double.POSITIVE_INFINITY);
    }

    private LineSet set() {
        LineSet known = set;
        if (known == null) {
            known = new LineSet(galley, format);
            set = known;
        }
        return known;
    }

    private static void require(boolean holds, String rule, Number value) {
        if (!holds) {
            throw new IllegalArgumentException(rule + ", but got " + value);
        }
    }
}
