package dev.sheaf;

import static java.util.Objects.requireNonNull;

import dev.sheaf.internal.glyph.Glyph;
import dev.sheaf.internal.glyph.Sheet;
import dev.sheaf.internal.glyph.Strike;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.RegionTable;
import dev.sheaf.internal.recording.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes glyphs as sprites that are {@linkplain Quad#CUTOUT cut out} of the cache's sheets, so a picture has a region for each
 * sheet and not for each glyph.
 *
 * <p>Text of a round size along the axes is copied pixel for pixel from an exact strike. Any other is filtered from a larger
 * strike, which serves every angle and position and a fifth more or less of zoom. Either way the records are in the
 * strike's pixels, counted from the picture's corner, so they are as exact far from the origin as near it.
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

    /** Text of fewer pixels to the em cannot be seen, and its records could not reach across a picture. */
    private static final double MIN_SIZE = 1.0 / 32;

    /** The largest filtered strike that most glyphs of a face can share a sheet in. */
    private static final double MAX_FILTERED_SIZE = 128;

    /** A filtered glyph is placed to 1/32 of a texel. */
    private static final int FILTERED_BITS = 5;

    /** Makes a position positive, so that truncating it rounds down. One too far out for that is far out of sight. */
    private static final int BIAS = 1 << 30;

    private static final int KNOWN_SHEETS = 256;

    private final Recording recording;
    private final CanvasState state;
    private final Pen pen;

    /** The sheets that this picture has drawn, by their numbers. An entry is the number, above the sheet's region. */
    private final long[] regions = new long[KNOWN_SHEETS];

    private boolean anySheets;

    // The run: its strike; from that strike's pixels to the picture's; and from the text's coordinates to steps of the
    // strike.
    private @Nullable Strike strike;
    private final Matrix toPixels = new Matrix();
    private int stepBits;
    private int phaseMask;
    private double steps;
    private double originX;
    private double originY;

    private final Matrix pictureToPixels = new Matrix();

    GlyphWriter(Recording recording, CanvasState state, Pen pen) {
        this.recording = recording;
        this.state = state;
        this.pen = pen;
    }

    /** Has to follow every emptying of the region table. */
    void forget() {
        if (anySheets) {
            Arrays.fill(regions, 0);
            anySheets = false;
        }
    }

    /** Chooses the strike for a run under a transform from its text's coordinates, and tells whether any suits it. */
    boolean place(ShapedText.Run run, Matrix matrix) {
        double area = Math.abs(matrix.determinant());
        double scale = Math.sqrt(area);
        double size = run.size() * scale;
        Strike chosen =
                matrix.keepsAxes() && matrix.keepsAngles() ? run.source().face.exact(size) : null;
        if (chosen != null) {
            toPixels.set(
                    Math.signum(matrix.a), Math.signum(matrix.b), Math.signum(matrix.c), Math.signum(matrix.d), 0, 0);
            stepBits = Strike.PHASE_BITS;
            phaseMask = (1 << stepBits) - 1;
        } else {
            chosen = run.source().face.filtered(OVERSAMPLING * size);
            double squares = matrix.a * matrix.a + matrix.b * matrix.b + matrix.c * matrix.c + matrix.d * matrix.d;
            if (size < MIN_SIZE
                    || chosen.size > MAX_FILTERED_SIZE
                    || squares > (MAX_STRETCH + 1 / MAX_STRETCH) * area) {
                return false;
            }
            double unit = run.size() / chosen.size;
            toPixels.set(matrix.a * unit, matrix.b * unit, matrix.c * unit, matrix.d * unit, 0, 0);
            stepBits = FILTERED_BITS;
            phaseMask = 0;
        }
        strike = chosen;
        steps = chosen.size / run.size() * (1 << stepBits);
        double perArea = (1 << stepBits) / toPixels.determinant();
        originX = (toPixels.d * matrix.tx - toPixels.c * matrix.ty) * perArea + (BIAS + 0.5);
        originY = (toPixels.a * matrix.ty - toPixels.b * matrix.tx) * perArea + (BIAS + 0.5);
        return true;
    }

    /** Draws glyphs of the placed run as coverage, up to an index or the first that has none, and returns where it stopped. */
    int cover(ShapedText text, ShapedText.Run run, int from, int to, int tint, Paint paint) {
        pen.begin(paint, tint, false);
        try {
            pen.useSpace(toPixels, state.clip());
            return write(text, run.source(), from, to);
        } finally {
            pen.end(Features.NONE);
        }
    }

    /** Draws a glyph's bitmap at any size. One in colour takes only the alpha of the paint's colour, and no brush. */
    void picture(GlyphSource source, int number, boolean colored, Matrix fromEms, int tint, Paint paint) {
        double size = Math.sqrt(Math.abs(fromEms.determinant()));
        Strike chosen = source.face.filtered(OVERSAMPLING * size);
        Glyph glyph = size < MIN_SIZE ? null : chosen.picture(source, source.face, number);
        if (glyph == null || glyph.words == 0) {
            return;
        }
        int region = regionOf(glyph);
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

    /** Writes records up to an index or the first glyph that has no coverage, and returns where it stopped. */
    private int write(ShapedText text, GlyphSource source, int from, int to) {
        Strike glyphs = requireNonNull(strike);
        recording.quads().reserve(to - from);
        int next = from;
        while (next < to) {
            int stepY = (int) (originY + steps * text.places[2 * next + 1]);
            int stop = writeKnown(text, glyphs, next, to, stepY);
            if (stop == next) {
                int stepX = (int) (originX + steps * text.places[2 * next]);
                int key = Strike.key(text.glyphs[next], stepX & phaseMask, stepY & phaseMask);
                Glyph glyph = glyphs.coverage(source, source.face, key);
                if (glyph.isMissing()) {
                    break;
                }
                regionOf(glyph);
            }
            next = stop;
        }
        return next;
    }

    /**
     * Writes the glyphs that share a baseline, for as long as they are cached and their sheets have regions. This loop makes no
     * call, which lets the compiler keep it in registers and makes it four times as fast.
     */
    private int writeKnown(ShapedText text, Strike glyphs, int from, int to, int stepY) {
        Words quads = recording.quads();
        int[] words = quads.array();
        int[] numbers = text.glyphs;
        float[] places = text.places;
        long[] known = regions;
        int at = quads.length();
        int color = pen.color();
        int flags = pen.spriteFlags();
        int stateWord = pen.stateRow() | Quad.CUTOUT;
        int mask = phaseMask;
        double left = originX;
        double scale = steps;
        float step = 1f / (1 << stepBits);
        float baseline = places[2 * from + 1];
        float y = ((stepY & ~mask) - BIAS) * step;
        int i = from;
        for (; i < to && places[2 * i + 1] == baseline; i++) {
            int stepX = (int) (left + scale * places[2 * i]);
            Glyph glyph = glyphs.find(Strike.key(numbers[i], stepX & mask, stepY & mask));
            if (glyph == null) {
                break;
            }
            long region = known[glyph.sheetNumber & (KNOWN_SHEETS - 1)];
            if ((int) (region >> 32) != glyph.sheetNumber) {
                break;
            }
            float x = ((stepX & ~mask) - BIAS) * step;
            Quad.put(
                    words,
                    at,
                    x + glyph.left,
                    y + glyph.top,
                    x + glyph.right,
                    y + glyph.bottom,
                    glyph.cutout,
                    color,
                    (int) region | flags,
                    stateWord);
            at += glyph.words;
        }
        quads.take(at - quads.length());
        return i;
    }

    /** Returns the region of a glyph's sheet. */
    private int regionOf(Glyph glyph) {
        Sheet sheet = glyph.sheet;
        int slot = sheet.number & (KNOWN_SHEETS - 1);
        if (regions[slot] >> 32 != sheet.number) {
            long size = RegionTable.pack(sheet.bitmap.width(), sheet.bitmap.height());
            regions[slot] = (long) sheet.number << 32 | recording.regions().indexOf(sheet.bitmap, 0, size, 0);
            anySheets = true;
            sheet.use();
        }
        return (int) regions[slot];
    }
}
