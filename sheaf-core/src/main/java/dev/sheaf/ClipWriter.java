package dev.sheaf;

import dev.sheaf.internal.coverage.Coverage;
import dev.sheaf.internal.coverage.CoverageCache;
import dev.sheaf.internal.coverage.CoverageMaker;
import dev.sheaf.internal.coverage.SolidCore;
import dev.sheaf.internal.coverage.StripIndex;
import dev.sheaf.internal.path.PathData;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.ClipRows;
import dev.sheaf.internal.recording.ClipShape;
import dev.sheaf.internal.recording.ClipTable;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import org.jspecify.annotations.Nullable;

/**
 * Narrows a canvas's clip by a shape, in the cheapest form that is exact: a box, a formula, the cells of a path, or an
 * image. Nothing is drawn, so a clip that gets no content costs the GPU nothing.
 */
final class ClipWriter {
    private final Recording recording;
    private final ClipTable clips;
    private final CanvasState state;
    private final ShapeWriter shapes;
    private final CoverageMaker maker;
    private final ClipFlattener flattener;

    private final ClipShape shape = new ClipShape();
    private final RoundBox round = new RoundBox();
    private final PathBuilder path = new PathBuilder();
    private final MeshOutline outline = new MeshOutline();
    private final SolidCore core = new SolidCore();
    private final Matrix toPixels = new Matrix();
    private final Box box = new Box();

    ClipWriter(Recording recording, CanvasState state, Pen pen, ShapeWriter shapes, CoverageMaker maker) {
        this.recording = recording;
        this.clips = recording.clips();
        this.state = state;
        this.shapes = shapes;
        this.maker = maker;
        this.flattener = new ClipFlattener(recording, pen);
    }

    void roundRect(double x, double y, double width, double height, double radius, ClipMode mode) {
        if (Double.isNaN(radius)) {
            byNothing(mode);
            return;
        }
        double fitted = RoundRect.fitRadius(width, height, radius);
        round.box.setBetween(x, y, x + width, y + height);
        round.setRadii(fitted, fitted);
        roundBox(mode);
    }

    void roundRect(RoundRect rect, ClipMode mode) {
        round.set(rect);
        roundBox(mode);
    }

    void ellipse(double x, double y, double radiusX, double radiusY, ClipMode mode) {
        round.box.setBetween(x - radiusX, y - radiusY, x + radiusX, y + radiusY);
        round.setRadii(Math.abs(radiusX), Math.abs(radiusY));
        if (!hasArea(round.box)) {
            byNothing(mode);
        } else if (mode.isHard() ? !isVast() : shapes.suitsOval(Math.abs(radiusX), Math.abs(radiusY), 0)) {
            formula(state.matrix(), mode);
        } else {
            path(path.reset().ellipse(x, y, Math.abs(radiusX), Math.abs(radiusY)), mode);
        }
    }

    void path(VectorPath outer, ClipMode mode) {
        cells(outer.data, outer.fillRule(), outer.coverage(), mode);
    }

    void path(PathBuilder builder, ClipMode mode) {
        cells(builder.data, builder.fillRule(), null, mode);
    }

    void mesh(Mesh mesh, ClipMode mode) {
        outline.trace(mesh, path.reset());
        path(path, mode);
    }

    void image(ImageRegion region, double x, double y, double width, double height, ClipMode mode) {
        region.checkFitsTexture("An image that clips");
        box.setBetween(x, y, x + width, y + height);
        if (!hasArea(box)) {
            byNothing(mode);
            return;
        }
        toPixels.set(state.matrix());
        toPixels.concat(width / region.width(), 0, 0, height / region.height(), x, y);
        box.set(0, 0, region.width(), region.height());
        shape.place(ClipRows.IMAGE, toPixels, box);
        if (matters(mode)) {
            shape.first = recording.regions().indexOf(region.bitmap, region.origin, region.size, 0);
            add(mode);
        }
    }

    Clip capture() {
        Box pixels = state.clipBox();
        Rect bounds = pixels.isEmpty()
                ? Rect.of(0, 0, 0, 0)
                : Rect.of(pixels.left, pixels.top, pixels.width(), pixels.height());
        return new Clip(recording.picture(), state.clip(), !state.isInLayer(), bounds);
    }

    /** Replaces the clip with a captured one, within the pixels of the picture or layer that is being drawn. */
    void reinstate(Clip clip, LayerWriter layers) {
        if (clip.picture != recording.picture()) {
            throw new IllegalArgumentException(
                    "The clip was captured on another canvas, or for an earlier picture; capture it anew in each frame");
        }
        Rect bounds = clip.bounds();
        box.set(bounds.left(), bounds.top(), bounds.right(), bounds.bottom());
        if (clip.whole && !state.isInLayer() && !clips.hasRoles()) {
            state.setClip(clip.row, box);
            return;
        }
        Stencil stencil = clips.stencil(state.clip());
        state.setClip(clip.row, layers.area());
        moveTo(clips.withStencil(clip.row, stencil));
        // The rows leave out what did not matter within the pixels that could show then.
        box.set(bounds.left(), bounds.top(), bounds.right(), bounds.bottom());
        narrowTo(box);
        flattener.serveCurrentPass(clip.row);
    }

    void setStencil(Stencil stencil) {
        recording.passes().current().useStencil(stencil);
        state.setClip(clips.withStencil(state.clip(), stencil), state.clipBox());
    }

    private void roundBox(ClipMode mode) {
        if (isVast()) {
            round.trim(state, 0);
        }
        Box sides = round.box;
        boolean isBox = round.largestRadius() == 0 && state.matrix().keepsAxes();
        if (!hasArea(sides)) {
            byNothing(mode);
        } else if (isBox && (mode.isHard() || !mode.isDifference())) {
            upright(mode);
        } else if (mode.isHard() ? !isVast() : shapes.suitsFormula(sides.width() / 2, sides.height() / 2, 0)) {
            formula(state.matrix(), mode);
        } else {
            round.addTo(path.reset());
            path(path, mode);
        }
    }

    /** Hard sides are moved to the edges of pixels, so that a difference has exactly the pixels of an intersection. */
    private void upright(ClipMode mode) {
        box.setMapped(state.matrix(), round.box);
        if (mode.isHard()) {
            box.snap();
        }
        if (mode.isDifference()) {
            box.intersect(state.clipBox());
            if (!box.isEmpty()) {
                round.box.set(box);
                formula(Pen.PIXELS, mode);
            }
        } else {
            narrowTo(box);
        }
    }

    private void formula(Matrix matrix, ClipMode mode) {
        // In units of about a pixel, no product in the shader leaves the range of a float.
        double unit = Math.scalb(1.0, Math.getExponent(matrix.scaleX()));
        round.scale(unit);
        toPixels.set(matrix);
        toPixels.concat(1 / unit, 0, 0, 1 / unit, 0, 0);
        boolean even = round.isEven();
        shape.place(even ? ClipRows.ROUND_BOX : ClipRows.UNEVEN_BOX, toPixels, round.box);
        double radius = round.largestRadius();
        shape.inner.setInside(toPixels, round.box, even ? round.radiiX[0] : radius, even ? round.radiiY[0] : radius);
        if (matters(mode)) {
            shape.first = even ? Words.bits(round.radiiX[0]) : round.addTo(recording.data(), round.box);
            shape.second = Words.bits(round.radiiY[0]);
            add(mode);
        }
    }

    private void cells(PathData data, FillRule rule, @Nullable CoverageCache cache, ClipMode mode) {
        if (!maker.place(data, null, state.matrix(), state.clipBox(), state.clipBox())) {
            byNothing(mode);
            return;
        }
        boolean evenOdd = rule == FillRule.EVEN_ODD;
        Coverage known = maker.find(cache);
        Coverage coverage = known == null ? maker.bin(data, evenOdd, cache) : known;
        if (coverage.stripLength() == 0) {
            byNothing(mode);
            return;
        }
        shape.placeCells(maker.toPixels(), maker.pixels());
        core.find(coverage, maker.toPixels(), shape.inner);
        if (matters(mode)) {
            shape.first = StripIndex.addTo(recording.data(), coverage, evenOdd);
            shape.second = StripIndex.rows(coverage);
            add(mode);
        }
    }

    /** Tells whether the shape's edge crosses the clip, and if not applies it. */
    private boolean matters(ClipMode mode) {
        shape.bounds.intersect(state.clipBox());
        if (!state.clipBox().mayShow(shape.bounds)) {
            byNothing(mode);
            return false;
        }
        boolean surrounds = shape.inner.contains(state.clipBox());
        if (surrounds && mode.isDifference()) {
            state.clipAll();
        }
        return !surrounds;
    }

    private void add(ClipMode mode) {
        shape.mode = mode;
        shape.name = mode.name;
        int parent = state.clip();
        if (!clips.hasRoom(parent, shape)) {
            parent = flattener.flatten(parent);
        }
        moveTo(clips.add(parent, state.clipBox(), shape));
    }

    private void narrowTo(Box pixels) {
        moveTo(clips.narrow(state.clip(), state.clipBox(), pixels));
    }

    private void moveTo(int clip) {
        clips.readPixels(clip, box);
        box.intersect(state.clipBox());
        state.setClip(clip, box);
    }

    /** Clips by a shape with no area. */
    private void byNothing(ClipMode mode) {
        if (!mode.isDifference()) {
            state.clipAll();
        }
    }

    private boolean hasArea(Box local) {
        double area = local.width() * local.height() * Math.abs(state.matrix().determinant());
        return area > 0
                && !local.isEmpty()
                && Double.isFinite(area + state.matrix().tx + state.matrix().ty)
                && !state.clipBox().isEmpty();
    }

    private boolean isVast() {
        return state.isVast(round.box.width(), round.box.height());
    }
}
