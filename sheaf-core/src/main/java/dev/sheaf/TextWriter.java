package dev.sheaf;

import dev.sheaf.internal.glyph.Face.Metrics;
import dev.sheaf.internal.glyph.Outlines;
import dev.sheaf.internal.glyph.Strike;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Recording;
import org.jspecify.annotations.Nullable;

/**
 * Records text. It culls blocks of glyphs, and sends each glyph one of four ways: as a sprite of coverage, which nearly all are; as a path; as a
 * picture; or as the image of a bitmap font. The way depends only on the draw, and never on what is cached.
 */
final class TextWriter {
    /** How far a glyph may show beyond its bounds: this many pixels of rounding and filtering, and a part of an em. */
    private static final double FRINGE = 2;

    /** That part is half a texel of a colour glyph that has 16 to the em, and is magnified. */
    private static final double FRINGE_EMS = 1.0 / 32;

    private final Recording recording;
    private final CanvasState state;
    private final PathWriter paths;
    private final ImageWriter images;
    private final GlyphWriter sprites;

    /** From the text's coordinates to pixels. */
    private final Matrix matrix = new Matrix();

    private final Matrix fromEms = new Matrix();
    private final Box bounds = new Box();

    // The draw. Its text and paints are passed along, since storing a reference costs a collector's barrier.
    private double x;
    private double y;
    private double fringe;

    // The run.
    private int tint;

    TextWriter(Recording recording, CanvasState state, Pen pen, PathWriter paths, ImageWriter images) {
        this.recording = recording;
        this.state = state;
        this.paths = paths;
        this.images = images;
        this.sprites = new GlyphWriter(recording, state, pen);
    }

    /** Has to follow every emptying of the region table. */
    void forget() {
        sprites.forget();
    }

    /** Fills text; the colour is for the runs that take the paint, and the tint for all. One of the two is white. */
    void fill(ShapedText text, double originX, double originY, int color, int allTint, Paint usual) {
        place(originX, originY);
        Ink ink = text.ink();
        fringe = FRINGE + FRINGE_EMS * ink.largestSize() * (matrix.reachX(1, 1) + matrix.reachY(1, 1));
        ink.readAll(bounds);
        if (!mayShow() || matrix.determinant() == 0) {
            recording.countCulled(text.glyphCount());
            return;
        }
        sprites.reach.set(bounds);
        boolean whole = text.glyphCount() <= Ink.BLOCK || state.cullBox().contains(bounds);
        for (ShapedText.Run run : text.runs) {
            Paint own = run.paint();
            Paint paint = own == null ? usual : own;
            tint = own != null || color == Color.WHITE ? allTint : color;
            Strike strike = suitsSprites(paint) ? sprites.place(run, matrix) : null;
            for (int from = run.start(), to; from < run.end(); from = to) {
                to = Ink.blockEnd(from, run);
                if (whole || blockMayShow(ink, from)) {
                    draw(text, run, from, to, strike, paint);
                } else {
                    recording.countCulled(to - from);
                }
            }
        }
    }

    void stroke(ShapedText stroked, double originX, double originY, Stroke stroke, Paint strokePaint) {
        place(originX, originY);
        paths.draw(stroked.outline(), matrix, stroke, Color.WHITE, strokePaint);
    }

    /** Clips a canvas by way of its own calls, which a replayable one keeps. The outline stays as it is, and so stays cached. */
    void clip(Canvas canvas, ShapedText by, double originX, double originY, ClipMode mode) {
        matrix.set(state.matrix());
        canvas.translate(originX, originY);
        try {
            canvas.clip(by.outline(), mode);
        } finally {
            canvas.setTransform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty);
        }
    }

    /** A sprite's coverage multiplies its colour, which is right unless something then treats that as a colour. */
    private static boolean suitsSprites(Paint paint) {
        return paint.code == null && paint.filter == null && paint.method.takesCoverage() && !paint.isHard();
    }

    private void place(double originX, double originY) {
        x = originX;
        y = originY;
        matrix.set(state.matrix());
        matrix.concat(1, 0, 0, 1, x, y);
    }

    /** Takes {@link #bounds} from the text's coordinates to pixels, and tells whether anything in them has to be recorded. */
    private boolean mayShow() {
        bounds.setBounds(matrix, bounds.left, bounds.top, bounds.right, bounds.bottom, false);
        bounds.grow(fringe, fringe);
        return state.cullBox().contains(bounds) || state.mayReach(bounds);
    }

    private boolean blockMayShow(Ink ink, int glyph) {
        ink.readBlock(glyph, bounds);
        boolean shows = mayShow();
        sprites.reach.set(bounds);
        return shows;
    }

    private void draw(ShapedText text, ShapedText.Run run, int from, int to, @Nullable Strike strike, Paint paint) {
        for (int i = from; i < to; ) {
            int next = strike == null ? i : sprites.cover(text, run, i, to, strike, tint, paint);
            if (next == i) {
                drawAlone(text, run, next++, paint);
            }
            i = next;
        }
    }

    private void drawAlone(ShapedText text, ShapedText.Run run, int index, Paint paint) {
        GlyphSource source = run.source();
        Metrics glyph = source.metrics(text.glyphs[index]);
        if (glyph.isBlank()) {
            return;
        }
        double size = run.size();
        ImageRegion image = glyph.image();
        if (image != null) {
            bounds.set(glyph.left(), glyph.top(), glyph.right(), glyph.bottom());
            bounds.scale(size, size);
            bounds.translate(x + text.x(index), y + text.y(index));
            images.drawGlyph(image, bounds, tint, paint);
            return;
        }
        fromEms.set(matrix);
        fromEms.concat(size, 0, 0, size, text.x(index), text.y(index));
        boolean colored = glyph.kind() == GlyphSource.Kind.COLOR;
        VectorPath outline = colored ? null : Outlines.of(source, source.face, text.glyphs[index]);
        if (outline == null || outline.isEmpty()) {
            sprites.picture(source, text.glyphs[index], colored, fromEms, tint, paint);
        } else {
            paths.draw(outline, fromEms, null, tint, paint);
        }
    }
}
