package dev.sheaf;

import static java.util.Objects.requireNonNull;

import dev.sheaf.internal.glyph.Face;
import dev.sheaf.internal.glyph.Glyph;
import dev.sheaf.internal.glyph.Imprint;
import dev.sheaf.internal.glyph.Press;
import dev.sheaf.internal.glyph.Strike;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.ListDraws;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import org.jspecify.annotations.Nullable;

/**
 * Writes glyphs as sprites that are {@linkplain Quad#CUTOUT cut out} of the cache's sheets, so a picture has a region for each
 * sheet and not for each glyph.
 *
 * <p>Text of a round size along the axes is copied pixel for pixel from an exact strike. Any other is filtered from a larger
 * strike, which serves every angle and position and a fifth more or less of zoom. Either way the records are in the strike's
 * pixels, counted from their baseline, so text that only moves can keep them as an {@link Imprint}. Whether it does changes no pixel.
 */
final class GlyphWriter {
    /**
     * A filtered strike has from this many texels to a pixel up to a quarter more. At 2.45, the mean of two texels and
     * bilinear filtering together blur as much as a pixel's area does. Across a stem of one or two pixels the error is then
     * 9 of 255 as a root mean square; it is 17 with no mean at the best ratio, and 38 with a texel to a pixel.
     */
    private static final double OVERSAMPLING = 2.2;

    /** Where one axis is stretched more than this over the other, no strike suits both. */
    private static final double MAX_STRETCH = 1.25;

    /** Text of fewer pixels to the em cannot be seen. */
    private static final double MIN_SIZE = 1.0 / 32;

    /** The largest filtered strike that most glyphs of a face can share a sheet in. */
    private static final double MAX_FILTERED_SIZE = 128;

    /** A shorter stretch of glyphs is not worth an imprint, so no two that have one start closer than this. */
    static final int MIN_KEPT = 4;

    /** Fewer glyphs than this are copied sooner than a renderer finds them among its lists. */
    private static final int MIN_LISTED = 32;

    /** A picture's first so many glyphs are copied, so that a little text does not pay for the two dispatches that lists take. */
    private static final int COPIED_GLYPHS = 4096;

    private final Recording recording;
    private final CanvasState state;
    private final Pen pen;

    private final SheetRegions regions;
    private final Press press = new Press();

    /** The region for each sheet of the glyphs that are about to be written. */
    private final int[] rows = new int[Press.MAX_GLYPHS];

    // The run: the transforms to pixels from its strike's, and from the text's coordinates.
    private final Matrix toPixels = new Matrix();
    private final Matrix fromText = new Matrix();

    // The stretch: how far its origin lies past a corner of the strike's pixels, which toPixels counts from.
    private double fraction;
    private int phaseY;

    private int copied;

    /** The pixels that the glyphs being drawn may touch, which the caller keeps up to date. */
    final Box reach = new Box();

    private final Matrix pictureToPixels = new Matrix();

    GlyphWriter(Recording recording, CanvasState state, Pen pen) {
        this.recording = recording;
        this.state = state;
        this.pen = pen;
        this.regions = new SheetRegions(recording.regions());
    }

    /** Has to follow every emptying of the region table. */
    void forget() {
        copied = 0;
        if (regions.clear()) {
            press.forget();
        }
    }

    /** Places a run under a transform from its text's coordinates, and returns its strike if any suits it. */
    @Nullable
    Strike place(ShapedText.Run run, Matrix matrix) {
        double area = Math.abs(matrix.determinant());
        double size = run.size() * Math.sqrt(area);
        Strike chosen =
                matrix.keepsAxes() && matrix.keepsAngles() ? run.source().face.exact(size) : null;
        if (chosen != null) {
            toPixels.set(
                    Math.signum(matrix.a), Math.signum(matrix.b), Math.signum(matrix.c), Math.signum(matrix.d), 0, 0);
        } else {
            chosen = run.source().face.filtered(OVERSAMPLING * size);
            double squares = matrix.a * matrix.a + matrix.b * matrix.b + matrix.c * matrix.c + matrix.d * matrix.d;
            if (size < MIN_SIZE
                    || chosen.size > MAX_FILTERED_SIZE
                    || squares > (MAX_STRETCH + 1 / MAX_STRETCH) * area) {
                return null;
            }
            double unit = run.size() / chosen.size;
            toPixels.set(matrix.a * unit, matrix.b * unit, matrix.c * unit, matrix.d * unit, 0, 0);
        }
        fromText.set(matrix);
        return chosen;
    }

    /**
     * Draws glyphs of the placed run as coverage, until the end of their {@linkplain Ink#BLOCK block}, another baseline or
     * one that has none, and returns where it stopped.
     */
    int cover(ShapedText text, ShapedText.Run run, int from, int to, Strike chosen, int tint, Paint paint) {
        Imprint kept = text.imprints[from / MIN_KEPT];
        kept = kept != null && kept.start == from ? kept : null;
        // An imprint spares text that stays the same a cache miss on its places.
        placeBaseline(chosen, kept != null ? kept.baseline : text.y(from));
        // A stack's quad is a little larger, and a layer's size must not depend on which of the two was kept.
        int lookUpAs = chosen.lookUpAs(phaseY, state.isInLayer());
        if (kept != null && kept.serves(chosen, fraction, lookUpAs) && findSheets(kept.sheets)) {
            write(kept, tint, paint);
            return kept.end;
        }
        GlyphSource source = run.source();
        Face.Metrics first = source.metrics(text.glyphs[from]);
        if (first.kind() != GlyphSource.Kind.SHAPE || first.isBlank()) {
            return from;
        }
        press.set(chosen, run.size(), fraction, lookUpAs);
        int end = press.run(source, source.face, text.glyphs, text.places, from, to);
        for (int i = 0; i < press.sheetCount; i++) {
            rows[i] = regions.rowOf(requireNonNull(press.sheets[i]));
        }
        Imprint made = end - from < MIN_KEPT ? null : press.keep(kept);
        if (made == null) {
            copy(press.words, press.length, lookUpAs, tint, paint);
        } else {
            text.imprints[from / MIN_KEPT] = made;
            write(made, tint, paint);
        }
        return end;
    }

    /** Draws a glyph's bitmap at any size. One in colour takes only the alpha of the paint's colour, and no brush. */
    void picture(GlyphSource source, int number, boolean colored, Matrix fromEms, int tint, Paint paint) {
        double size = Math.sqrt(Math.abs(fromEms.determinant()));
        Strike chosen = source.face.filtered(OVERSAMPLING * size);
        Glyph glyph = size < MIN_SIZE ? null : chosen.picture(source, source.face, number);
        if (glyph == null || glyph.words == 0) {
            return;
        }
        int region = regions.rowOf(glyph.sheet);
        pictureToPixels.set(fromEms);
        pictureToPixels.concat(1 / chosen.size, 0, 0, 1 / chosen.size, 0, 0);
        if (colored || paint.code != null) {
            int color = paint.tinted(Material.tinted(paint.brush, tint));
            pen.beginSprites(paint.uncolored(), colored ? color | 0xFFFFFF : color, Pen.NOTHING);
        } else {
            pen.begin(paint, tint, true);
        }
        pen.useSpace(pictureToPixels, state.clip());
        int at = recording.quads().addRow();
        Quad.put(
                recording.quads().array(),
                at,
                glyph.left,
                glyph.top,
                glyph.right,
                glyph.bottom,
                glyph.cutout,
                pen.color(),
                region | pen.spriteFlags(),
                pen.stateRow() | (glyph.sheet.shared ? Quad.CUTOUT : 0));
        pen.end(Features.NONE);
    }

    /** Moves {@link #toPixels} to where a baseline crosses the text's y axis, or for an exact strike to the pixel there. */
    private void placeBaseline(Strike chosen, double baseline) {
        double x = fromText.mapX(0, baseline);
        double y = fromText.mapY(0, baseline);
        fraction = 0;
        phaseY = 0;
        if (chosen.exact) {
            // The inverse of a quarter turn or a mirror is its transpose.
            double along = toPixels.a * x + toPixels.b * y;
            double down = toPixels.c * x + toPixels.d * y + 0.5 / Strike.PHASES;
            double column = Math.floor(along);
            double row = Math.floor(down);
            // Rounding gives text that moves by whole pixels the very same fraction.
            fraction = Math.rint((along - column) * 1024) / 1024;
            phaseY = (int) ((down - row) * Strike.PHASES) % Strike.PHASES;
            x = toPixels.a * column + toPixels.c * row;
            y = toPixels.b * column + toPixels.d * row;
        }
        toPixels.tx = x;
        toPixels.ty = y;
    }

    /** Fills {@link #rows} for sheets with these numbers, and tells whether all of them are still there. */
    private boolean findSheets(int[] numbers) {
        for (int i = 0; i < numbers.length; i++) {
            rows[i] = regions.rowOf(numbers[i]);
            if (rows[i] == SheetRegions.GONE) {
                return false;
            }
        }
        return true;
    }

    /** Draws an imprint as a list that stays on the GPU, where that pays. In a layer its rougher bounds would change the layer's. */
    private void write(Imprint imprint, int tint, Paint paint) {
        ListDraws lists = recording.lists();
        if (imprint.size() < MIN_LISTED
                || copied < COPIED_GLYPHS
                || !paint.plain
                || state.isInLayer()
                || !lists.hasRoom(imprint, imprint.size())) {
            copy(imprint.words, imprint.words.length, imprint.phaseY, tint, paint);
            return;
        }
        int draw = lists.add(recording.size(), imprint, lowering(imprint.phaseY));
        for (int i = 0; i < imprint.sheets.length; i++) {
            lists.addRegion(rows[i]);
        }
        reach.intersect(state.cullBox());
        pen.begin(paint, tint, false);
        pen.useSpace(toPixels, state.clip());
        pen.addList(reach, draw);
        recording.passes().addHidden(imprint.size() - 1);
        pen.end(Features.NONE);
    }

    /** Writes the records for the words of an imprint, which were looked up for a phase in y. */
    private void copy(int[] glyphs, int length, int lookedUp, int tint, Paint paint) {
        Words quads = recording.quads();
        int[] words = quads.reserve(length / Quad.WORDS);
        pen.begin(paint, tint, false);
        pen.useSpace(toPixels, state.clip());
        int color = pen.color();
        int flags = pen.spriteFlags();
        int stateWord = pen.stateRow() | Quad.CUTOUT;
        int lower = lowering(lookedUp);
        int first = quads.take(length);
        System.arraycopy(glyphs, 0, words, first, length);
        for (int from = 0; from < length; from += Quad.WORDS) {
            words[first + from + Quad.STATE] = stateWord;
            words[first + from + Quad.SOURCE] = rows[glyphs[from + Quad.SOURCE] & (Press.MAX_GLYPHS - 1)] | flags;
            words[first + from + Quad.COLOR] = color;
            words[first + from + Quad.ANGLE] = Quad.lowered(glyphs[from + Quad.ANGLE], lower);
        }
        copied += length / Quad.WORDS;
        pen.end(Features.NONE);
    }

    /** Returns which glyph of a stack to show, if they were looked up as stacks. */
    private int lowering(int lookedUp) {
        return lookedUp == Strike.STACKED ? phaseY : 0;
    }
}
