package dev.sheaf.text;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Font;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.ShapedText;
import dev.sheaf.Stroke;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one line draws: backgrounds, glyphs, and the rules that underline them or strike them through. */
final class LineArt {
    /** A longer line is drawn in parts, which are culled one by one, and whose places are exact as floats. */
    private static final int GLYPHS_IN_A_PART = 512;

    /** Glyphs, and the point of the paragraph that their places are counted from. */
    record Part(ShapedText glyphs, double x, double y) {}

    /** A rectangle, with its own paint or with null for the paragraph's. */
    private record Bar(Rect box, @Nullable Paint paint) {}

    final List<Part> parts = new ArrayList<>(1);

    private final List<Bar> backgrounds = new ArrayList<>(0);
    private final List<Bar> underlines = new ArrayList<>(0);
    private final List<Bar> strikes = new ArrayList<>(0);

    LineArt(StyledText styled, Boundaries boundaries, PlacedLine placed) {
        SpanStyle last = styled.styleAt(boundaries.floor(Math.max(placed.cut.start(), placed.cut.end() - 1)));
        ShapedText.Builder builder = ShapedText.builder();
        double origin = placed.line.left();
        int count = 0;
        for (Cut.Slice slice : placed.visual) {
            boolean suffix = placed.isSuffix(slice);
            ShapedRange range = slice.range();
            int from = range.glyphsLeftOf(range.isRightToLeft() ? slice.end() : slice.start());
            int to = range.glyphsLeftOf(range.isRightToLeft() ? slice.start() : slice.end());
            for (int i = from; i < to; i++) {
                ShapedRange.Glyph glyph = range.glyph(i);
                SpanStyle style = suffix ? last : styled.styleAt(boundaries.floor(glyph.cluster()));
                double x = glyph.x()
                        + (suffix
                                ? placed.suffixEdge + (range.isRightToLeft() ? -1 : 1) * range.width(0, glyph.cluster())
                                : placed.leading(glyph.cluster()));
                if (++count % GLYPHS_IN_A_PART == 0) {
                    parts.add(new Part(builder.build(x - origin), origin, placed.line.baseline()));
                    origin = x;
                }
                builder.run(glyph.source(), glyph.size(), style.paint()).add(glyph.id(), x - origin, glyph.y());
            }
        }
        parts.add(new Part(builder.build(placed.line.right() - origin), origin, placed.line.baseline()));
        decorate(styled, placed, last);
    }

    void drawBackgrounds(Canvas canvas, double x, double y, int tint) {
        fill(backgrounds, canvas, x, y, Color.WHITE, tint, Paint.DEFAULT);
    }

    /** Draws the glyphs and their rules, either with a colour or with a tint and a paint. */
    void draw(Canvas canvas, double x, double y, int color, int tint, Paint paint) {
        fill(underlines, canvas, x, y, color, tint, paint);
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            if (color == Color.WHITE) {
                canvas.draw(part.glyphs, x + part.x, y + part.y, tint, paint);
            } else {
                canvas.draw(part.glyphs, x + part.x, y + part.y, color);
            }
        }
        fill(strikes, canvas, x, y, color, tint, paint);
    }

    void stroke(Canvas canvas, double x, double y, Stroke stroke, Paint paint) {
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            canvas.stroke(part.glyphs, x + part.x, y + part.y, stroke, paint);
        }
    }

    /** Hands over rectangles that together hold all that is drawn. */
    void ink(Consumer<Rect> boxes) {
        for (Part part : parts) {
            Rect ink = part.glyphs.bounds();
            boxes.accept(Rect.of(part.x + ink.x(), part.y + ink.y(), ink.width(), ink.height()));
        }
        List.of(backgrounds, underlines, strikes).forEach(bars -> bars.forEach(bar -> boxes.accept(bar.box)));
    }

    private static void fill(List<Bar> bars, Canvas canvas, double x, double y, int color, int tint, Paint plain) {
        for (int i = 0; i < bars.size(); i++) {
            Rect box = bars.get(i).box;
            Paint own = bars.get(i).paint;
            int times = own == null ? Color.multiply(color, tint) : tint;
            canvas.fillRect(x + box.x(), y + box.y(), box.width(), box.height(), times, own == null ? plain : own);
        }
    }

    private void decorate(StyledText styled, PlacedLine placed, SpanStyle last) {
        for (int place = 0; place < placed.count(); place++) {
            SpanStyle style = styled.styleAt(placed.index(place));
            if (placed.index(place) < placed.cut.end() && isDecorated(style)) {
                decorate(style, placed.left(place), placed.right(place), placed.line);
            }
        }
        ShapedRange suffix = placed.cut.suffix();
        if (suffix != null) {
            double width = suffix.width(0, suffix.end);
            double left = placed.suffixEdge - (suffix.isRightToLeft() ? width : 0);
            decorate(last, left, left + width, placed.line);
        }
    }

    private static boolean isDecorated(SpanStyle style) {
        return style.underline() || style.strikeThrough() || style.background() != null;
    }

    private void decorate(SpanStyle style, double left, double right, TextLine line) {
        Font font = style.font();
        if (style.background() != null) {
            extend(backgrounds, Rect.of(left, line.top(), right - left, line.height()), style.background());
        }
        if (style.underline()) {
            Rect rule = rule(font, left, right, line.baseline(), font.underlineOffset(), font.underlineThickness());
            extend(underlines, rule, style.paint());
        }
        if (style.strikeThrough()) {
            Rect rule =
                    rule(font, left, right, line.baseline(), font.strikeThroughOffset(), font.strikeThroughThickness());
            extend(strikes, rule, style.paint());
        }
    }

    private static Rect rule(Font font, double left, double right, double baseline, double offset, double thickness) {
        return Rect.of(left, baseline + visible(offset, font), right - left, visible(thickness, font));
    }

    /** Rounds as baselines are rounded, but never so that a rule vanishes or touches its letters. */
    private static double visible(double length, Font font) {
        double whole = LineSet.whole(length, font);
        return whole == 0 && length > 0 ? 1 : whole;
    }

    /** Joins a bar to a like one that it touches, because a seam would show between their soft edges. */
    private static void extend(List<Bar> bars, Rect box, @Nullable Paint paint) {
        Rect joined = box;
        if (!bars.isEmpty()) {
            Bar before = bars.get(bars.size() - 1);
            if (Objects.equals(before.paint, paint)
                    && before.box.y() == box.y()
                    && before.box.height() == box.height()
                    && Boxes.touch(before.box, box)) {
                joined = Boxes.union(before.box, box);
                bars.remove(bars.size() - 1);
            }
        }
        bars.add(new Bar(joined, paint));
    }
}
