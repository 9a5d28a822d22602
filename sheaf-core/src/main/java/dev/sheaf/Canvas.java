package dev.sheaf;

import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.RegionTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a picture is drawn. Later draws cover earlier ones. Draw in any order: images, blends, transforms and clips are
 * data in each draw's record, so changing them costs no GPU draw call.
 *
 * <p>Edges are hard. A pixel is covered when its centre is, so rectangles and clips that share an edge leave no gap and
 * do not overlap. A negative width or height mirrors a draw, a rectangle may reach to infinity, and any other draw
 * with a number that is not finite is dropped. Angles are in radians, and turn clockwise.
 *
 * <p>Once its batch has grown to size, no method allocates, apart from {@link #transform()}. One thread at a time may
 * use a canvas.
 */
public final class Canvas {
    /** The floats that {@code drawAll} takes for each sprite: x, y, width, height and rotation. */
    public static final int SPRITE_FLOATS = 5;

    /** A rectangle is this image, tinted, so that rectangles and sprites are one kind of record. */
    private static final ImageRegion SOLID =
            Image.ofArgb(1, 1, new int[] {Color.WHITE}).region();

    private final Recording recording;
    private final boolean cull;
    private final CanvasState state;
    private final QuadWriter writer;
    private final BulkDraw bulk;
    private final List<CanvasState> saved = new ArrayList<>();
    private int depth;

    Canvas(Recording recording, boolean cull) {
        this.recording = recording;
        this.cull = cull;
        this.state = new CanvasState(recording, cull);
        this.writer = new QuadWriter(recording, state);
        this.bulk = new BulkDraw(this, writer);
    }

    void reset() {
        depth = 0;
        state.reset();
        writer.regionsCleared();
        writer.stateChanged();
    }

    /** Returns the picture's width in pixels. */
    public int width() {
        return recording.width();
    }

    /** Returns the picture's height in pixels. */
    public int height() {
        return recording.height();
    }

    /** Remembers the transform and the clip until the matching {@link #restore()}. */
    public void save() {
        if (depth == saved.size()) {
            saved.add(new CanvasState(recording, cull));
        }
        saved.get(depth++).set(state);
    }

    /** Brings back the transform and the clip of the matching {@link #save()}. */
    public void restore() {
        if (depth == 0) {
            throw new IllegalStateException("restore() has no matching save()");
        }
        state.set(saved.get(--depth));
        writer.stateChanged();
    }

    public void translate(double x, double y) {
        concat(1, 0, 0, 1, x, y);
    }

    public void scale(double factor) {
        scale(factor, factor);
    }

    public void scale(double x, double y) {
        concat(x, 0, 0, y, 0, 0);
    }

    /** Turns later draws about the origin. */
    public void rotate(double radians) {
        double sin = Math.sin(radians);
        double cos = Math.cos(radians);
        // Pi is not exact, but a quarter turn has to be, for edges to stay on the pixel grid.
        double exactSin = Math.abs(sin) < 1e-14 ? 0 : sin;
        double exactCos = Math.abs(cos) < 1e-14 ? 0 : cos;
        concat(exactCos, exactSin, -exactSin, exactCos, 0, 0);
    }

    /** Applies a transform to later draws, before the current one. */
    public void concat(Transform transform) {
        concat(transform.a(), transform.b(), transform.c(), transform.d(), transform.tx(), transform.ty());
    }

    /** Applies a transform, given as the parts of a {@link Transform}, to later draws, before the current one. */
    public void concat(double a, double b, double c, double d, double tx, double ty) {
        state.concat(a, b, c, d, tx, ty);
        writer.stateChanged();
    }

    /** Returns the transform from the current coordinates to pixels. */
    public Transform transform() {
        return state.transform();
    }

    /** Limits later draws to a rectangle, within any earlier clip. The rectangle follows the current transform. */
    public void clipRect(double x, double y, double width, double height) {
        state.clip(finite(x), finite(y), finite(x + width), finite(y + height));
        writer.stateChanged();
    }

    /**
     * Returns the left side of a box, in the current coordinates, outside which nothing can show. Code that draws a
     * large world can use the box to skip most of it. If nothing can show, the box has no area.
     */
    public double visibleLeft() {
        return state.visibleX(-1);
    }

    /**
     * Returns the left side of what can show between two heights. Under a rotation or a shear, that is much less than
     * the whole box. If nothing can show there, it may lie right of {@link #visibleRight(double, double)}.
     */
    public double visibleLeft(double top, double bottom) {
        return state.visibleX(top, bottom, -1);
    }

    /** Returns the top of the box of {@link #visibleLeft()}. */
    public double visibleTop() {
        return state.visibleY(-1);
    }

    /** Returns the right side of the box of {@link #visibleLeft()}. */
    public double visibleRight() {
        return state.visibleX(1);
    }

    /** Returns the right side of what can show between two heights; see {@link #visibleLeft(double, double)}. */
    public double visibleRight(double top, double bottom) {
        return state.visibleX(top, bottom, 1);
    }

    /** Returns the bottom of the box of {@link #visibleLeft()}. */
    public double visibleBottom() {
        return state.visibleY(1);
    }

    /** Tells whether culling is on. When it is off, code that culls for itself should draw everything too. */
    public boolean isCulling() {
        return cull;
    }

    /** Replaces the whole picture with one {@linkplain Color colour}, whatever the clip. It starts out transparent. */
    public void clear(int color) {
        recording.clear(color);
        writer.regionsCleared();
    }

    /** Fills a rectangle with a {@linkplain Color colour}. */
    public void fillRect(double x, double y, double width, double height, int color) {
        fillRect(x, y, width, height, color, Paint.DEFAULT);
    }

    /** Fills a rectangle with a paint. */
    public void fillRect(double x, double y, double width, double height, Paint paint) {
        fillRect(x, y, width, height, Color.WHITE, paint);
    }

    /** Draws an image at its own size, with its top left corner at a point. */
    public void draw(Image image, double x, double y) {
        draw(image.region(), x, y);
    }

    /** Draws an image at its own size, with its top left corner at a point. */
    public void draw(Image image, double x, double y, Paint paint) {
        draw(image.region(), x, y, paint);
    }

    /** Draws an image stretched over a rectangle. */
    public void draw(Image image, double x, double y, double width, double height, Paint paint) {
        draw(image.region(), x, y, width, height, paint);
    }

    /** Draws a source rectangle of an image stretched over a rectangle, with no need for an {@link ImageRegion}. */
    public void draw(
            Image image,
            double sourceX,
            double sourceY,
            double sourceWidth,
            double sourceHeight,
            double x,
            double y,
            double width,
            double height,
            Paint paint) {
        image.checkRectangle(sourceX, sourceY, sourceWidth, sourceHeight);
        if (Math.max(sourceWidth, sourceHeight) > OversizeDraw.MAX_SIDE) {
            enterUnitSquare(x, y, width, height, 0);
            OversizeDraw.draw(this, image, sourceX, sourceY, sourceWidth, sourceHeight, Flip.NONE, Color.WHITE, paint);
            restore();
        } else {
            part(image, sourceX, sourceY, sourceWidth, sourceHeight, x, y, width, height, Color.WHITE, paint);
        }
    }

    /** Draws a region at its own size, with its top left corner at a point. */
    public void draw(ImageRegion region, double x, double y) {
        draw(region, x, y, Paint.DEFAULT);
    }

    /** Draws a region at its own size, with its top left corner at a point. */
    public void draw(ImageRegion region, double x, double y, Paint paint) {
        draw(region, x, y, region.width(), region.height(), paint);
    }

    /** Draws a region stretched over a rectangle. */
    public void draw(ImageRegion region, double x, double y, double width, double height, Paint paint) {
        draw(region, x, y, width, height, 0, Flip.NONE, Color.WHITE, paint);
    }

    /**
     * Draws a sprite: a region, flipped, stretched over a rectangle, and then turned about the rectangle's centre.
     *
     * @param tint a {@linkplain Color colour} that multiplies the pixels, along with the paint's; its alpha is the
     *     sprite's opacity, and white changes nothing
     */
    public void draw(
            ImageRegion region,
            double x,
            double y,
            double width,
            double height,
            double rotation,
            Flip flip,
            int tint,
            Paint paint) {
        if (region.oversize) {
            enterUnitSquare(x, y, width, height, rotation);
            OversizeDraw.draw(
                    this, region.image(), region.x(), region.y(), region.width(), region.height(), flip, tint, paint);
            restore();
        } else {
            writer.write(region, x, y, x + width, y + height, rotation, paint.tinted(tint), flip.flags | paint.flags);
        }
    }

    /** The same as {@link #draw(ImageRegion, double, double, double, double, double, Flip, int, Paint)}, but faster. */
    public void draw(
            ImageRegion region,
            float x,
            float y,
            float width,
            float height,
            float rotation,
            Flip flip,
            int tint,
            Paint paint) {
        int flags = flip.flags | paint.flags;
        if (!writer.tryWrite(region, x, y, x + width, y + height, rotation, paint.tinted(tint), flags)) {
            draw(region, (double) x, y, width, height, rotation, flip, tint, paint);
        }
    }

    /** The same again for whole numbers, which Java would otherwise round to floats. */
    public void draw(
            ImageRegion region, int x, int y, int width, int height, float rotation, Flip flip, int tint, Paint paint) {
        draw(region, (double) x, (double) y, (double) width, (double) height, rotation, flip, tint, paint);
    }

    /**
     * Draws many sprites that show one region.
     *
     * @param sprites {@link #SPRITE_FLOATS} floats for each sprite: x, y, width, height and rotation
     * @param tints a tint for each sprite, or null for none
     * @param first the index of the first sprite to draw
     */
    public void drawAll(
            ImageRegion region, float[] sprites, int @Nullable [] tints, int first, int count, Paint paint) {
        bulk.draw(region, sprites, tints, first, count, paint);
    }

    /**
     * Draws many sprites, each with its own region.
     *
     * @see #drawAll(ImageRegion, float[], int[], int, int, Paint)
     */
    public void drawAll(
            ImageRegion[] regions, float[] sprites, int @Nullable [] tints, int first, int count, Paint paint) {
        bulk.draw(regions, sprites, tints, first, count, paint);
    }

    /** Draws a source rectangle that is known to be valid and to fit in a texture. */
    void part(
            Image image,
            double sourceX,
            double sourceY,
            double sourceWidth,
            double sourceHeight,
            double x,
            double y,
            double width,
            double height,
            int tint,
            Paint paint) {
        long origin = RegionTable.pack(sourceX, sourceY);
        long size = RegionTable.pack(sourceWidth, sourceHeight);
        writer.write(image.bitmap(), origin, size, x, y, x + width, y + height, paint.tinted(tint), paint.flags);
    }

    /** Saves, and makes a sprite's rectangle the unit square. */
    private void enterUnitSquare(double x, double y, double width, double height, double rotation) {
        save();
        translate(x + width / 2, y + height / 2);
        rotate(rotation);
        concat(width, 0, 0, height, -width / 2, -height / 2);
    }

    private void fillRect(double x, double y, double width, double height, int tint, Paint paint) {
        double x0 = x;
        double y0 = y;
        double x1 = x + width;
        double y1 = y + height;
        if (state.isVast(width, height)) {
            x0 = nearView(x0, visibleLeft(), visibleRight());
            x1 = nearView(x1, visibleLeft(), visibleRight());
            y0 = nearView(y0, visibleTop(), visibleBottom());
            y1 = nearView(y1, visibleTop(), visibleBottom());
        }
        writer.write(SOLID, x0, y0, x1, y1, 0, paint.tinted(tint), paint.flags & Quad.ADDITIVE);
    }

    /** Moves an edge that lies far outside a visible span to just outside it, where a float can place it well. */
    private static double nearView(double edge, double least, double most) {
        return Math.max(least - (most - least), Math.min(most + (most - least), edge));
    }

    /** Brings "as far as it goes", such as {@code Double.MAX_VALUE}, within the range that a clip can hold. */
    private static double finite(double coordinate) {
        return Math.abs(coordinate) > 1e15 ? Math.copySign(1e15, coordinate) : coordinate;
    }
}
