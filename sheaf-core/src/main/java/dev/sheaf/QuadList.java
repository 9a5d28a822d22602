package dev.sheaf;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Kind;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.QuadStore;
import dev.sheaf.internal.recording.Words;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Sprites and boxes that stay on the GPU from frame to frame. {@linkplain Canvas#draw(QuadList) Drawing} a list costs
 * the same however long it is, under any transform, clip and tint, and shares draw calls with everything else. A change
 * uploads only the entries that it touched.
 *
 * <pre>{@code
 * QuadList stars = new QuadList().resize(100_000);
 * stars.setSprite(7, star, x, y, 8, 8, 0, Flip.NONE, Color.WHITE, Paint.DEFAULT);
 * canvas.draw(stars);
 * }</pre>
 *
 * <p>A draw shows the list as it was when the draw was recorded, so changing one that a frame or a kept batch has already
 * drawn copies it. Any number of threads and renderers may draw a list while none changes it.
 */
public final class QuadList {
    /** The most entries in a list. */
    public static final int MAX_SIZE = 1 << 24;

    /** A canvas brings the sides of a larger box near the view first, which a list cannot. */
    private static final double MAX_BOX = 1 << 14;

    QuadStore store = new QuadStore();
    final Slots<ImageRegion> regions = new Slots<>();
    final Slots<Brush> brushes = new Slots<>();

    /** Makes an empty list. */
    public QuadList() {}

    /**
     * Tells whether an entry can have a paint. That has the usual or the additive blend and no filter. It may have a gradient,
     * or a {@link Material} that tints a gradient or nothing, and goes on changing.
     */
    public static boolean holds(Paint paint) {
        return paint.filter == null
                && paint.code == null
                && paint.method.isUsual()
                && !(Material.baseOf(paint.brush) instanceof ImagePattern)
                && paint.sampling() != Sampling.BICUBIC
                && paint.edges() == Edges.AUTO;
    }

    /**
     * Tells whether an entry can be a rounded rectangle, filled or with a stroke. It has four like corners, and its position and
     * size are under 16,384. A stroke has a width, and neither dashes nor bevels.
     */
    public static boolean holds(RoundRect rect, @Nullable Stroke stroke) {
        double border = stroke == null ? 0 : stroke.width();
        return rect.hasLikeCorners()
                && Math.max(Math.abs(rect.x()), Math.abs(rect.y())) < MAX_BOX
                && rect.width() + rect.height() + border < MAX_BOX
                && (stroke == null
                        || (Math.min((float) border, Math.min(rect.width(), rect.height())) > 0
                                && !stroke.isDashed()
                                && ShapeWriter.outerRadius(rect.topLeft(), stroke, border) >= 0));
    }

    /** Tells whether an entry can show a region: one that fits in a texture, and is mipmapped only if it is in memory. */
    public static boolean holds(ImageRegion region, Sampling sampling) {
        return !region.uncommon || (!region.oversize && sampling != Sampling.MIPMAP);
    }

    public int size() {
        return store.size();
    }

    /** Returns a number that grows with each change. */
    public long version() {
        return store.log().version();
    }

    /** Drops entries from the end, or adds empty ones. */
    public QuadList resize(int size) {
        if (size < 0 || size > MAX_SIZE) {
            throw new IllegalArgumentException("A list holds 0 to %d entries, not %d".formatted(MAX_SIZE, size));
        }
        for (int index = size; index < size(); index++) {
            clear(index);
        }
        if (size != size()) {
            writable().resize(size);
        }
        return this;
    }

    /**
     * Makes an entry a sprite, as {@link Canvas} draws one, and keeps its transform. The position is held as floats; a
     * {@linkplain #setTransform transform} can place a sprite further out.
     *
     * @throws IllegalArgumentException unless a list {@link #holds} the paint and the region
     */
    public void setSprite(
            int index,
            ImageRegion region,
            double x,
            double y,
            double width,
            double height,
            double rotation,
            Flip flip,
            int tint,
            Paint paint) {
        check(index, paint);
        if (!holds(region, paint.sampling())) {
            throw new IllegalArgumentException("A list cannot hold %s with %s sampling; draw it on the canvas"
                    .formatted(region, paint.sampling()));
        }
        int slot = regions.take(region, paint.flags, store.regionSlot(index));
        set(
                index,
                x,
                y,
                x + width,
                y + height,
                QuadWriter.angle(rotation),
                paint.tinted(tint),
                slot | flip.flags | paint.flags,
                Kind.SPRITE << Quad.KIND_SHIFT
                        | takeBrush(index, paint.brush instanceof Material ? paint.brush : null));
    }

    /**
     * Makes an entry a filled rectangle with smooth edges and four like corners, and keeps its transform.
     *
     * @throws IllegalArgumentException unless a list {@link #holds} the paint
     */
    public void setRoundRect(
            int index, double x, double y, double width, double height, double radius, int tint, Paint paint) {
        check(index, paint);
        setBox(index, x, y, width, height, RoundRect.fitRadius(width, height, radius), 0, tint, paint);
    }

    /**
     * Makes an entry a rounded rectangle with smooth edges, filled or with a stroke, and keeps its transform.
     *
     * @throws IllegalArgumentException unless a list {@link #holds} the paint, and the rectangle with the stroke
     */
    public void setRoundRect(int index, RoundRect rect, @Nullable Stroke stroke, int tint, Paint paint) {
        check(index, paint);
        if (!holds(rect, stroke)) {
            throw new IllegalArgumentException(
                    "A list cannot hold %s with the stroke %s; draw it on the canvas".formatted(rect, stroke));
        }
        double border = stroke == null ? 0 : stroke.width();
        setBox(
                index,
                rect.x() - border / 2,
                rect.y() - border / 2,
                rect.width() + border,
                rect.height() + border,
                stroke == null ? rect.topLeft() : ShapeWriter.outerRadius(rect.topLeft(), stroke, border),
                border,
                tint,
                paint);
    }

    /** Gives an entry a transform of its own, given as the parts of a {@link Transform}. It applies before the canvas's. */
    public void setTransform(int index, double a, double b, double c, double d, double tx, double ty) {
        Objects.checkIndex(index, size());
        writable().setMatrix(index, a, b, c, d, tx, ty);
    }

    /** Empties an entry, and takes away its transform. */
    public void clear(int index) {
        Objects.checkIndex(index, size());
        regions.take(null, 0, store.regionSlot(index));
        takeBrush(index, null);
        writable().clear(index);
    }

    /** Returns the last entry of a range whose bounds touch a box, or -1. It looks at each entry that it passes. */
    public int lastTouching(int from, int to, Rect area) {
        Objects.checkFromToIndex(from, to, size());
        Box entry = new Box();
        for (int index = to - 1; index >= from; index--) {
            if (store.readBounds(index, entry)
                    && entry.left <= area.right()
                    && entry.right >= area.left()
                    && entry.top <= area.bottom()
                    && entry.bottom >= area.top()) {
                return index;
            }
        }
        return -1;
    }

    /** Returns the left side of a box that holds every entry. It may be larger than need be, and has no area if they have none. */
    public double left() {
        return store.bounds().left;
    }

    public double top() {
        return store.bounds().top;
    }

    public double right() {
        return store.bounds().right;
    }

    public double bottom() {
        return store.bounds().bottom;
    }

    private void check(int index, Paint paint) {
        Objects.checkIndex(index, size());
        if (!holds(paint)) {
            throw new IllegalArgumentException(
                    "An entry cannot have %s; draw the list with that paint".formatted(paint));
        }
    }

    private void setBox(
            int index,
            double x,
            double y,
            double width,
            double height,
            double radius,
            double border,
            int tint,
            Paint paint) {
        int kind = Kind.BOX << Quad.KIND_SHIFT | ((paint.flags & Quad.ADDITIVE) == 0 ? 0 : Quad.SHAPE_ADDITIVE);
        regions.take(null, 0, store.regionSlot(index));
        int brush = takeBrush(index, paint.brush);
        set(index, x, y, x + width, y + height, (float) border, paint.tinted(tint), Words.bits(radius), kind | brush);
        if (Material.baseOf(paint.brush) != null && !store.isTransformed(index)) {
            // On the GPU a paint is part of a state, which only an entry with a transform has to itself.
            writable().setMatrix(index, 1, 0, 0, 1, 0, 0);
        }
    }

    private int takeBrush(int index, @Nullable Brush brush) {
        return brushes.take(brush, 0, store.brushSlot(index));
    }

    private void set(
            int index, double x0, double y0, double x1, double y1, float angle, int color, int source, int kind) {
        writable().set(index, (float) x0, (float) y0, (float) x1, (float) y1, angle, color, source, kind);
    }

    private QuadStore writable() {
        if (store.isHeld()) {
            store = store.copy();
        }
        return store;
    }
}
