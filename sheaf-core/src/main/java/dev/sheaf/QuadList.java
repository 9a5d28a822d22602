package dev.sheaf;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Kind;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.QuadStore;
import dev.sheaf.internal.recording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Sprites, boxes, paths and meshes that stay on the GPU from frame to frame. {@linkplain Canvas#draw(QuadList) Drawing} a list costs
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

    /** The most entries that a mesh can take. */
    public static final int MAX_MESH_ENTRIES = 1 << (Integer.SIZE - Quad.PIECE_SHIFT);

    /** The levels of zoom for which paths are kept ready. */
    private static final int KEPT_LEVELS = 8;

    /** A canvas brings the sides of a larger box near the view first, which a list cannot. */
    private static final double MAX_BOX = 1 << 14;

    QuadStore store = new QuadStore();
    final Slots<ImageRegion> regions = new Slots<>();
    final Slots<Figure> figures = new Slots<>();

    /** Each is a {@link Brush}, or for a mesh a {@link MeshPaint}. */
    final Slots<Object> brushes = new Slots<>();

    /** The one that was drawn last comes first. */
    private final List<FigureTable> tables = new ArrayList<>(0);

    private final Matrix own = new Matrix();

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
                && isNear(rect.x(), rect.y(), rect.width() + rect.height() + border)
                && (stroke == null
                        || (Math.min((float) border, Math.min(rect.width(), rect.height())) > 0
                                && !stroke.isDashed()
                                && ShapeWriter.outerRadius(rect.topLeft(), stroke, border) >= 0));
    }

    /**
     * Tells whether an entry can be a path, filled or with a stroke. Its position and size are under 16,384, and a stroke is no
     * hairline.
     */
    public static boolean holds(VectorPath path, @Nullable Stroke stroke) {
        Rect bounds = path.bounds();
        return isNear(
                        bounds.left(),
                        bounds.top(),
                        bounds.width() + bounds.height() + (stroke == null ? 0 : stroke.width()))
                && (stroke == null || !stroke.isHairline());
    }

    /**
     * Returns how many entries a mesh takes, which is one for each triangle or pair of neighbours, or zero if a list cannot hold it. It has to be a
     * {@linkplain Mesh#copy() copy}, of triangles that have an area, whose position and size are under 16,384, with a texture that a list holds.
     */
    public static int entriesFor(Mesh mesh, Sampling sampling) {
        FixedMesh fixed = mesh.fixed;
        if (fixed == null || mesh.topology != Topology.TRIANGLES || fixed.records.size() > MAX_MESH_ENTRIES) {
            return 0;
        }
        float[] extent = fixed.extent;
        boolean held = isNear(extent[0], extent[1], extent[3] - extent[0] + extent[4] - extent[1])
                && extent[0] < extent[3]
                && extent[1] < extent[4]
                && Float.isFinite(extent[2] + extent[5])
                && mesh.hasFiniteTexCoords()
                && (mesh.texture == null || holds(mesh.texture, sampling));
        return held ? fixed.records.size() : 0;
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
        if (size == 0 && size() > 0 && figures.count() == 1) {
            regions.giveAllBack();
            brushes.giveAllBack();
            writable().empty();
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
        takeFigure(index, null);
        set(
                index,
                x,
                y,
                x + width,
                y + height,
                Float.floatToRawIntBits(QuadWriter.angle(rotation)),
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

    /**
     * Makes an entry a path with smooth edges, filled or with a stroke, and keeps its transform. Moving or turning it uploads only
     * that. While it shows at more than about 192 x 192 pixels, or is sheared, or the list is stretched, the canvas draws it.
     *
     * @throws IllegalArgumentException unless a list {@link #holds} the paint, and the path with the stroke
     */
    public void setPath(int index, VectorPath path, @Nullable Stroke stroke, int tint, Paint paint) {
        check(index, paint);
        if (!holds(path, stroke)) {
            throw new IllegalArgumentException(
                    "A list cannot hold %s with the stroke %s; draw it on the canvas".formatted(path, stroke));
        }
        store.readMatrix(index, own);
        PathFigure figure = PathFigure.of(path, stroke, own, figures.value(store.figureSlot(index)));
        Rect bounds = figure.bounds();
        regions.take(null, 0, store.regionSlot(index));
        int kind = kindOf(Kind.PATH, paint) | takeBrush(index, paint.brush);
        int slot = takeFigure(index, figure);
        set(index, bounds.left(), bounds.top(), bounds.right(), bounds.bottom(), slot, paint.tinted(tint), 0, kind);
        giveState(index);
    }

    /**
     * Makes {@linkplain #entriesFor entries} a mesh, from an index on, and keeps their transforms. Its bounds are stretched over a
     * rectangle, which mirrors it if its size is negative. The entries belong together: give them the same transform, and draw or
     * replace all or none of them.
     *
     * @throws IllegalArgumentException unless a list holds the paint and the mesh
     */
    public void setMesh(int first, Mesh mesh, double x, double y, double width, double height, int tint, Paint paint) {
        check(first, paint);
        mesh.check();
        int count = entriesFor(mesh, paint.sampling());
        if (count == 0) {
            throw new IllegalArgumentException(
                    "A list holds only a copy() of a small mesh of triangles; draw this one on the canvas");
        }
        Objects.checkFromIndexSize(first, count, size());
        for (int piece = 0; piece < count; piece++) {
            int index = first + piece;
            int source = regions.take(mesh.texture, paint.flags, store.regionSlot(index)) | paint.flags;
            int kind = kindOf(Kind.PIECE, paint) | takeBrush(index, mesh.paintedWith(paint));
            int slot = takeFigure(index, mesh.figure()) | piece << Quad.PIECE_SHIFT;
            set(index, x, y, x + width, y + height, slot, paint.tinted(tint), source, kind);
            giveState(index);
        }
    }

    /** Gives an entry a transform of its own, given as the parts of a {@link Transform}. It applies before the canvas's. */
    public void setTransform(int index, double a, double b, double c, double d, double tx, double ty) {
        Objects.checkIndex(index, size());
        writable().setMatrix(index, a, b, c, d, tx, ty);
        if (store.kind(index) == Kind.PATH && figures.value(store.figureSlot(index)) instanceof PathFigure old) {
            own.set(a, b, c, d, tx, ty);
            store.setFigure(index, takeFigure(index, PathFigure.of(old.path(), old.stroke(), own, old)));
        }
    }

    /** Empties an entry, and takes away its transform. */
    public void clear(int index) {
        Objects.checkIndex(index, size());
        regions.take(null, 0, store.regionSlot(index));
        takeBrush(index, null);
        takeFigure(index, null);
        writable().clear(index);
    }

    /**
     * Returns the last entry of a range whose bounds touch an area, or -1. It looks at each entry that it passes. An area with a
     * side at NaN touches nothing.
     */
    public int lastTouching(int from, int to, Rect area) {
        Objects.checkFromToIndex(from, to, size());
        Box sides = new Box();
        sides.set(area.left(), area.top(), area.right(), area.bottom());
        if (Double.isNaN(sides.width() + sides.height())) {
            return -1;
        }
        Box entry = new Box();
        for (int index = to - 1; index >= from; index--) {
            if (store.readBounds(index, entry) && entry.touches(sides)) {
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

    /** Returns the rows of its figures for a level of zoom. Drawing threads may ask at once. */
    synchronized FigureTable table(int level) {
        int at = 0;
        while (at < tables.size() && tables.get(at).level != level) {
            at++;
        }
        tables.add(0, at < tables.size() ? tables.remove(at) : new FigureTable(figures, level));
        if (tables.size() > KEPT_LEVELS) {
            tables.remove(KEPT_LEVELS);
        }
        return tables.get(0);
    }

    private static boolean isNear(double x, double y, double sides) {
        return Math.max(Math.abs(x), Math.abs(y)) < MAX_BOX && sides < MAX_BOX;
    }

    private static int kindOf(int shape, Paint paint) {
        return shape << Quad.KIND_SHIFT | ((paint.flags & Quad.ADDITIVE) == 0 ? 0 : Quad.SHAPE_ADDITIVE);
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
        regions.take(null, 0, store.regionSlot(index));
        takeFigure(index, null);
        int kind = kindOf(Kind.BOX, paint) | takeBrush(index, paint.brush);
        set(index, x, y, x + width, y + height, Words.bits(border), paint.tinted(tint), Words.bits(radius), kind);
        if (Material.baseOf(paint.brush) != null) {
            giveState(index);
        }
    }

    /** On the GPU a paint and a figure's coordinates are part of a state, which only an entry with a transform has to itself. */
    private void giveState(int index) {
        if (!store.isTransformed(index)) {
            writable().setMatrix(index, 1, 0, 0, 1, 0, 0);
        }
    }

    private int takeBrush(int index, @Nullable Object brush) {
        return brushes.take(brush, 0, store.brushSlot(index));
    }

    /** Another figure may get the slot that the entry had, and leave its words the same. So this logs the change. */
    private int takeFigure(int index, @Nullable Figure figure) {
        int old = store.figureSlot(index);
        if (Objects.equals(figure, figures.value(old))) {
            return old;
        }
        writable().touch(index);
        return figures.take(figure, 0, old);
    }

    private void set(
            int index, double x0, double y0, double x1, double y1, int angle, int color, int source, int kind) {
        writable().set(index, (float) x0, (float) y0, (float) x1, (float) y1, angle, color, source, kind);
    }

    private QuadStore writable() {
        if (store.isHeld()) {
            store = store.copy();
        }
        return store;
    }
}
