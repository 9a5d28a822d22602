package dev.sheaf;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Kind;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.QuadStore;
import dev.sheaf.internal.recording.Recording;
import java.util.List;
import java.util.Objects;

/**
 * Records a range of a {@link QuadList} as one record, which the GPU expands. Where that cannot give the picture, as under
 * a material or a blend that reads its target, it draws each entry on the canvas.
 */
final class ListWriter {
    /** The shader counts whole units from the origin in an int. */
    private static final double MAX_REACH = 1 << 30;

    /** Holds the centre of every pixel that a smooth edge touches. */
    private static final double FRINGE = 0.5;

    /** The paint that an entry's flags stand for, by the bits from MIPMAP to ADDITIVE. */
    private static final Paint[] PAINTS = new Paint[16];

    static {
        for (Sampling sampling :
                List.of(Sampling.LINEAR, Sampling.MIPMAP, Sampling.NEAREST, Sampling.NEAREST_TIES_DOWN)) {
            for (Blend blend : List.of(Blend.SRC_OVER, Blend.ADDITIVE)) {
                Paint paint = Paint.DEFAULT.withSampling(sampling).withBlend(blend);
                PAINTS[paint.flags / Quad.MIPMAP] = paint;
            }
        }
    }

    private final Canvas canvas;
    private final Recording recording;
    private final CanvasState state;
    private final QuadWriter sprites;
    private final ShapeWriter shapes;
    private final Pen pen;
    private final Matrix matrix = new Matrix();
    private final Box bounds = new Box();
    private final Box entry = new Box();

    ListWriter(Canvas canvas, Recording recording, CanvasState state, QuadWriter sprites, ShapeWriter shapes, Pen pen) {
        this.canvas = canvas;
        this.recording = recording;
        this.state = state;
        this.sprites = sprites;
        this.shapes = shapes;
        this.pen = pen;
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
        double originX = Math.floor(state.originX());
        double originY = Math.floor(state.originY());
        boolean hard = QuadList.holds(paint) || !store.hasBoxes(from, to);
        if (!suitsGpu(paint, hard)
                || !isNear(store.bounds(), originX, originY)
                || !recording.lists().hasRoom(store, to - from)) {
            for (int index = from; index < to; index++) {
                drawEntry(list, index, tint, paint);
            }
            return;
        }
        int number = recording.lists().add(recording.size(), store, from, to, originX, originY);
        for (int slot = 0; slot < list.regions.count(); slot++) {
            ImageRegion region = list.regions.region(slot);
            recording
                    .lists()
                    .addRegion(sprites.indexOf(
                            region == null ? Pen.SOLID : region, region == null ? 0 : list.regions.flags(slot)));
        }
        matrix.set(state.matrix());
        matrix.concat(1, 0, 0, 1, originX, originY);
        pen.beginSprites(paint, tint, Pen.NOTHING);
        pen.useSpace(matrix, state.clip());
        pen.add(
                Kind.LIST,
                (float) bounds.left,
                (float) bounds.top,
                (float) bounds.right,
                (float) bounds.bottom,
                0,
                number);
        if (QuadList.holds(paint) && !store.hasBoxes()) {
            recording.passes().addHidden(to - from - 1);
        }
        pen.end(store.hasBoxes() ? Features.SHAPES : Features.NONE);
    }

    /** Finds the pixels that the entries may touch, and tells whether they have to be recorded. */
    private boolean findBounds(QuadStore store, int from, int to) {
        if (store.bounds().isEmpty() || !(Math.abs(state.matrix().determinant()) > 0)) {
            return false;
        }
        bounds.set(store.bounds());
        toPixels(bounds, store.hasBoxes());
        if (state.isInLayer() && !bounds.isEmpty()) {
            // These bounds decide a layer's size, which must not depend on what the list held before.
            bounds.set(0, 0, 0, 0);
            for (int index = from; index < to; index++) {
                if (store.readBounds(index, entry)) {
                    toPixels(entry, store.regionSlot(index) == QuadStore.NO_REGION);
                    bounds.include(entry);
                }
            }
        }
        return !bounds.isEmpty();
    }

    private void toPixels(Box box, boolean smooth) {
        box.setBounds(state.matrix(), box.left, box.top, box.right, box.bottom, false);
        if (smooth) {
            box.grow(FRINGE, FRINGE);
        }
        box.intersect(state.cullBox());
    }

    private boolean suitsGpu(Paint paint, boolean hard) {
        return QuadList.holds(paint)
                || (hard
                        && paint.code == null
                        && paint.sampling() != Sampling.BICUBIC
                        && paint.edges() != Edges.SMOOTH
                        && paint.method.factorsFor(state.hasHardClip()) != null);
    }

    private static boolean isNear(Box local, double x, double y) {
        return Math.abs(local.centreX() - x) + Math.abs(local.centreY() - y) + local.width() + local.height()
                < MAX_REACH;
    }

    private void drawEntry(QuadList list, int index, int tint, Paint paint) {
        QuadStore store = list.store;
        if (!store.readBounds(index, entry)) {
            recording.countCulled();
            return;
        }
        double x = store.floatAt(index, Quad.CORNERS);
        double y = store.floatAt(index, Quad.CORNERS + 1);
        double width = store.floatAt(index, Quad.CORNERS + 2) - x;
        double height = store.floatAt(index, Quad.CORNERS + 3) - y;
        ImageRegion region = list.regions.region(store.regionSlot(index));
        int source = store.word(index, Quad.SOURCE);
        boolean additiveBox = (store.word(index, Quad.STATE) & Quad.SHAPE_ADDITIVE) != 0;
        int flags = region != null ? source : additiveBox ? Quad.ADDITIVE : 0;
        Paint own = QuadList.holds(paint)
                ? PAINTS[(flags | (paint.flags & Quad.ADDITIVE)) / Quad.MIPMAP % PAINTS.length]
                : paint;
        int color = Color.multiply(store.word(index, Quad.COLOR), QuadList.holds(paint) ? paint.tinted(tint) : tint);
        store.readMatrix(index, matrix);
        canvas.save();
        try {
            canvas.concat(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty);
            if (region == null) {
                shapes.roundRect(x, y, width, height, store.floatAt(index, Quad.SOURCE), null, color, own);
            } else {
                Flip flip = Flip.of(
                        (source & Quad.FLIP_X) != 0, (source & Quad.FLIP_Y) != 0, (source & Quad.TRANSPOSE) != 0);
                canvas.draw(region, x, y, width, height, store.floatAt(index, Quad.ANGLE), flip, color, own);
            }
        } finally {
            canvas.restore();
        }
    }
}
