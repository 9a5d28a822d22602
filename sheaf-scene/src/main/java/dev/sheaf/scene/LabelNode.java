package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.Font;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.Stroke;
import dev.sheaf.text.Paragraph;
import dev.sheaf.text.SpanStyle;
import dev.sheaf.text.StyledText;
import dev.sheaf.text.TextAlign;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Text, filled with the node's paint, which at first is white. It is drawn anew for each camera's scale, so it is always
 * sharp, and is shaped only when it changes. It is hit anywhere in the box of its {@link Paragraph}.
 */
public class LabelNode extends ContentNode {
    private final Painter painter = this::draw;
    private final TintedPaint tintedOutline = new TintedPaint();
    private Paragraph paragraph;

    /** Whether all of the text has the style of its first character. */
    private boolean plain;

    private double pivotX;
    private double pivotY;
    private @Nullable Stroke outline;
    private Paint outlinePaint = Paint.DEFAULT;

    /** Makes a label in the {@linkplain Font#standard() default font}. */
    public LabelNode(CharSequence text) {
        this(text, Font.standard());
    }

    public LabelNode(CharSequence text, Font font) {
        this(Paragraph.of(text, font));
        plain = true;
    }

    public LabelNode(Paragraph paragraph) {
        this.paragraph = requireNonNull(paragraph);
    }

    public final Paragraph paragraph() {
        return paragraph;
    }

    /** Replaces the text and all that says how it is laid out. */
    public final LabelNode setParagraph(Paragraph paragraph) {
        plain = false;
        return show(requireNonNull(paragraph));
    }

    public final String text() {
        return paragraph.text().text();
    }

    /** Replaces the text, all in the style that the old one began in. Setting the same again costs only the comparison. */
    public final LabelNode setText(CharSequence text) {
        if (plain && text().contentEquals(text)) {
            return this;
        }
        plain = true;
        return show(paragraph.withText(StyledText.of(text, style())));
    }

    public final LabelNode setText(StyledText text) {
        return setParagraph(paragraph.withText(text));
    }

    /** Returns the font of the first character. */
    public final Font font() {
        return style().font();
    }

    /** Gives all of the text a font, and leaves the rest of its styles. */
    public final LabelNode setFont(Font font) {
        return show(paragraph.withText(paragraph.text().restyled(style -> style.withFont(font))));
    }

    /** Wraps lines at a width, or with infinity, as at first, does not. */
    public final LabelNode setWrapWidth(double width) {
        return show(paragraph.withWidth(width));
    }

    public final LabelNode setAlign(TextAlign align) {
        return show(paragraph.withAlign(align));
    }

    public final double pivotX() {
        return pivotX;
    }

    public final double pivotY() {
        return pivotY;
    }

    /** Chooses the point of the box that lies on the origin, from (0, 0) at the top left, as at first, to (1, 1). */
    public final LabelNode setPivot(double x, double y) {
        checkPivot(x, y);
        pivotX = x;
        pivotY = y;
        changed();
        return this;
    }

    /** Strokes the glyphs beneath their fill, so that half of the stroke shows around them, or with null does not. */
    public final LabelNode setOutline(@Nullable Stroke stroke, Paint paint) {
        outlinePaint = requireNonNull(paint);
        outline = stroke;
        changed();
        return this;
    }

    /** Returns the paragraph's box in the node's coordinates. */
    public final Rect box() {
        return Rect.of(left(), top(), paragraph.width(), paragraph.height());
    }

    /** Returns the index of the grapheme under a point of the node's coordinates, if there is one. */
    public final OptionalInt indexAt(double x, double y) {
        return paragraph.carets().indexAt(x - left(), y - top());
    }

    @Override
    protected final void readBounds(Bounds bounds) {
        double x = left();
        double y = top();
        bounds.include(x, y, x + paragraph.width(), y + paragraph.height());
        Rect ink = paragraph.inkBounds();
        if (!ink.isEmpty()) {
            double reach = outline == null ? 0 : outline.width() / 2 * spike(outline);
            bounds.include(
                    x + ink.left() - reach, y + ink.top() - reach, x + ink.right() + reach, y + ink.bottom() + reach);
        }
    }

    @Override
    protected boolean contains(double x, double y) {
        return box().contains(x, y);
    }

    @Override
    protected final void emit(RenderQueue queue) {
        queue.add(painter);
    }

    /** Returns how far a corner may reach, in half widths. That of a dash's square cap is the diagonal. */
    private static double spike(Stroke stroke) {
        return Math.max(
                stroke.join() == Stroke.Join.MITER ? stroke.miterLimit() : 1,
                stroke.cap() == Stroke.Cap.SQUARE ? Math.sqrt(2) : 1);
    }

    private SpanStyle style() {
        return paragraph.text().styleAt(0);
    }

    private LabelNode show(Paragraph next) {
        paragraph = next;
        changed();
        return this;
    }

    private double left() {
        return 0 - pivotX * paragraph.width();
    }

    /** Lines that are measured in whole pixels stay on them, where their baselines are sharp. */
    private double top() {
        double height = paragraph.height();
        double top = 0 - pivotY * height;
        return height > 4 && height == Math.rint(height) ? Math.floor(top) : top;
    }

    private void draw(Canvas canvas, int tint) {
        double x = left();
        double y = top();
        paragraph.drawBackgrounds(canvas, x, y, tint);
        if (outline != null) {
            paragraph.stroke(canvas, x, y, outline, tintedOutline.of(outlinePaint, tint));
        }
        paragraph.drawText(canvas, x, y, tint, paint());
    }
}
