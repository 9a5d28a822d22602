package dev.sheaf.internal.coverage;

import dev.sheaf.Stroke;
import dev.sheaf.internal.path.PathData;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Recording;
import org.jspecify.annotations.Nullable;

/** Finds or makes the coverage of paths for one canvas. Each is {@linkplain #place placed}, and then binned if need be. */
public final class CoverageMaker {
    /** A path of more verbs is binned at once: its copy would be large, and it may be refused. */
    private static final int MAX_DEFERRED_VERBS = 512;

    /** A stroke more pixels wide than this is dropped. Its curves would take more points than an outline may have. */
    private static final double MAX_PEN = 1 << 30;

    private final BinningQueue queue;
    private final CellBinner binner = new CellBinner();
    private final Placement placement = new Placement();
    private final Box bounds = new Box();
    private final Box pixels = new Box();
    private final Matrix toPixels = new Matrix();

    public CoverageMaker(Recording recording) {
        queue = new BinningQueue(recording);
        recording.setDeferred(queue);
    }

    /**
     * Chooses the cells of a fill, or of a stroke if it is given one, and tells whether any of them can show.
     *
     * @param wanted what the path has to touch to be placed
     * @param visible the pixels that need cells
     */
    public boolean place(PathData path, @Nullable Stroke stroke, Matrix canvas, Box wanted, Box visible) {
        if (path.isEmpty() || !path.isFinite() || !(Math.abs(canvas.determinant()) > 0)) {
            return false;
        }
        if (stroke != null && stroke.width() * (canvas.reachX(1, 1) + canvas.reachY(1, 1)) > 2 * MAX_PEN) {
            return false;
        }
        path.readBounds(bounds);
        Placement.setBounds(bounds, stroke, canvas, pixels);
        pixels.grow(1, 1);
        pixels.intersect(wanted);
        if (pixels.isEmpty()) {
            return false;
        }
        placement.choose(bounds, stroke, canvas, visible, toPixels);
        return !placement.window.isEmpty();
    }

    /** Returns the wanted pixels that the placed path may touch. */
    public Box pixels() {
        return pixels;
    }

    /** Returns the upright transform from the units of the placed path to pixels. */
    public Matrix toPixels() {
        return toPixels;
    }

    /** Returns the placed path's coverage, if it is known. */
    public @Nullable Coverage find(@Nullable CoverageCache cache) {
        return cache == null ? null : cache.find(placement);
    }

    /** Returns the placed path's coverage, which stands until the next call. */
    public Coverage bin(PathData path, boolean evenOdd, @Nullable CoverageCache cache) {
        binner.bin(path, evenOdd, placement);
        if (cache != null) {
            cache.offer(placement, binner);
        }
        return binner;
    }

    /** Returns how many records the placed path needs in order to be binned later, or zero if it cannot be. */
    public int deferredStrips(PathData path) {
        return path.verbCount() > MAX_DEFERRED_VERBS ? 0 : placement.bands();
    }

    /** Has the placed path binned later, into {@linkplain #deferredStrips records} that have no size as yet. */
    public void defer(
            PathData path, boolean mayChange, boolean evenOdd, @Nullable CoverageCache cache, int firstRecord) {
        queue.add(path, mayChange, evenOdd, placement, cache, firstRecord);
    }
}
