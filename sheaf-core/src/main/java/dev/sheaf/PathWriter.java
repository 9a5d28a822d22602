package dev.sheaf;

import dev.sheaf.internal.coverage.Cells;
import dev.sheaf.internal.coverage.Coverage;
import dev.sheaf.internal.coverage.CoverageCache;
import dev.sheaf.internal.coverage.CoverageMaker;
import dev.sheaf.internal.path.PathData;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Kind;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Recording;
import org.jspecify.annotations.Nullable;

/** Records a path as strips of {@link Cells}. */
final class PathWriter {
    private final Recording recording;
    private final CanvasState state;
    private final Pen pen;
    private final CoverageMaker maker;
    private final Box visible = new Box();

    PathWriter(Recording recording, CanvasState state, Pen pen, CoverageMaker maker) {
        this.recording = recording;
        this.state = state;
        this.pen = pen;
        this.maker = maker;
    }

    /** Fills a path, or strokes it if there is a stroke. */
    void draw(VectorPath path, @Nullable Stroke stroke, int tint, Paint paint) {
        draw(path, state.matrix(), stroke, tint, paint);
    }

    /** Does so under a transform of its own. The paint stays in the canvas's coordinates. */
    void draw(VectorPath path, Matrix toPixels, @Nullable Stroke stroke, int tint, Paint paint) {
        if (place(path.data, stroke, toPixels)) {
            drawPlaced(path.data, path.fillRule(), stroke, tint, paint, path);
        }
    }

    /** Fills a builder's path, or strokes it if there is a stroke. */
    void draw(PathBuilder path, @Nullable Stroke stroke, int tint, Paint paint) {
        if (place(path.data, stroke, state.matrix())) {
            drawPlaced(path.data, path.fillRule(), stroke, tint, paint, null);
        }
    }

    /** Fills a path that is in pixels, with the paint that was written last. */
    void fillPixels(PathBuilder path, int tint, Paint paint, int paintRow) {
        if (place(path.data, null, Pen.PIXELS)) {
            Coverage coverage = maker.bin(path.data, false, null);
            pen.begin(paint, tint, false, paintRow);
            addStrips(coverage, false);
        }
    }

    private void drawPlaced(
            PathData path, FillRule rule, @Nullable Stroke stroke, int tint, Paint paint, @Nullable VectorPath owner) {
        boolean evenOdd = stroke == null && rule == FillRule.EVEN_ODD;
        CoverageCache cache = owner == null ? null : owner.coverage();
        Coverage coverage = maker.find(cache);
        int deferred = coverage == null ? maker.deferredStrips(path) : 0;
        if (deferred > 0) {
            pen.begin(paint, tint, false);
            addBlanks(deferred, evenOdd);
            maker.defer(path, owner == null, evenOdd, cache, recording.size() - deferred);
        } else {
            coverage = coverage == null ? maker.bin(path, evenOdd, cache) : coverage;
            pen.begin(paint, tint, false);
            addStrips(coverage, evenOdd);
        }
    }

    /** Tells whether a path may show, and if so has the maker place it. */
    private boolean place(PathData path, @Nullable Stroke stroke, Matrix matrix) {
        if (maker.place(path, stroke, matrix, state.cullBox(), state.clipBox())) {
            return true;
        }
        recording.countCulled();
        return false;
    }

    private void addBlanks(int count, boolean evenOdd) {
        pen.useSpace(maker.toPixels(), state.clip());
        for (int i = 0; i < count; i++) {
            pen.add(Kind.STRIP, 0, 0, 0, 0, evenOdd ? 1 : 0, 0);
        }
        pen.end(Features.PATHS);
    }

    private void addStrips(Coverage coverage, boolean evenOdd) {
        Matrix toPixels = maker.toPixels();
        visible.set(state.cullBox());
        visible.translate(-toPixels.tx, -toPixels.ty);
        visible.scale(1 / toPixels.a, 1 / toPixels.d);
        int cells = 2 * coverage.addTo(recording.data());
        pen.useSpace(toPixels, state.clip());
        int[] strips = coverage.strips();
        for (int at = 0, end = coverage.stripLength(); at < end; at += Coverage.STRIP_WORDS) {
            int left = strips[at];
            int top = strips[at + 1];
            int right = strips[at + 2];
            int bottom = strips[at + 3];
            if (right < visible.left || left > visible.right || bottom < visible.top || top > visible.bottom) {
                continue;
            }
            if (strips[at + 4] == Coverage.SOLID) {
                pen.addSolid(left, top, right, bottom);
            } else {
                pen.add(Kind.STRIP, left, top, right, bottom, evenOdd ? 1 : 0, cells + strips[at + 4]);
            }
        }
        pen.end(Features.PATHS);
    }
}
