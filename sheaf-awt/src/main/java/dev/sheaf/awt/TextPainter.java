package dev.sheaf.awt;

import static java.awt.RenderingHints.KEY_ANTIALIASING;
import static java.awt.RenderingHints.VALUE_ANTIALIAS_OFF;
import static java.awt.RenderingHints.VALUE_ANTIALIAS_ON;
import static java.awt.RenderingHints.VALUE_TEXT_ANTIALIAS_DEFAULT;
import static java.awt.RenderingHints.VALUE_TEXT_ANTIALIAS_OFF;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Edges;
import dev.sheaf.GlyphBitmap;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.ShapedText;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws strings and glyph vectors, with AWT's own glyphs and metrics. */
final class TextPainter {
    /** Java2D fills the outlines of text that is taller than this many pixels. */
    private static final double MAX_FITTED_HEIGHT = 100.5;

    /** Under these Sheaf fills a glyph's outline, which lacks the hinting. So the glyph's bitmap clips a fill instead. */
    private static final Set<Blend> NEED_COVERAGE =
            Set.of(Blend.CLEAR, Blend.SRC, Blend.SRC_IN, Blend.DST_IN, Blend.SRC_OUT, Blend.DST_ATOP);

    private final Surface surface;
    private final double[] origin = new double[2];

    private @Nullable Face latest;

    TextPainter(Surface surface) {
        this.surface = surface;
    }

    Face face(State state, Font font) {
        return face(state, font, state.hints().textSmoothing());
    }

    /** Draws a string, unless it needs a {@link java.awt.font.TextLayout}, and tells whether it did. */
    boolean draw(State state, String string, float x, float y) {
        Face face = face(state, state.font());
        Lines.Line line = state.font().hasLayoutAttributes() || isLarge(face)
                ? null
                : Lines.own().of(face, string);
        if (line != null) {
            draw(state, face, line, x, y);
        }
        return line != null;
    }

    void draw(State state, GlyphVector vector, float x, float y) {
        Hints hints = state.hints();
        Object smoothing = hints.resolveText(vector.getFontRenderContext().getAntiAliasingHint());
        Face face = face(state, vector.getFont(), smoothing);
        boolean turned = (vector.getLayoutFlags() & GlyphVector.FLAG_HAS_TRANSFORMS) != 0;
        if (isLarge(face) || (turned && face.scalable)) {
            boolean smooth =
                    !smoothing.equals(VALUE_TEXT_ANTIALIAS_OFF) && !smoothing.equals(VALUE_TEXT_ANTIALIAS_DEFAULT);
            State filling = state.copy();
            filling.setHints(hints.with(KEY_ANTIALIASING, smooth ? VALUE_ANTIALIAS_ON : VALUE_ANTIALIAS_OFF));
            filling.ink = Inks.of(state).withEdges(smooth ? Edges.AUTO : Edges.HARD);
            surface.shapes.fill(filling, vector.getOutline(x, y), false);
        } else if (turned) {
            for (int i = 0; i < vector.getNumGlyphs(); i++) {
                draw(state, alone(vector, i), x, y);
            }
        } else {
            draw(state, face, Lines.own().of(face, vector), x, y);
        }
    }

    private Face face(State state, Font font, Object smoothing) {
        if (latest == null || !latest.serves(state, font, smoothing)) {
            FontRenderContext context = new FontRenderContext(
                    Transforms.linearPart(state.transform),
                    smoothing,
                    state.hints().fractionalMetrics());
            latest = Face.of(font, context, state.isScalable());
        }
        return latest;
    }

    /** Returns one glyph of a vector, with its transform moved into its font and its position. */
    private static GlyphVector alone(GlyphVector vector, int index) {
        AffineTransform own = Objects.requireNonNullElse(vector.getGlyphTransform(index), Outline.PIXELS);
        AffineTransform shape = Transforms.linearPart(own);
        shape.concatenate(Transforms.linearPart(vector.getFont().getTransform()));
        GlyphVector alone = vector.getFont()
                .deriveFont(shape)
                .createGlyphVector(vector.getFontRenderContext(), new int[] {vector.getGlyphCode(index)});
        Point2D place = vector.getGlyphPosition(index);
        alone.setGlyphPosition(
                0, new Point2D.Double(place.getX() + own.getTranslateX(), place.getY() + own.getTranslateY()));
        return alone;
    }

    private void fillThroughGlyphs(Face face, ShapedText text, double x, double y, Paint paint) {
        Canvas canvas = surface.canvas;
        for (int i = 0; i < text.glyphCount(); i++) {
            GlyphBitmap glyph = face.fitted(text.glyph(i));
            int[] alphas = new int[glyph.width() * glyph.height()];
            if (alphas.length > 0) {
                Arrays.setAll(alphas, at -> glyph.alpha(at % glyph.width(), at / glyph.width()) << 24);
                ImageRegion mask =
                        Image.ofArgb(glyph.width(), glyph.height(), alphas).region();
                canvas.save();
                canvas.clip(
                        mask, x + text.x(i) + glyph.left(), y + text.y(i) + glyph.top(), mask.width(), mask.height());
                canvas.fill(paint);
                canvas.restore();
            }
        }
    }

    private static boolean isLarge(Face face) {
        return !face.scalable && face.height >= MAX_FITTED_HEIGHT;
    }

    private void draw(State state, Face face, Lines.Line line, double x, double y) {
        origin[0] = x;
        origin[1] = y;
        state.transform.transform(origin, 0, origin, 0, 1);
        if (!face.scalable && Transforms.onlyMoves(state.transform)) {
            // Java2D rounds a bare translation by itself first.
            origin[0] = x + Math.floor(state.transform.getTranslateX() + 0.5);
            origin[1] = y + Math.floor(state.transform.getTranslateY() + 0.5);
        }
        double left = origin[0];
        double baseline = origin[1];
        if (!Double.isFinite(left + baseline) || state.transform.getDeterminant() == 0) {
            return;
        }
        ShapedText text = line.text();
        if (!face.scalable) {
            left = Math.floor(left + 0.5);
            baseline = Math.floor(baseline + 0.5);
            text = line.whole() ? text : Lines.own().rounded(face, text, origin[0] - left, origin[1] - baseline);
        }
        // A glyph's bitmap is hard already if it should be, and a hard paint would have its outline filled instead.
        Paint paint = state.hints().smooth ? Inks.of(state) : Inks.of(state).withEdges(Edges.AUTO);
        surface.enter(state);
        try {
            if (face.scalable || !NEED_COVERAGE.contains(paint.blend())) {
                surface.canvas.draw(text, left, baseline, paint);
            } else {
                fillThroughGlyphs(face, text, left, baseline, paint);
            }
        } finally {
            surface.canvas.restore();
        }
    }
}
