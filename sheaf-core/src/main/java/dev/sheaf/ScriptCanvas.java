package dev.sheaf;

import static java.util.Objects.requireNonNull;

import dev.sheaf.ThreadGuard.Turn;
import dev.sheaf.internal.recording.Matrix;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The canvas of a batch that can be replayed. It passes each call to the batch's plain canvas, whose state it shares, and
 * keeps it in a {@link Script}. Calls that only forward to others need nothing here.
 */
@SuppressWarnings("try") // a turn is only held
final class ScriptCanvas extends Canvas {
    final Script script = new Script();

    private final Canvas plain;

    /** For each open layer: its depth among the saves, and what takes pixels to where the script's transforms count from. */
    private final Deque<Space> spaces = new ArrayDeque<>();

    private final Matrix relative = new Matrix();

    private record Space(int saves, Matrix fromPixels) {}

    ScriptCanvas(Canvas plain) {
        super(plain);
        this.plain = plain;
    }

    @Override
    void reset() {
        plain.reset();
        script.reset();
        spaces.clear();
    }

    @Override
    public boolean isReplayable() {
        return true;
    }

    @Override
    public int saveCount() {
        return plain.saveCount();
    }

    @Override
    public void save() {
        try (Turn turn = guard.enter()) {
            plain.save();
            script.addSave();
        }
    }

    @Override
    public void saveLayer(Layer layer) {
        try (Turn turn = guard.enter()) {
            Transform before = scriptTransform();
            plain.saveLayer(layer);
            script.addLayer(before, layer);
            Matrix fromPixels = spaces.isEmpty() ? Pen.PIXELS : spaces.getFirst().fromPixels;
            if (layer.plane != null) {
                fromPixels = new Matrix();
                fromPixels.setInverse(matrix());
            }
            spaces.push(new Space(saveCount(), fromPixels));
        }
    }

    @Override
    public void restore() {
        try (Turn turn = guard.enter()) {
            plain.restore();
            script.addRestore();
            if (!spaces.isEmpty() && spaces.getFirst().saves > saveCount()) {
                spaces.pop();
            }
        }
    }

    @Override
    public void clear(int color) {
        try (Turn turn = guard.enter()) {
            if (spaces.isEmpty()) {
                plain.clear(color);
                script.clear(color);
            } else {
                keep(canvas -> canvas.clear(color));
            }
        }
    }

    @Override
    public Clip captureClip() {
        try (Turn turn = guard.enter()) {
            Clip clip = plain.captureClip();
            script.addCapture(clip);
            return clip;
        }
    }

    @Override
    public void setClip(Clip clip) {
        try (Turn turn = guard.enter()) {
            plain.setClip(clip);
            script.addReinstate(clip);
        }
    }

    @Override
    void setStencil(Stencil stencil) {
        keepState(canvas -> canvas.setStencil(stencil));
    }

    @Override
    void drawText(ShapedText text, double x, double y, int color, int tint, Paint paint) {
        keep(canvas -> canvas.drawText(text, x, y, color, tint, paint));
    }

    @Override
    public void stroke(ShapedText text, double x, double y, Stroke stroke, Paint paint) {
        keep(canvas -> canvas.stroke(text, x, y, stroke, paint));
    }

    @Override
    void push(Mesh mesh, Perspective perspective, Paint paint, @Nullable Rect scissor, boolean cull) {
        Mesh copy = mesh.copy();
        keep(canvas -> canvas.push(copy, perspective, paint, scissor, cull));
    }

    @Override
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
        try (Turn turn = guard.enter()) {
            if (QuadList.holds(paint) && QuadList.holds(region, paint.sampling())) {
                plain.draw(region, x, y, width, height, rotation, flip, tint, paint);
                QuadList list = script.addEntry(relative(), Script.far(x), Script.far(y));
                list.setSprite(
                        list.size() - 1,
                        region,
                        x - Script.far(x),
                        y - Script.far(y),
                        width,
                        height,
                        rotation,
                        flip,
                        tint,
                        paint);
            } else {
                keep(canvas -> canvas.draw(region, x, y, width, height, rotation, flip, tint, paint));
            }
        }
    }

    @Override
    public void clipRoundRect(double x, double y, double width, double height, double radius, ClipMode mode) {
        keepState(canvas -> canvas.clipRoundRect(x, y, width, height, radius, mode));
    }

    @Override
    public void clipEllipse(double x, double y, double radiusX, double radiusY, ClipMode mode) {
        keepState(canvas -> canvas.clipEllipse(x, y, radiusX, radiusY, mode));
    }

    @Override
    public void clip(RoundRect rect, ClipMode mode) {
        keepState(canvas -> canvas.clip(rect, mode));
    }

    @Override
    public void clip(VectorPath path, ClipMode mode) {
        keepState(canvas -> canvas.clip(path, mode));
    }

    @Override
    public void clip(ImageRegion alpha, double x, double y, double width, double height, ClipMode mode) {
        keepState(canvas -> canvas.clip(alpha, x, y, width, height, mode));
    }

    @Override
    public void clip(PathBuilder path, ClipMode mode) {
        clip(path.build(), mode);
    }

    @Override
    public void clip(Mesh mesh, ClipMode mode) {
        clip(mesh.outline(), mode);
    }

    @Override
    public void fillRect(double x, double y, double width, double height, Paint paint) {
        keepBox(x, y, width, height, 0, null, paint, canvas -> canvas.fillRect(x, y, width, height, paint));
    }

    @Override
    public void fillRoundRect(double x, double y, double width, double height, double radius, Paint paint) {
        keepBox(
                x,
                y,
                width,
                height,
                radius,
                null,
                paint,
                canvas -> canvas.fillRoundRect(x, y, width, height, radius, paint));
    }

    @Override
    public void strokeRoundRect(
            double x, double y, double width, double height, double radius, Stroke stroke, Paint paint) {
        keepBox(
                x,
                y,
                width,
                height,
                radius,
                stroke,
                paint,
                canvas -> canvas.strokeRoundRect(x, y, width, height, radius, stroke, paint));
    }

    @Override
    public void fill(RoundRect rect, Paint paint) {
        keepBox(rect, null, paint, canvas -> canvas.fill(rect, paint));
    }

    @Override
    public void stroke(RoundRect rect, Stroke stroke, Paint paint) {
        keepBox(rect, stroke, paint, canvas -> canvas.stroke(rect, stroke, paint));
    }

    @Override
    public void drawBorder(RoundRect rect, double top, double right, double bottom, double left, Paint paint) {
        keep(canvas -> canvas.drawBorder(rect, top, right, bottom, left, paint));
    }

    @Override
    public void drawShadow(RoundRect rect, Shadow shadow, Paint paint) {
        keep(canvas -> canvas.drawShadow(rect, shadow, paint));
    }

    @Override
    public void fillEllipse(double x, double y, double radiusX, double radiusY, Paint paint) {
        keepEllipse(x, y, radiusX, radiusY, null, paint, canvas -> canvas.fillEllipse(x, y, radiusX, radiusY, paint));
    }

    @Override
    public void strokeEllipse(double x, double y, double radiusX, double radiusY, Stroke stroke, Paint paint) {
        keepEllipse(
                x,
                y,
                radiusX,
                radiusY,
                stroke,
                paint,
                canvas -> canvas.strokeEllipse(x, y, radiusX, radiusY, stroke, paint));
    }

    @Override
    public void fillArc(double x, double y, double radiusX, double radiusY, double start, double sweep, Paint paint) {
        keep(canvas -> canvas.fillArc(x, y, radiusX, radiusY, start, sweep, paint));
    }

    @Override
    public void strokeArc(
            double x,
            double y,
            double radiusX,
            double radiusY,
            double start,
            double sweep,
            Stroke stroke,
            Paint paint) {
        keep(canvas -> canvas.strokeArc(x, y, radiusX, radiusY, start, sweep, stroke, paint));
    }

    @Override
    public void drawLine(double x0, double y0, double x1, double y1, Stroke stroke, Paint paint) {
        keep(canvas -> canvas.drawLine(x0, y0, x1, y1, stroke, paint));
    }

    @Override
    public void drawPoint(double x, double y, Stroke stroke, Paint paint) {
        keep(canvas -> canvas.drawPoint(x, y, stroke, paint));
    }

    @Override
    public void fill(VectorPath path, Paint paint) {
        keep(canvas -> canvas.fill(path, paint));
    }

    @Override
    public void stroke(VectorPath path, Stroke stroke, Paint paint) {
        keep(canvas -> canvas.stroke(path, stroke, paint));
    }

    @Override
    public void draw(NineSlice slices, double x, double y, double width, double height, Paint paint) {
        keep(canvas -> canvas.draw(slices, x, y, width, height, paint));
    }

    @Override
    public void draw(
            ImageRegion region, double x, double y, double width, double height, Perspective perspective, Paint paint) {
        keep(canvas -> canvas.draw(region, x, y, width, height, perspective, paint));
    }

    @Override
    public void draw(QuadList list, int from, int to, int tint, Paint paint) {
        Objects.checkFromToIndex(from, to, list.size());
        keep(canvas -> canvas.draw(list, Math.min(from, list.size()), Math.min(to, list.size()), tint, paint));
    }

    @Override
    public void prefetch(QuadList list) {
        keep(canvas -> canvas.prefetch(list));
    }

    @Override
    public void fillRect(double x, double y, double width, double height, int color) {
        fillRect(x, y, width, height, Paint.of(color));
    }

    @Override
    public void fillRect(double x, double y, double width, double height, int tint, Paint paint) {
        fillRect(x, y, width, height, paint.withColor(Color.multiply(paint.color(), tint)));
    }

    @Override
    public void fillRoundRect(double x, double y, double width, double height, double radius, int color) {
        fillRoundRect(x, y, width, height, radius, Paint.of(color));
    }

    @Override
    public void fillEllipse(double x, double y, double radiusX, double radiusY, int color) {
        fillEllipse(x, y, radiusX, radiusY, Paint.of(color));
    }

    @Override
    public void drawLine(double x0, double y0, double x1, double y1, Stroke stroke, int color) {
        drawLine(x0, y0, x1, y1, stroke, Paint.of(color));
    }

    @Override
    public void fill(VectorPath path, int color) {
        fill(path, Paint.of(color));
    }

    @Override
    public void stroke(VectorPath path, Stroke stroke, int color) {
        stroke(path, stroke, Paint.of(color));
    }

    @Override
    public void fill(PathBuilder path, Paint paint) {
        fill(path.build(), paint);
    }

    @Override
    public void stroke(PathBuilder path, Stroke stroke, Paint paint) {
        stroke(path.build(), stroke, paint);
    }

    @Override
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
        draw(image.region(sourceX, sourceY, sourceWidth, sourceHeight), x, y, width, height, paint);
    }

    @Override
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
        draw(region, (double) x, y, width, height, rotation, flip, tint, paint);
    }

    @Override
    public void run(GpuCode code, double[] arguments) {
        requireNonNull(code);
        double[] copy = arguments.clone();
        keep(canvas -> canvas.run(code, copy));
    }

    private void keepEllipse(
            double x,
            double y,
            double radiusX,
            double radiusY,
            @Nullable Stroke stroke,
            Paint paint,
            Consumer<Canvas> call) {
        double radius = radiusX == radiusY ? radiusX : Double.NaN;
        keepBox(x - radius, y - radius, 2 * radius, 2 * radius, radius, stroke, paint, call);
    }

    private void keepBox(RoundRect rect, @Nullable Stroke stroke, Paint paint, Consumer<Canvas> call) {
        double radius = rect.hasLikeCorners() ? rect.topLeft() : Double.NaN;
        keepBox(rect.x(), rect.y(), rect.width(), rect.height(), radius, stroke, paint, call);
    }

    /** Keeps a box in the list if that can hold it, and otherwise as a call. */
    private void keepBox(
            double x,
            double y,
            double width,
            double height,
            double radius,
            @Nullable Stroke stroke,
            Paint paint,
            Consumer<Canvas> call) {
        try (Turn turn = guard.enter()) {
            // A gradient would move with the box.
            double farX = paint.brush == null ? Script.far(x) : 0;
            double farY = paint.brush == null ? Script.far(y) : 0;
            RoundRect rect = radius >= 0 ? RoundRect.of(x - farX, y - farY, width, height, radius) : null;
            if (rect != null && QuadList.holds(paint) && QuadList.holds(rect, stroke)) {
                call.accept(plain);
                QuadList list = script.addEntry(relative(), farX, farY);
                list.setRoundRect(list.size() - 1, rect, stroke, Color.WHITE, paint);
            } else {
                keep(call);
            }
        }
    }

    private void keep(Consumer<Canvas> call) {
        try (Turn turn = guard.enter()) {
            call.accept(plain);
            script.addDraw(scriptTransform(), call);
        }
    }

    private void keepState(Consumer<Canvas> call) {
        try (Turn turn = guard.enter()) {
            call.accept(plain);
            script.addState(scriptTransform(), call);
        }
    }

    private Transform scriptTransform() {
        return relative().toTransform();
    }

    private Matrix relative() {
        relative.set(spaces.isEmpty() ? Pen.PIXELS : spaces.getFirst().fromPixels);
        relative.concat(matrix());
        return relative;
    }
}
