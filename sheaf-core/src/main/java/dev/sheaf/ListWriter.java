package dev.sheaf;

import dev.sheaf.internal.coverage.Grids;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.BoxExtremes;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.PaintRows;
import dev.sheaf.internal.recording.QuadStore;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import java.util.Objects;

/**
 * Records a range of a {@link QuadList} as one record, which the GPU expands. Where that cannot give the picture, as under
 * a material or a blend that reads its target, it draws each entry on the canvas. So it does with a single entry that is too far
 * away, a shape that is too large, too hollow or too sheared for its quad, or a path that has no grid at this zoom. That never depends on the other entries.
 */
final class ListWriter {
    /** The shader counts whole units from the origin in an int. */
    private static final double MAX_REACH = 1 << 30;

    private final Canvas canvas;
    private final Recording recording;
    private final CanvasState state;
    private final QuadWriter sprites;
    private final Pen pen;
    private final EntryDrawer alone;
    private final Matrix matrix = new Matrix();
    private final Matrix own = new Matrix();
    private final Box bounds = new Box();
    private final Box entry = new Box();
    private final Box view = new Box();

    // For the list that is being drawn: its level of zoom, and the data row of its figures.
    private int level;
    private int figures;

    ListWriter(Canvas canvas, Recording recording, CanvasState state, QuadWriter sprites, Pen pen, EntryDrawer alone) {
        this.canvas = canvas;
        this.recording = recording;
        this.state = state;
        this.sprites = sprites;
        this.pen = pen;
        this.alone = alone;
    }

    void draw(QuadList list, int from, int to, int tint, Paint paint) {
        Objects.checkFromToIndex(from, to, list.size());
        QuadStore store = list.store;
        if (from == to || !findBounds(store, from, to)) {
            recording.countCulled(to - from);
            return;
        }
        if (!state.isRecorded()) {
            state.record();
        }
        boolean together = suitsGpu(store, from, to, paint) && hasRoom(store, to - from);
        if (together && addFigures(list) && allSuitGpu(store)) {
            record(list, from, to, tint, paint);
            return;
        }
        for (int start = from, end; start < to; start = end + 1) {
            end = start;
            while (together && end < to && suitsGpu(list, end)) {
                end++;
            }
            if (start < end && findBounds(store, start, end)) {
                record(list, start, end, tint, paint);
            } else {
                recording.countCulled(end - start);
            }
            if (end < to) {
                drawEntry(list, end, tint, paint);
            }
        }
    }

    void prefetch(QuadList list) {
        recording.checkOpen();
        recording.lists().prefetch(list.store);
    }

    /** A path's strips take less room than its grid, so the canvas takes over when the data grows large. */
    private boolean hasRoom(QuadStore store, int entries) {
        Words data = recording.data().rows();
        return recording.lists().hasRoom(store, entries)
                && ((store.features() & Features.PATHS) == 0 || data.rows() < data.room());
    }

    /** Adds the rows of a list's paths and meshes, and tells that all of those have any. If it does not, they still may. */
    private boolean addFigures(QuadList list) {
        int features = list.store.features();
        if ((features & (Features.PATHS | Features.MESHES)) == 0) {
            return true;
        }
        level = (features & Features.PATHS) == 0 ? Grids.NO_LEVEL : FigureTable.levelOf(state.matrix());
        entry.set(state.clipBox());
        entry.grow(ShapeWriter.MAX_FRINGE, ShapeWriter.MAX_FRINGE);
        matrix.setInverse(state.matrix());
        view.setBounds(matrix, entry.left, entry.top, entry.right, entry.bottom, false);
        FigureTable table = list.table(level);
        figures = table.addTo(recording.data(), list.store, view);
        return table.allFit();
    }

    /** Adds the record for a range whose bounds have just been found. */
    private void record(QuadList list, int from, int to, int tint, Paint paint) {
        QuadStore store = list.store;
        double originX = Math.floor(state.originX());
        double originY = Math.floor(state.originY());
        int number = recording.lists().add(recording.size(), store, from, to, originX, originY, figures);
        addRegions(list.regions);
        int features = store.features() | addBrushes(list.brushes, store.hasShapes());
        matrix.set(state.matrix());
        matrix.concat(1, 0, 0, 1, originX, originY);
        pen.beginSprites(paint, tint, Pen.NOTHING);
        pen.useSpace(matrix, state.clip());
        pen.addList(bounds, number);
        if (paint.isBare() && !store.hasShapes()) {
            recording.passes().addHidden(to - from - 1);
        }
        pen.end(features);
    }

    private void addRegions(Slots<ImageRegion> regions) {
        for (int slot = 0; slot < regions.count(); slot++) {
            ImageRegion region = regions.value(slot);
            int row = region == null ? sprites.indexOf(Pen.SOLID, 0) : sprites.indexOf(region, regions.flags(slot));
            recording.lists().addRegion(row);
        }
    }

    /** Returns the {@link Features} that they need. Only a shape shows a gradient. */
    private int addBrushes(Slots<Object> brushes, boolean shapes) {
        int features = Features.NONE;
        for (int slot = 1; slot < brushes.count(); slot++) {
            Object kept = brushes.value(slot);
            Brush brush = MeshPaint.brushOf(kept);
            int row = PaintRows.PLAIN;
            if (kept instanceof MeshPaint paint) {
                row = canvas.meshes.writePaint(paint);
                features |= paint.features();
            } else if (shapes && Material.baseOf(brush) instanceof Gradient gradient) {
                row = pen.paints.writeLocal(gradient);
            }
            features |= row == PaintRows.PLAIN ? Features.NONE : pen.paints.features();
            recording.lists().addBrush(row, Material.tinted(brush, Color.WHITE));
        }
        return features;
    }

    /** Finds the pixels that the entries may touch, and tells whether they have to be recorded. */
    private boolean findBounds(QuadStore store, int from, int to) {
        if (store.bounds().isEmpty() || !(Math.abs(state.matrix().determinant()) > 0)) {
            return false;
        }
        bounds.set(store.bounds());
        toPixels(bounds, store.hasShapes() ? store.extremes().fringe(state.matrix()) : 0);
        if (state.isInLayer() && !bounds.isEmpty()) {
            // These bounds decide a layer's size, which must not depend on what the list held before.
            bounds.set(0, 0, 0, 0);
            for (int index = from; index < to; index++) {
                if (store.readBounds(index, entry)) {
                    toPixels(entry, store.isShape(index) ? fringe(store, index) : 0);
                    bounds.include(entry);
                }
            }
        }
        return !bounds.isEmpty();
    }

    private void toPixels(Box box, double fringe) {
        box.setBounds(state.matrix(), box.left, box.top, box.right, box.bottom, false);
        double spread = fringe < ShapeWriter.MAX_FRINGE ? fringe : ShapeWriter.MAX_FRINGE;
        box.grow(spread, spread);
        box.intersect(state.cullBox());
    }

    /** Returns how many pixels the quad for a shape's smooth edge reaches beyond it. */
    private double fringe(QuadStore store, int index) {
        store.readMatrix(index, own);
        matrix.set(state.matrix());
        matrix.concat(own);
        return Math.max(matrix.fringeX(), matrix.fringeY());
    }

    /** Tells, with no look at the entries, that the GPU can place each. If it does not, they may still suit it. */
    private boolean allSuitGpu(QuadStore store) {
        BoxExtremes most = store.extremes();
        return isNear(store.bounds())
                && (!store.hasShapes()
                        || suitsFormula(most.side(), most.side(), most.hollow(), most.fringe(state.matrix())));
    }

    private boolean suitsGpu(QuadList list, int index) {
        QuadStore store = list.store;
        if (!store.readBounds(index, entry)) {
            return true;
        }
        // A figure with no rows draws nothing, which is right for one that cannot show.
        Figure figure = list.figures.value(store.figureSlot(index));
        return isNear(entry)
                && (!store.isShape(index) || suitsFormula(store, index))
                && (figure == null || !entry.touches(view) || figure.fits(level));
    }

    private boolean suitsFormula(QuadStore store, int index) {
        store.readMatrix(index, own);
        double hollow = store.hollow(index) * Math.abs(own.determinant());
        return suitsFormula(entry.width(), entry.height(), hollow, fringe(store, index));
    }

    private boolean suitsFormula(double width, double height, double hollow, double fringe) {
        return fringe <= ShapeWriter.MAX_FRINGE
                && !state.isVast(width, height)
                && hollow * Math.abs(state.matrix().determinant()) < ShapeWriter.MAX_HOLLOW_AREA;
    }

    private boolean suitsGpu(QuadStore store, int from, int to, Paint paint) {
        return paint.isBare()
                || (paint.code == null
                        && paint.sampling() != Sampling.BICUBIC
                        && paint.edges() != Edges.SMOOTH
                        && paint.method.factorsFor(state.hasHardClip()) != null
                        && !store.hasShapes(from, to)
                        && !store.hasAdditive(from, to));
    }

    private boolean isNear(Box local) {
        double distance = Math.abs(local.centreX() - state.originX()) + Math.abs(local.centreY() - state.originY());
        return distance + local.width() + local.height() < MAX_REACH;
    }

    private void drawEntry(QuadList list, int index, int tint, Paint paint) {
        if (list.store.readBounds(index, entry)) {
            alone.draw(list, index, tint, paint);
        } else {
            recording.countCulled();
        }
    }
}
