package dev.sheaf;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.ClipTable;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Homography;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.PaintRows;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Recording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records the effects of layers. Each step is a pass with a quad or two that sample earlier passes, so a renderer needs
 * to know nothing of effects. Width costs little: a wide blur works on a smaller copy, and a dilation takes ever longer
 * strides.
 */
final class EffectWriter {

    /** The standard deviations that a blur reaches. */
    static final double TAIL = 3;

    /** A wider blur is done at half the size. What is left is then over 3, which is smooth enough to enlarge again. */
    private static final double MAX_SIGMA = 6;

    /** A narrower blur moves less than a thousandth of a pixel's colour. */
    private static final double MIN_SIGMA = 0.25;

    /** The taps on each side in one pass of a dilation or an erosion. */
    private static final int MAX_STEPS = 6;

    private final Recording recording;
    private final Pen pen;
    private final Sampled source = new Sampled();
    private final Sampled content = new Sampled();
    private final Sampled backdrop = new Sampled();
    private final Matrix scratch = new Matrix();
    private final Homography toDraw = new Homography();
    private final Box box = new Box();
    private final Box caster = new Box();

    // The chain that is being written: its layer, the pixels that it may draw on, and what lies beyond a surface.
    private OpenLayer open = new OpenLayer();
    private final Box area = new Box();
    private Tiling beyond = Tiling.DECAL;

    /** What is left of the area for the result of the current effect, which only the later ones can still move. */
    private final Box wanted = new Box();

    EffectWriter(Recording recording, Pen pen) {
        this.recording = recording;
        this.pen = pen;
    }

    /** Grows a box by the whole pixels that a chain of effects can move colour, and returns the most on any side. */
    static double grow(Box box, List<Effect> effects, Matrix matrix) {
        double totalX = 0;
        double totalY = 0;
        for (int i = 0; i < effects.size(); i++) {
            Effect effect = effects.get(i);
            totalX += pixelsX(effect, matrix);
            totalY += pixelsY(effect, matrix);
        }
        box.grow(totalX, totalY);
        return Math.max(totalX, totalY);
    }

    private static double pixelsX(Effect effect, Matrix matrix) {
        return Math.ceil(matrix.reachX(effect.reachX(), effect.reachY()));
    }

    private static double pixelsY(Effect effect, Matrix matrix) {
        return Math.ceil(matrix.reachY(effect.reachX(), effect.reachY()));
    }

    /** Takes a layer's content through its effects, and returns the pass that has the result. */
    Pass apply(OpenLayer layer, Pass drawn) {
        open = layer;
        area.set(layer.area);
        beyond = Tiling.DECAL;
        return apply(layer.layer.effects, drawn, layer.layer.plane == null);
    }

    /** Takes what lies beneath a layer through the effects for that, and returns the pass that has the result. */
    @Nullable
    Pass backdrop(OpenLayer layer) {
        open = layer;
        box.set(layer.area);
        layer.reach += grow(box, layer.layer.backdrop, layer.matrix);
        Pass copy = copyBeneath();
        if (copy == null) {
            return null;
        }
        area.set(copy.bounds);
        // The picture goes on past its edge, or frosted glass would fade there.
        beyond = Tiling.CLAMP;
        return apply(layer.layer.backdrop, copy, false);
    }

    /** If the area was grown by the chain's reach, each effect uses up its share, so no later pass is as large. */
    private Pass apply(List<Effect> effects, Pass drawn, boolean grown) {
        Pass result = drawn;
        for (int i = 0; i < effects.size(); i++) {
            Effect effect = effects.get(i);
            wanted.set(area);
            if (grown) {
                wanted.grow(-pixelsX(effect, open.matrix), -pixelsY(effect, open.matrix));
            }
            result = switch (effect.kind) {
                case BLUR -> blur(result, effect);
                case DROP_SHADOW -> dropShadow(result, effect);
                case OFFSET, FILTER -> redraw(result, effect);
                case DILATE -> morph(result, PaintRows.DILATE, effect);
                case ERODE -> morph(result, PaintRows.ERODE, effect);
                case MATERIAL -> material(result, drawn, effect);
            };
            area.set(wanted);
        }
        return result;
    }

    /**
     * Any Gaussian is one along an axis, followed by one along a line that leans as the transform has sheared it. The
     * leaning one steps along whichever axis the blur is wider on.
     */
    private Pass blur(Pass input, Effect effect) {
        Matrix shape = scratch;
        shape.set(open.matrix);
        shape.concat(effect.sizeX, 0, 0, effect.sizeY, 0, 0);
        double xx = shape.a * shape.a + shape.c * shape.c;
        double yy = shape.b * shape.b + shape.d * shape.d;
        double xy = shape.a * shape.b + shape.c * shape.d;
        double scaleX = reduction(yy == 0 ? xx : xx - xy * xy / yy);
        double scaleY = reduction(xx == 0 ? yy : yy - xy * xy / xx);
        Pass result = input;
        for (double x = 1, y = 1; x > scaleX || y > scaleY; ) {
            x = Math.max(x / 2, scaleX);
            y = Math.max(y / 2, scaleY);
            result = kernel(result, x, y, PaintRows.BLUR, 0, 0, 0, 0);
        }
        xx = remainingVariance(xx, scaleX);
        yy = remainingVariance(yy, scaleY);
        xy *= scaleX * scaleY;
        if (xx > yy) {
            result = blurAlong(result, scaleX, scaleY, 0, 1, yy - xy * xy / xx);
            return blurAlong(result, scaleX, scaleY, 1, xy / xx, xx);
        }
        result = blurAlong(result, scaleX, scaleY, 1, 0, xx - xy * xy / yy);
        return blurAlong(result, scaleX, scaleY, xy / yy, 1, yy);
    }

    private static double reduction(double variance) {
        double scale = 1;
        while (variance * scale * scale > MAX_SIGMA * MAX_SIGMA && scale > 0x1p-20) {
            scale /= 2;
        }
        return scale;
    }

    /** Averaging pixels down blurs as a box does, and mixing them on the way back up as a triangle. */
    private static double remainingVariance(double variance, double scale) {
        return scale == 1 ? variance : variance * scale * scale - (1 - scale * scale) / 12 - 1.0 / 6;
    }

    private Pass blurAlong(Pass input, double scaleX, double scaleY, double stepX, double stepY, double variance) {
        double sigma = Math.min(Math.sqrt(variance), 1024);
        return sigma > MIN_SIGMA
                ? kernel(input, scaleX, scaleY, PaintRows.BLUR, stepX, stepY, sigma, TAIL * sigma)
                : input;
    }

    private Pass morph(Pass input, int kind, Effect effect) {
        Matrix matrix = open.matrix;
        Pass across = morphAlong(input, kind, matrix.a * effect.sizeX, matrix.b * effect.sizeX);
        return morphAlong(across, kind, matrix.c * effect.sizeY, matrix.d * effect.sizeY);
    }

    /** Once each pixel stands for a run of its neighbours, the next pass can stride by the length of that run. */
    private Pass morphAlong(Pass input, int kind, double reachX, double reachY) {
        double radius = Math.rint(Math.max(Math.abs(reachX), Math.abs(reachY)));
        double perPixel = 1 / Math.max(Math.abs(reachX), Math.abs(reachY));
        Pass result = input;
        for (double done = 0; done < radius; ) {
            double more = Math.min(radius - done, MAX_STEPS * (2 * done + 1));
            double steps = Math.ceil(more / (2 * done + 1));
            double stride = more / steps * perPixel;
            double growth = kind == PaintRows.DILATE ? steps : 0;
            // This pass uses up its share of the reach.
            area.grow(-Math.floor(more * perPixel * Math.abs(reachX)), -Math.floor(more * perPixel * Math.abs(reachY)));
            area.include(wanted);
            result = kernel(result, 1, 1, kind, reachX * stride, reachY * stride, steps, growth);
            done += more;
        }
        return result;
    }

    /** Adds a pass at a scale that runs a kernel along a step, and spreads its input by a number of steps. */
    private Pass kernel(
            Pass input,
            double scaleX,
            double scaleY,
            int kind,
            double stepX,
            double stepY,
            double size,
            double growth) {
        boundsOf(input, scaleX, scaleY);
        box.grow(growth * Math.abs(stepX), growth * Math.abs(stepY));
        Pass pass = enter(area, scaleX, scaleY);
        source.set(recording.regions(), input, kind == PaintRows.BLUR ? Sampling.LINEAR : Sampling.NEAREST, beyond);
        if (input.scaleX != 1 || input.scaleY != 1) {
            source.flags &= ~PaintRows.NEAREST;
        }
        source.toTexels.concat(1 / scaleX, 0, 0, 1 / scaleY, 0, 0);
        fill(pass, Paint.DEFAULT, pen.paints.writeKernel(kind, source, stepX, stepY, size));
        return pass;
    }

    private Pass dropShadow(Pass input, Effect effect) {
        Pass blurred = blur(input, effect);
        double x = offsetX(effect);
        double y = offsetY(effect);
        boundsOf(input, 1, 1);
        caster.set(box);
        boundsOf(blurred, 1, 1);
        box.translate(x, y);
        box.include(caster);
        Pass pass = enter(wanted, 1, 1);
        draw(pass, blurred, x, y, effect.paint);
        draw(pass, input, 0, 0, Paint.DEFAULT);
        return pass;
    }

    private void draw(Pass pass, Pass input, double x, double y, Paint paint) {
        source.set(recording.regions(), input, Sampling.LINEAR, beyond).toTexels.concat(1, 0, 0, 1, -x, -y);
        toDraw.setIdentity();
        fill(pass, paint, pen.paints.write(paint, toDraw, source, null, null));
    }

    /** Draws a surface again, with an effect's offset and filter. */
    private Pass redraw(Pass input, Effect effect) {
        boundsOf(input, 1, 1);
        box.translate(offsetX(effect), offsetY(effect));
        Pass pass = enter(wanted, 1, 1);
        draw(pass, input, offsetX(effect), offsetY(effect), effect.paint);
        return pass;
    }

    private double offsetX(Effect effect) {
        return open.matrix.a * effect.offsetX + open.matrix.c * effect.offsetY;
    }

    private double offsetY(Effect effect) {
        return open.matrix.b * effect.offsetX + open.matrix.d * effect.offsetY;
    }

    private Pass material(Pass input, Pass drawn, Effect effect) {
        Matrix matrix = open.matrix;
        double reachX = matrix.reachX(effect.sizeX, effect.sizeY);
        double reachY = matrix.reachY(effect.sizeX, effect.sizeY);
        boundsOf(input, 1, 1);
        box.grow(reachX, reachY);
        Pass pass = enter(wanted, 1, 1);
        box.set(pass.bounds);
        box.grow(reachX, reachY);
        Pass beneath = effect.readsBackdrop() ? copyBeneath() : null;
        scratch.setInverse(matrix);
        toDraw.set(scratch);
        int row = pen.paints.write(
                effect.paint,
                toDraw,
                inLayer(source, input, beyond),
                inLayer(content, drawn, beyond),
                beneath == null ? null : inLayer(backdrop, beneath, Tiling.CLAMP));
        fill(pass, effect.paint, row);
        return pass;
    }

    /** Describes a surface as it lies in the coordinates of the layer's effects. */
    private Sampled inLayer(Sampled sampled, Pass surface, Tiling tiling) {
        sampled.set(recording.regions(), surface, Sampling.LINEAR, tiling)
                .toTexels
                .concat(open.matrix);
        return sampled;
    }

    /** Adds a copy of what lies beneath the layer in {@link #box}, unless nothing does. */
    private @Nullable Pass copyBeneath() {
        Pass copy = recording.passes().add();
        copy.copyOf = open.parent;
        copy.reach = open.reach;
        copy.bounds.set(box);
        copy.bounds.roundOut();
        copy.bounds.intersect(open.parentArea);
        if (copy.bounds.isEmpty()) {
            return null;
        }
        open.reads.include(copy.bounds);
        recording.addBackdropReach(open.reach);
        return copy;
    }

    /** Sets {@link #box} to a surface's bounds at another scale. */
    private void boundsOf(Pass surface, double scaleX, double scaleY) {
        box.set(surface.bounds);
        box.scale(scaleX / surface.scaleX, scaleY / surface.scaleY);
    }

    /** Adds and enters a pass with as much of {@link #box} as lies within the pixels that can matter. */
    private Pass enter(Box pixels, double scaleX, double scaleY) {
        Pass pass = recording.passes().add();
        pass.scaleX = scaleX;
        pass.scaleY = scaleY;
        pass.reach = open.reach;
        pass.bounds.set(pixels);
        pass.bounds.scale(scaleX, scaleY);
        box.intersect(pass.bounds);
        if (box.isEmpty()) {
            // A surface needs a pixel, also when all of its input has moved out of sight.
            box.set(pass.bounds.left, pass.bounds.top, pass.bounds.left + 1, pass.bounds.top + 1);
        }
        pass.bounds.set(box);
        pass.bounds.roundOut();
        if (beyond == Tiling.CLAMP) {
            // A smaller copy gets a rim, so that it is the very edge that goes on, and not a mean of pixels near it.
            pass.bounds.grow(scaleX < 1 ? 1 : 0, scaleY < 1 ? 1 : 0);
        }
        recording.passes().enter(pass);
        return pass;
    }

    private void fill(Pass pass, Paint paint, int paintRow) {
        pen.begin(paint, Color.WHITE, true, paintRow);
        pen.useSpace(Pen.PIXELS, ClipTable.NONE);
        pen.addSolid(pass.bounds);
        pen.end(Features.NONE);
    }
}
