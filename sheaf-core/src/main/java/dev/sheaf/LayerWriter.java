package dev.sheaf;

import static java.util.Objects.requireNonNull;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.ClipTable;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Homography;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.PassTable;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import java.util.ArrayList;
import java.util.List;

/**
 * Records layers. A layer's content is a pass of its own, in the picture's pixels, whose surface shrinks to what was
 * drawn. The clip around the layer does not apply inside it, where an effect may need what lies beyond, but to the one
 * sprite that shows the result.
 */
final class LayerWriter {
    /** The longest side of the surface for a layer in perspective. */
    private static final double MAX_PLANE = 4096;

    /** A layer whose effects reach more pixels than this is dropped. Recording what lies so far out would take seconds. */
    private static final double MAX_REACH = 1 << 15;

    private static final Paint REPLACE = Paint.DEFAULT.withBlend(Blend.SRC);

    private final Recording recording;
    private final PassTable passes;
    private final CanvasState state;
    private final Pen pen;
    private final WarpWriter warps;
    private final EffectWriter effects;

    private final List<OpenLayer> stack = new ArrayList<>();
    private int count;

    private final RecordReader reader = new RecordReader();
    private final Homography plane = new Homography();
    private final Sampled sampled = new Sampled();
    private final Box box = new Box();

    LayerWriter(Recording recording, CanvasState state, Pen pen, WarpWriter warps) {
        this.recording = recording;
        this.passes = recording.passes();
        this.state = state;
        this.pen = pen;
        this.warps = warps;
        this.effects = new EffectWriter(recording, pen);
    }

    void reset() {
        while (count > 0) {
            stack.get(--count).layer = Layer.DEFAULT;
        }
    }

    boolean isOpen() {
        return count > 0;
    }

    /** Returns the pixels that can matter in the innermost layer, or with none in the picture. */
    Box area() {
        return isOpen() ? top().area : passes.get(Pass.ROOT).bounds;
    }

    /** Tells whether the innermost layer belongs to the save at this depth. */
    boolean startedAt(int depth) {
        return isOpen() && top().depth == depth;
    }

    /** Opens a layer for the save at a depth, and makes the state that of its inside. */
    void begin(Layer layer, int depth) {
        if (count == stack.size()) {
            stack.add(new OpenLayer());
        }
        OpenLayer open = stack.get(count);
        open.layer = layer;
        open.depth = depth;
        open.parent = passes.current().number();
        open.parentArea.set(area());
        open.reads.set(0, 0, 0, 0);
        count++;
        chooseSpace(open);
        state.enterLayer(open.matrix, open.area);
        Pass content = passes.add();
        content.reach = open.reach;
        open.content = content.number();
        Pass backdrop = layer.backdrop.isEmpty() || open.area.isEmpty() ? null : effects.backdrop(open);
        passes.enter(content);
        if (backdrop != null) {
            show(backdrop, Paint.DEFAULT, ClipTable.NONE, Pen.NOTHING);
        }
    }

    /** Closes the innermost layer and draws it, under the state that it was opened in. */
    void end() {
        recording.finish();
        OpenLayer open = stack.get(--count);
        Layer layer = open.layer;
        Pass content = passes.get(open.content);
        try {
            shrink(content, open);
            Pass result = content.bounds.isEmpty() ? null : effects.apply(open, content);
            passes.enter(passes.get(open.parent));
            if (result != null && layer.plane != null) {
                showInPerspective(result, open, layer.plane.perspective());
            } else if (result != null) {
                show(result, layer.paint, state.clip(), open.reads);
            }
        } finally {
            passes.enter(passes.get(open.parent));
            open.layer = Layer.DEFAULT;
        }
    }

    /** Closes the layers that are open in the recording that this one was copied from, so that each replaces its parent. */
    void expose(LayerWriter original) {
        for (int i = original.count - 1; i >= 0; i--) {
            OpenLayer open = original.stack.get(i);
            Pass content = passes.get(open.content);
            content.bounds.set(open.area);
            content.bounds.roundOut();
            passes.enter(passes.get(open.parent));
            if (!open.area.isEmpty()) {
                show(content, REPLACE, ClipTable.NONE, Pen.NOTHING);
            }
        }
    }

    /** Replaces what the innermost layer holds with one colour. */
    void clear(int color) {
        passes.clearCurrent();
        recording.edited();
        if (Color.alpha(color) != 0 && !top().area.isEmpty()) {
            pen.beginSprites(Paint.DEFAULT, color, Pen.NOTHING);
            pen.useSpace(Pen.PIXELS, ClipTable.NONE);
            pen.addSolid(top().area);
            pen.end(Features.NONE);
        }
    }

    private OpenLayer top() {
        return stack.get(count - 1);
    }

    private void chooseSpace(OpenLayer open) {
        Layer.Plane flat = open.layer.plane;
        if (flat == null) {
            open.matrix.set(state.matrix());
            open.area.set(state.clipBox());
            open.reach = passes.current().reach + EffectWriter.grow(open.area, open.layer.effects, open.matrix);
        } else {
            Rect bounds = flat.bounds();
            double scale = flat.resolution() == 0
                    ? resolution(flat.perspective(), bounds)
                    : Math.min(
                            flat.resolution(),
                            MAX_PLANE / Math.max(Math.abs(bounds.width()), Math.abs(bounds.height())));
            // The bounds become whole pixels, since near the viewer a fraction of one may be a long way.
            open.area.set(0, 0, wholePixels(scale * bounds.width()), wholePixels(scale * bounds.height()));
            double scaleX = open.area.width() / Math.abs(bounds.width());
            double scaleY = open.area.height() / Math.abs(bounds.height());
            open.matrix.set(scaleX, 0, 0, scaleY, -scaleX * bounds.left(), -scaleY * bounds.top());
            open.reach = Double.POSITIVE_INFINITY;
        }
        if (state.clipBox().isEmpty()) {
            open.area.set(0, 0, 0, 0);
        } else if (!Double.isFinite(open.area.width() + open.area.height()) || reachesTooFar(open)) {
            open.area.set(0, 0, 0, 0);
            recording.countCulled();
        }
    }

    private boolean reachesTooFar(OpenLayer open) {
        double reach = EffectWriter.grow(box, open.layer.effects, open.matrix);
        return !(reach + EffectWriter.grow(box, open.layer.backdrop, open.matrix) <= MAX_REACH);
    }

    private static double wholePixels(double length) {
        return Math.ceil(Math.abs(length) * (1 - 1e-9));
    }

    /** Returns the pixels for each unit that keep the nearest corner sharp, within reason. */
    private double resolution(Perspective perspective, Rect bounds) {
        perspective.readPlane(state.matrix(), 0, 0, 1, 1, plane);
        double scale = 0;
        for (int corner = 0; corner < 4; corner++) {
            double x = corner % 2 == 0 ? bounds.left() : bounds.right();
            double y = corner < 2 ? bounds.top() : bounds.bottom();
            scale = Math.max(scale, plane.magnification(x, y));
        }
        double side = Math.min(MAX_PLANE, 2.0 * Math.max(recording.width(), recording.height()));
        return Math.min(scale, side / Math.max(Math.abs(bounds.width()), Math.abs(bounds.height())));
    }

    private void shrink(Pass content, OpenLayer open) {
        if (open.layer.floods) {
            content.bounds.set(open.area);
        }
        for (int i = 0; i < content.sectionCount(); i++) {
            reader.readBounds(recording, content.section(i), open.area, box);
            content.bounds.include(box);
        }
        content.bounds.roundOut();
    }

    private void show(Pass surface, Paint paint, int clip, Box reads) {
        box.set(surface.bounds);
        box.scale(1 / surface.scaleX, 1 / surface.scaleY);
        if (state.clipBox().mayShow(box)) {
            int region = recording.regions().addSurface(surface.number());
            pen.beginSprites(paint, Color.WHITE, reads);
            pen.useSpace(Pen.PIXELS, clip);
            pen.addSprite((float) box.left, (float) box.top, (float) box.right, (float) box.bottom, 0, region);
            pen.end(Features.SURFACES);
        }
    }

    private void showInPerspective(Pass surface, OpenLayer open, Perspective perspective) {
        Rect bounds = requireNonNull(open.layer.plane).bounds();
        perspective.readPlane(state.matrix(), bounds.left(), bounds.top(), 1 / open.matrix.a, 1 / open.matrix.d, plane);
        box.set(surface.bounds);
        box.scale(1 / surface.scaleX, 1 / surface.scaleY);
        box.intersect(open.area);
        sampled.set(recording.regions(), surface, Sampling.MIPMAP, Tiling.CLAMP);
        warps.draw(plane, box, sampled, Color.WHITE, open.layer.paint);
    }
}
