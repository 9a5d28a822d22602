package dev.sheaf;

import dev.sheaf.internal.glyph.Face;
import org.jspecify.annotations.Nullable;

/**
 * The looks of one face's glyphs, which are numbered from 0. Extend it to draw a new kind of font. Measures are in ems,
 * from the glyph's origin on the baseline, with y down.
 *
 * <p>Any thread may call a source, and it must always give the same answer. Sheaf keeps the answers, under the source's
 * identity, so make one source for a face and cache nothing in it.
 */
public abstract class GlyphSource {
    /** Every glyph's number is less than this. There is room for any Unicode code point. */
    public static final int MAX_GLYPHS = 1 << 21;

    /** How a glyph is drawn. */
    public enum Kind {
        /** A shape that the paint fills: from {@link #rasterize} if that gives a bitmap, and else from {@link #outline}. */
        SHAPE,
        /** A picture from {@link #rasterize}, such as an emoji. It keeps its colours, and takes the paint's alpha. */
        COLOR,
        /** The {@link #image} of a bitmap font, which the paint tints and samples as it would any image. */
        IMAGE
    }

    final Face face = new Face();

    protected GlyphSource() {}

    /** Tells how a glyph is drawn. */
    public Kind kind(int glyph) {
        return Kind.SHAPE;
    }

    /** Returns a rectangle that holds all of a glyph's ink. It is empty for a space, which is then never drawn. */
    public abstract Rect bounds(int glyph);

    /** Returns a glyph's outline, which the non-zero rule fills, or null if it has none. */
    public @Nullable VectorPath outline(int glyph) {
        return null;
    }

    /**
     * Returns a glyph's pixels, with no hinting and no gamma, or null if the source has none for it.
     *
     * @param size the pixels in an em. A colour glyph may come at any other size, and is then scaled.
     * @param offsetX how far right of a pixel's corner the origin lies, from 0 to 1; always 0 for a colour glyph
     * @param offsetY how far below that corner it lies
     */
    public @Nullable GlyphBitmap rasterize(int glyph, double size, double offsetX, double offsetY) {
        return null;
    }

    /** Returns the region that is stretched over the {@link #bounds} of a glyph of {@link Kind#IMAGE}. */
    public @Nullable ImageRegion image(int glyph) {
        return null;
    }

    final Face.Metrics metrics(int glyph) {
        return face.metrics(this, glyph);
    }
}
