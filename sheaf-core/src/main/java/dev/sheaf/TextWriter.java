package dev.sheaf;

/** Records text. */
final class TextWriter {
    private final Canvas canvas;
    private final PathWriter paths;

    TextWriter(Canvas canvas, PathWriter paths) {
        this.canvas = canvas;
        this.paths = paths;
    }

    void draw(ShapedText text, double x, double y, int color, int tint, Paint paint) {
        for (ShapedText.Run run : text.runs) {
            Paint own = run.paint();
            int runTint = own == null ? Color.multiply(color, tint) : tint;
            for (int i = run.start(); i < run.end(); i++) {
                canvas.save();
                canvas.concat(run.size(), 0, 0, run.size(), x + text.x(i), y + text.y(i));
                glyph(run.source(), text.glyphs[i], runTint, own == null ? paint : own);
                canvas.restore();
            }
        }
    }

    private void glyph(GlyphSource source, int glyph, int tint, Paint paint) {
        ImageRegion image = source.image(glyph);
        VectorPath outline = source.outline(glyph);
        if (image != null) {
            Rect at = source.bounds(glyph);
            canvas.draw(image, at.x(), at.y(), at.width(), at.height(), 0, Flip.NONE, tint, paint);
        } else if (outline != null) {
            paths.draw(outline, null, tint, paint);
        }
    }
}
